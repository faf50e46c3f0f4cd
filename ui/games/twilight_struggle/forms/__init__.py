"""One form for each kind of question that the rules ask."""

__all__: list[str] = []
