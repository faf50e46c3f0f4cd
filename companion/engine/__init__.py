"""What all games share."""

__all__: list[str] = []
