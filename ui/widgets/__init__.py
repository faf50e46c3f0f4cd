"""The theme and the parts that games share. Knows neither the shell nor any game."""

__all__: list[str] = []
