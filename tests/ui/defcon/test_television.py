"""What the room sees."""

from companion.games.defcon.game import GAME
from tests.games.defcon.table import AMERICA, EURASIA, Table, attack, battle, hits
from tests.ui import audit


def television(app):
    table = Table("conflict")
    app.start(GAME, table.setup, [entry.move for entry in table.entries])
    app.window.playing.show_scoreboard()
    app.settle()
    return app.window.playing.scoreboard.projector.board


def test_the_television_follows_the_markers_and_the_territories(app):
    board = television(app)
    app.table.play(attack(AMERICA, EURASIA))
    app.settle()
    assert "America: reputation 6 → 5, military 9" in board.consensus.accessibleDescription()
    assert [tile.holder for tile in board.territories.rows[EURASIA]].count(AMERICA) == 1
    assert audit.faults(board) == []


def test_a_battle_takes_the_stage_until_it_ends(app):
    board = television(app)
    app.table.play(battle(AMERICA, EURASIA, 4, 2), hits(AMERICA, 1, 1))
    app.settle()
    assert (board.battle.isVisible(), board.consensus.isVisible()) == (True, False)
    assert audit.faults(board) == []
    app.table.play(hits(AMERICA, 1, 0))
    app.settle()
    assert (board.battle.isVisible(), board.consensus.isVisible()) == (False, True)
