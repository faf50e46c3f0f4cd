"""The file of saved games: one SQLite database, with its backups beside it."""

__all__: list[str] = []
