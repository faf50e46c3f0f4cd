"""The 33 action cards: what they are, when they may be played and what they do."""

__all__: list[str] = []
