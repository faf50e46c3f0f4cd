"""The game screen and what it is drawn with."""
