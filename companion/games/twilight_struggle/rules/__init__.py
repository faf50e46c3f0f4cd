"""One file for each rule. `dispatch` hands each move to its own."""

__all__: list[str] = []
