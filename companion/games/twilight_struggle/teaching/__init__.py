"""The guide, the reference and the player aid."""

__all__: list[str] = []
