"""The guide, the player aid, the course and its practice."""

__all__: list[str] = []
