"""What opens in the board's place."""

__all__: list[str] = []
