"""For any game: what was saved opens again as it was."""

from companion.saves.library import Library


def assert_reopens_at_any_move(referee, path, stops=6):
    """Plays a referee's moves again into a new file, reopening it at some moves on the way."""
    entries, game = referee.entries, referee.game
    library = Library(path)
    id = library.create(game, referee.setup)
    saved = library.open(id)
    assert saved.state == referee.opening
    for stop in sorted({len(entries) * n // stops for n in range(1, stops + 1)} - {0}):
        # All but the last move as one gesture, which spares a commit for each.
        moves = [entry.move for entry in entries[len(saved.entries) : stop]]
        saved.play(*moves[:-1])
        saved.play(moves[-1])
        library.close()
        library = Library(path)
        played, saved = saved.entries, library.open(id)
        assert saved.damage is None
        assert saved.entries == played
        assert saved.state == referee.state_at(stop)
        assert library.game(id).summary == saved.summary
    saved.undo()
    saved = library.open(id)
    assert saved.state == entries[-1].before
    saved.redo()
    assert library.open(id).state == referee.state
    library.close()
