"""Teaching a game: setting up the table, lessons in play, and practice."""
