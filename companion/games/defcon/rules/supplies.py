"""The box holds only so many pieces. This is known only where forces are tracked."""

from collections.abc import Iterator

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.defcon.components import OWN_SUPPLY, SHARED_SUPPLY, Item, Power
from companion.games.defcon.state import Headquarters, State


def owned(headquarters: Headquarters, item: Item) -> int:
    forces = headquarters.forces
    return {
        Item.TROOP: forces.troops if forces else 0,
        Item.FLEET: forces.fleets if forces else 0,
        Item.FORTIFICATION: forces.forts if forces else 0,
        Item.CONVENTIONAL_MISSILE: headquarters.conventional_missiles,
        Item.NUCLEAR_MISSILE: headquarters.nuclear_missiles,
        Item.SABOTAGE: headquarters.sabotage_tokens,
    }.get(item, 0)


def in_reserve(state: State, power: Power, item: Item) -> int | None:
    """None where there is no limit, or it is not tracked."""
    if not state.options.track_forces:
        return None
    if item in OWN_SUPPLY:
        return OWN_SUPPLY[item] - owned(state.powers[power], item)
    if item in SHARED_SUPPLY:
        return SHARED_SUPPLY[item] - sum(owned(each, item) for each in state.powers.values())
    return None


def check(state: State, power: Power, item: Item, count: int) -> Iterator[Objection]:
    left = in_reserve(state, power, item)
    if count and left is not None and count > left:
        text = say("The reserve has only {pieces} left.", pieces=item.counted(max(0, left)))
        yield Objection("supply", text, "supplies")


def owns(state: State, power: Power, item: Item, count: int, rule: str) -> Iterator[Objection]:
    """Missiles and tokens are always counted; the other pieces only with tracked forces."""
    headquarters = state.powers[power]
    counted = headquarters.forces or item not in (Item.TROOP, Item.FLEET, Item.FORTIFICATION)
    if counted and (has := owned(headquarters, item)) < count:
        text = say("{power} has {pieces}.", power=power.label, pieces=item.counted(has))
        yield Objection("not_owned", text, rule)


def too_few_in_barracks(power: Power, count: int) -> Text:
    if not count:
        return say("{power} has no troops in barracks.", power=power.label)
    troops = Item.TROOP.counted(count)
    return say("{power} has only {troops} in barracks.", power=power.label, troops=troops)


def has_on_board(state: State, power: Power, troops: int) -> Iterator[Objection]:
    forces = state.powers[power].forces
    if forces and troops > forces.board:
        text = say(
            "{power} has only {troops} on the board.",
            power=power.label,
            troops=Item.TROOP.counted(forces.board),
        )
        yield Objection("not_on_board", text, "track_forces")


def check_losses(
    state: State, victim: Power | None, troops: int, fort: bool
) -> Iterator[Objection]:
    """What is said to stand on a territory must be among its holder's forces."""
    if victim:
        yield from has_on_board(state, victim, troops)
        yield from owns(state, victim, Item.FORTIFICATION, fort, "track_forces")


def usual_garrison(state: State, power: Power | None) -> int:
    """A guess at the troops on one of its territories, for prefilling."""
    if power is None:
        return 0
    forces = state.powers[power].forces
    if forces is None:
        return 1
    return forces.board if state.held(power) == 1 else min(1, forces.board)
