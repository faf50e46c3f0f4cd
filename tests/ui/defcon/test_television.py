"""What the room sees."""

from PySide6.QtWidgets import QLabel

from companion.games.defcon.box import HIT_FACES
from companion.games.defcon.game import GAME
from companion.phones.room import Room
from tests.games.defcon.table import AMERICA, EURASIA, Table, attack, battle, hits
from tests.phones.house import Handset
from tests.ui import audit
from tests.ui.defcon.positions import CONFLICT, open_at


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


def test_the_odds_use_a_die_that_was_entered_since_in_another_game(app):
    open_at(app, CONFLICT)
    app.table.referee.play(battle(AMERICA, EURASIA, 1, 1), overrule=True)
    playing = app.window.playing
    phone = Handset(Room(app.table.referee, remembered=app.table.facts.get), None)
    assert phone.look(tab="board")["board"][0]["notes"] == ["The odds guess 3 hit faces of 6."]

    app.table.facts.remember(HIT_FACES.key, 2)
    playing.show_scoreboard()
    app.settle()
    on_the_phone = phone.look(tab="board")["board"][0]
    assert (on_the_phone["bar"][0]["label"], on_the_phone["notes"]) == ("Taken: 40%", [])
    labels = playing.scoreboard.projector.board.battle.findChildren(QLabel)
    on_the_television = " ".join(label.text() for label in labels)
    assert "Taken: 40%" in on_the_television
    assert "guesses" not in on_the_television
    assert app.state.hit_faces is None
