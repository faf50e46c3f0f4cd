"""What a player or the table may decide, as forms."""
