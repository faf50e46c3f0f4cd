"""What the window does so that no game is lost: faults, backups, imports and exports."""

__all__: list[str] = []
