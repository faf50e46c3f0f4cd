"""The schematic map."""

__all__: list[str] = []
