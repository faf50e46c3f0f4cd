"""The table as it stands."""
