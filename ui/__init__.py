"""The window. Private: scripts use the command line."""

__all__: list[str] = []
