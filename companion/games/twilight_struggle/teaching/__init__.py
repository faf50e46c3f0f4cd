"""What explains the game: the course, the guide, warnings, the reference and the player aid."""

__all__: list[str] = []
