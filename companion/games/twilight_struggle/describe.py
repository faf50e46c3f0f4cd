"""The log’s headline for each move."""

from companion.engine.text import Text, say
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from companion.games.twilight_struggle.moves import (
    Answer,
    AnyMove,
    Concede,
    Correct,
    Defuse,
    End,
    HeldScoring,
    Resolved,
    Skip,
)
from companion.games.twilight_struggle.rules.answers import answered
from companion.games.twilight_struggle.state import State


def describe(state: State, move: AnyMove) -> Text:
    match move:
        case Skip():
            asked = answered(state, move)
            return asked.logged(state, asked.skipped(state))
        case Answer():
            return answered(state, move).describe(state, move)
        case Resolved():
            card = state.card(state.resolving).name if state.resolving else ""
            return say("Event resolved on the board: {card}", card=card)
        case Defuse():
            side, country = SIDE_NAMES[move.side], COUNTRIES[move.country].name
            return say("{side}: end the missile crisis from {country}", side=side, country=country)
        case HeldScoring():
            return say("{side}: a scoring card was held", side=SIDE_NAMES[move.side])
        case Concede():
            return say("{side}: concedes the game", side=SIDE_NAMES[move.side])
        case End():
            return say("The game is stopped and scored")
        case Correct():
            return say("Matched to the board")
