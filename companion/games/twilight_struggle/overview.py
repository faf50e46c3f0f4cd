"""The game at a glance, for people and for scripts."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from companion.engine.memo import remembering_the_last
from companion.engine.overview import Figure, Overview, Standing, Track, Tracked
from companion.engine.text import Text, say, signed, verbatim
from companion.games.twilight_struggle.components.cards import CHINA
from companion.games.twilight_struggle.components.map import COUNTRIES, REGIONS
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    SIDES,
    US,
    USSR,
    Side,
    lead,
    toward,
)
from companion.games.twilight_struggle.rules import space
from companion.games.twilight_struggle.rules.modifiers import closed_regions
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.rules.seen import (
    PHASE_NAMES,
    PILE_NAMES,
    effect_words,
    moment,
)
from companion.games.twilight_struggle.state import LAST_TURN, Phase, State

_TURNS = tuple(verbatim(turn) for turn in range(1, LAST_TURN + 1))
_PHASES: tuple[Phase, ...] = ("headline", "action", "turn_end")


@remembering_the_last
def overview(state: State) -> Overview:
    current = _PHASES.index(state.phase) if state.phase in _PHASES else None
    closed = tuple(
        say("No coup or realignment: {region}", region=REGIONS[r]) for r in closed_regions(state)
    )
    return Overview(
        state.turn,
        Track(_TURNS, state.turn - 1, say("Turn")),
        Track(tuple(PHASE_NAMES[phase] for phase in _PHASES), current),
        moment(state),
        (_standing(state, USSR), _standing(state, US)),
        (
            Figure(verbatim("DEFCON"), verbatim(state.defcon), closed),
            Figure(say("VP"), lead(state.vp) if state.vp else verbatim(0)),
        ),
    )


def _standing(state: State, side: Side) -> Standing:
    asked = question(state)
    needed = say("{n} needed at this DEFCON", n=state.defcon)
    figures = (
        Figure(say("VP"), verbatim(signed(toward(side, state.vp)))),
        Figure(say("Military operations"), verbatim(state.military.of(side)), (needed,)),
        Figure(say("Space race"), verbatim(state.space.of(side)), space.abilities(state, side)),
        Figure(say("Cards in hand"), verbatim(state.hands.of(side))),
    )
    badges: list[Text] = [state.card(CHINA).name] if state.china == side else []
    badges += [effect_words(state, effect) for effect in state.effects if effect.side == side]
    return Standing(state.seat(side), figures, bool(asked and asked.side == side), tuple(badges))


def tracked(state: State) -> Iterator[Tracked]:
    """What the overview leaves out: the map, and where each card is."""
    for country, held in state.influence.items():
        for side in SIDES:
            yield Tracked(COUNTRIES[country].name, SIDE_NAMES[side], held.of(side))
    yield Tracked(state.card(CHINA).name, say("Held by"), SIDE_NAMES[state.china])
    for card, pile in state.piles.items():
        # Translators: Where a card lies.
        yield Tracked(state.card(card).name, say("Pile"), PILE_NAMES[pile])
    for effect in state.effects:
        yield Tracked(effect_words(state, effect), say("In effect"), 1)


def scores(state: State) -> dict[str, Decimal]:
    return {side: Decimal(toward(side, state.vp)) for side in SIDES}


def report(state: State) -> dict[str, Any]:
    asked, ending = question(state), state.ending
    return {
        "turn": state.turn,
        "phase": state.phase,
        "round": state.round,
        "phasing": state.phasing,
        "waiting": asked and {"side": asked.side, "kind": asked.kind, "event": state.resolving},
        "vp": state.vp,
        "defcon": state.defcon,
        "military": state.military._asdict(),
        "space": state.space._asdict(),
        "hands": state.hands._asdict(),
        "china": {"side": state.china, "face_up": state.china_face_up},
        "influence": {c: list(held) for c, held in state.influence.items() if any(held)},
        "effects": [{"card": e.card, "side": e.side, "region": e.region} for e in state.effects],
        "draw_pile": state.draw_pile,
        "discard": list(state.cards_in("discard")),
        "removed": list(state.cards_in("removed")),
        "ending": ending and {"winner": ending.winner, "reason": ending.reason},
    }
