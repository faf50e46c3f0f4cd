"""What is in the box: the map, the cards and the two sides."""

__all__: list[str] = []
