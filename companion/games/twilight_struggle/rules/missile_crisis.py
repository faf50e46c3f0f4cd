"""Buying an end to the Cuban Missile Crisis."""

from collections.abc import Iterator

from companion.engine.errors import Impossible, Objection
from companion.engine.text import say
from companion.games.twilight_struggle.components.sides import Side
from companion.games.twilight_struggle.ledger import Ledger
from companion.games.twilight_struggle.moves import Defuse
from companion.games.twilight_struggle.rules.modifiers import under_crisis
from companion.games.twilight_struggle.state import State

CRISIS_EXITS: dict[Side, tuple[str, ...]] = {"us": ("west_germany", "turkey"), "ussr": ("cuba",)}
CRISIS_PRICE = 2


def defusals(state: State) -> list[Defuse]:
    """The ways out of the Cuban Missile Crisis that are open now."""
    return [
        Defuse(side=side, country=country)
        for side, exits in CRISIS_EXITS.items()
        for country in exits
        if under_crisis(state, side) and state.influence[country].of(side) >= CRISIS_PRICE
    ]


def defuse(ledger: Ledger, move: Defuse) -> None:
    if not ledger.state.effect("cuban_missile_crisis"):
        raise Impossible(say("There is no missile crisis to end."))
    ledger.add(move.side, move.country, -CRISIS_PRICE)
    ledger.cancel("cuban_missile_crisis")


def objections(state: State, move: Defuse) -> Iterator[Objection]:
    if Defuse(side=move.side, country=move.country) not in defusals(state):
        words = say(
            "The threatened side ends the crisis with 2 influence: the USSR from Cuba, the US "
            "from West Germany or Turkey."
        )
        yield Objection("crisis_exit", words, "cuban_missile_crisis")
