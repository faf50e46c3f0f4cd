"""Each card's event, written in the vocabulary of `effects`, `rolls` and `hands`."""

__all__: list[str] = []
