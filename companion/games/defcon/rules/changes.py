"""What differs between two tables, as the consequences of the move between them."""

from collections.abc import Iterator, Mapping

from companion.engine.consequences import Changed, Consequence, Noted
from companion.engine.text import Text, joined, say
from companion.games.defcon.components import Phase, Power
from companion.games.defcon.rules import lasting
from companion.games.defcon.state import State

_STOCKS = {
    "conventional_missiles": say("conventional missiles"),
    "nuclear_missiles": say("nuclear missiles"),
    "sabotage_tokens": say("sabotage tokens"),
}
_FORCES = {
    "barracks": say("troops in barracks"),
    "transit": say("troops in transit"),
    "board": say("troops on the board"),
    "forts": say("fortifications"),
    "fleets": say("fleets"),
}


def between(before: State, after: State, causes: Mapping[Power, Text]) -> Iterator[Consequence]:
    for power in before.order:
        yield from _markers(before, after, power, causes.get(power))
    for power in before.order:
        yield from _holdings(before, after, power)
    if before.effects != after.effects:
        yield from _effects(before, after)
    if before.round != after.round:
        yield Changed(say("Tension"), say("DEFCON"), before.defcon, after.defcon, on_board=True)
    if before.order != after.order:
        orders = (joined((power.label for power in each.order), ", ") for each in (before, after))
        was, now = (say("Initiative track: {order}", order=order) for order in orders)
        yield Noted(now, on_board=True, opposite=was)
    if after.last_round and not before.last_round:
        yield Noted(say("A power has lost its last territory: the game ends with this round."))


def _markers(before: State, after: State, power: Power, cause: Text | None) -> Iterator[Changed]:
    old, new = before.powers[power], after.powers[power]
    for track, was, now, why in (
        (say("reputation"), old.reputation, new.reputation, cause),
        (say("territories"), before.territories(power), after.territories(power), None),
        (say("aggression"), old.aggression, new.aggression, None),
    ):
        if was != now:
            yield Changed(power.label, track, was, now, why, on_board=True)


def _holdings(before: State, after: State, power: Power) -> Iterator[Changed]:
    old, new = before.powers[power], after.powers[power]
    counts = [(say("capitals"), len(before.capitals_of(power)), len(after.capitals_of(power)))]
    if before.phase is after.phase is Phase.INVESTMENT:
        counts.append((say("GDP to spend"), before.budget_left(power), after.budget_left(power)))
    if old is not new:
        counts += [(track, getattr(old, n), getattr(new, n)) for n, track in _STOCKS.items()]
    if old.forces and new.forces and old.forces != new.forces:
        counts += [(t, getattr(old.forces, n), getattr(new.forces, n)) for n, t in _FORCES.items()]
    return (Changed(power.label, track, was, now) for track, was, now in counts if was != now)


def _effects(before: State, after: State) -> Iterator[Noted]:
    for effect in dict.fromkeys((*before.effects, *after.effects)):
        power, change = effect.on.label, after.effects.count(effect) - before.effects.count(effect)
        if change > 0:
            yield Noted(say("{subject} · {effect}", subject=power, effect=lasting.label(effect)))
        elif change < 0:
            yield Noted(say("{card} ends for {power}", card=effect.card.label, power=power))
