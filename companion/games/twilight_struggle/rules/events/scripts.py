"""Every event in one table. Prerequisites, cancellations and lasting effects are in `triggers`."""

from companion.engine.text import say
from companion.games.twilight_struggle.components.cards import SCORED_AREAS
from companion.games.twilight_struggle.components.sides import Side
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.rules.events.early import EARLY_WAR
from companion.games.twilight_struggle.rules.events.late import LATE_WAR
from companion.games.twilight_struggle.rules.events.mid import MID_WAR
from companion.games.twilight_struggle.rules.steps import Score
from companion.games.twilight_struggle.rules.triggers import CANCELS, LASTING, Event, Script, barred
from companion.games.twilight_struggle.state import CloseEvent, Effect, State

SCRIPTS: dict[str, Script] = {
    **{card: (Score(area),) for card, area in SCORED_AREAS.items()},
    **EARLY_WAR,
    **MID_WAR,
    **LATE_WAR,
}


def script(state: State, card: str, side: Side) -> tuple[Step, ...]:
    steps = SCRIPTS[card]
    return steps if isinstance(steps, tuple) else tuple(steps(state, side))


def happen(ledger: Ledger, event: Event) -> None:
    state = ledger.state
    card = state.card(event.card)
    side = card.side or event.player
    if (reason := barred(state, card.id, side)) and not event.insisted:
        ledger.note(say("{card} has no event. {reason}", card=card.name, reason=reason))
        ledger.put(card.id, "discard")
        return
    ledger.put(card.id, "table")
    if event.by_hand:
        ledger.note(say("Event resolved on the board: {card}", card=card.name))
    else:
        ledger.note(say("Event: {card}", card=card.name))
    ledger.cancel(CANCELS.get(card.id, ""))
    if card.id in LASTING and card.id != "missile_envy":
        ledger.begin(Effect(card.id, side, state.turn))
    ledger.push(*(() if event.by_hand else script(state, card.id, side)), CloseEvent(card.id))


def put_away(ledger: Ledger, card: str) -> None:
    state = ledger.state
    # Shuttle Diplomacy waits on the table, and Missile Envy has changed hands.
    waits = card == "shuttle_diplomacy" and state.effect(card)
    if state.piles.get(card) == "table" and not waits:
        ledger.put(card, "removed" if state.card(card).starred else "discard")
