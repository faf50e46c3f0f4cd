"""The situation room and its parts."""
