"""Everything but the window. Never imports Qt."""

__all__: list[str] = []
