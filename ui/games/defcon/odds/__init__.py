"""The odds of any battle, and how the dice of a game have fallen."""
