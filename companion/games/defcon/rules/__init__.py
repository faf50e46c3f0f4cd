"""One file for each rule. dispatch.py sends a move to its own."""

__all__: list[str] = []
