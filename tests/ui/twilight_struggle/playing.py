"""Positions to start from, and any move made through the window."""

from PySide6.QtCore import Qt

from companion.engine.text import say
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.playing import use_label
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.setup import Setup
from ui.games.twilight_struggle.forms.form import WAY_WORDS
from ui.games.twilight_struggle.world.tile import Tile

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
    state, count = app.state, len(app.table.entries)
    asked = question(state)
    match move:
        case moves.Headline():
            app.pick(state.card(move.card).name)
        case moves.Play():
            app.pick(state.card(move.card).name)
            label = use_label(state, move.side, move.card, move.use)
            app.click(WAY_WORDS["influence"] if move.use == "ops" else label)
        case moves.Pick() | moves.Place():
            if isinstance(move, moves.Place):
                app.click(WAY_WORDS["influence"])
            for country in move.countries:
                app.click(tile(app, country))
        case moves.Coup() | moves.Realign():
            app.click(WAY_WORDS[move.move])
            app.click(tile(app, move.country))
            app.key(*map(str, [move.die] if move.move == "coup" else move.dice))
        case moves.Roll():
            for side, face in zip(asked.rollers, move.dice, strict=True):
                app.click(say("{side} die: {face}", side=SIDE_NAMES[side], face=face))
        case moves.Choose():
            app.click(next(option.label for option in asked.options if option.id == move.option))
        case moves.NameCards():
            for card in move.cards:
                app.pick(state.card(card).name)
        case moves.Skip():
            app.click(asked.skip_label(state))
    if len(app.table.entries) == count:
        app.click(say("Done"))
    assert [entry.move for entry in app.table.entries[count:]] == [move]
