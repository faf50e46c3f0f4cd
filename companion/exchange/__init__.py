"""What goes in and out of the app: game records, score sheets and results."""

__all__: list[str] = []
