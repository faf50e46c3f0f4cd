"""What DEFCON tells new players: the reference, the guide, the player aid and the course."""

__all__: list[str] = []
