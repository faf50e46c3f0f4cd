"""Positions to start from, and any move made through the window."""

from PySide6.QtCore import Qt

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.setup import Setup
from tests.pace.evening import enter_moves
from ui.games.twilight_struggle.board.world.tile import Tile

OPENING = (
    moves.Pick(side="ussr", countries=["poland"] * 4 + ["east_germany", "austria"]),
    moves.Pick(side="us", countries=["west_germany"] * 4 + ["italy"] * 3),
)


def begin(app, *then, setup=None, **table):
    """At the USSR's first action round, unless `table` corrects that."""
    position = moves.Correct(**{"round": 1, **table})
    app.start(GAME, setup or Setup(), [*OPENING, position, *then])
    app.inputs = 0


def event(card, side="ussr"):
    return moves.Play(side=side, card=card, use="event")


def tile(app, country):
    return app.find(COUNTRIES[country].name, Tile)


def lit(app):
    return {each.country.id for each in app.shown(Tile) if each.face.light == "target"}


def right_click(app, country):
    app.click_at(tile(app, country), tile(app, country).rect().center(), Qt.MouseButton.RightButton)


def enter(app, move):
    """Makes the move with clicks and keys alone."""
    wanted = GAME.apply(app.state, move)[0]
    enter_moves(app, [move])
    assert app.state == wanted


def find_decision(app, words):
    app.key("Ctrl+K")
    app.pick(words)
