"""Sharing the game on the table with phones."""
