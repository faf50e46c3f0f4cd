"""What a side or the table may decide now, as forms."""
