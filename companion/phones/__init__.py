"""The optional web server that lets players follow and play from their phones."""

__all__: list[str] = []
