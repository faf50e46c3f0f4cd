"""The window around the games. Knows no particular game."""

__all__: list[str] = []
