"""The screen of a game in progress, around the game's own board."""
