"""What the room sees."""

from companion.games.one_more_barrel import moves as m
from tests.ui import audit
from tests.ui.one_more_barrel.positions import CROWDED, open_at


def television(app):
    app.window.playing.show_scoreboard()
    app.settle()
    return app.window.playing.scoreboard.projector.board


def test_the_television_shows_the_map_and_nobodys_cash(app):
    open_at(app, *CROWDED, players=5)
    board = television(app)
    shown = "\n".join(widget.accessibleName() for widget in app.shown(within=board))
    assert "Held by Ada" in shown
    assert "Government oil: 17" in shown
    assert "137" not in shown
    assert audit.faults(board) == []


def test_without_a_map_the_pacifism_track_takes_its_place(app):
    open_at(app, m.Lighten(), players=5, facts={})
    board = television(app)
    assert board.large_track.isVisible()
    assert not board.situation.map.isVisible()
    assert audit.faults(board) == []
