"""Each card's event, made of what `steps`, `picks`, `rolls` and `hands` offer."""

__all__: list[str] = []
