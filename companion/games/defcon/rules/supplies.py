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
        text = say("The reserve has only {pieces} left.", pieces=item.counted(left))
        if left <= 0:
            text = say("{item}: the reserve has none left.", item=item.label)
        yield Objection("supply", text, "supplies")


def owns(state: State, power: Power, item: Item, count: int, rule: str) -> Iterator[Objection]:
    """Missiles and tokens are always counted; the other pieces only with tracked forces."""
    headquarters = state.powers[power]
    counted = headquarters.forces or item not in (Item.TROOP, Item.FLEET, Item.FORTIFICATION)
    if counted and (has := owned(headquarters, item)) < count:
        yield Objection("not_owned", too_few(power, item, has), rule)


def too_few(power: Power, item: Item, count: int) -> Text:
    name = power.label
    match item, count:
        case Item.FLEET, 0:
            return say("{power} has no fleet.", power=name)
        case Item.FORTIFICATION, 0:
            return say("{power} has no fortification.", power=name)
        case Item.CONVENTIONAL_MISSILE, 0:
            return say("{power} has no conventional missile.", power=name)
        case Item.NUCLEAR_MISSILE, 0:
            return say("{power} has no nuclear missile.", power=name)
        case Item.SABOTAGE, 0:
            return say("{power} has no sabotage token.", power=name)
    return say("{power} has only {pieces}.", power=name, pieces=item.counted(count))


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
        if not forces.board:
            text = say("{power} has no troops on the board.", power=power.label)
        yield Objection("not_on_board", text, "track_forces")


def check_losses(
    state: State, victim: Power | None, troops: int, fort: bool
) -> Iterator[Objection]:
    """What is said to stand on a territory must be among its holder's forces."""
    if victim:
        yield from has_on_board(state, victim, troops)
        yield from owns(state, victim, Item.FORTIFICATION, fort, "track_forces")


def check_garrison(
    state: State, holder: Power | None, troops: int | None, fort: bool
) -> Iterator[Objection]:
    """All that stands on one territory. A last territory has every troop on the board."""
    yield from check_losses(state, holder, troops or 0, fort)
    if holder and troops is not None and state.held(holder) == 1:
        yield from none_left_behind(state, holder, troops)


def none_left_behind(state: State, power: Power, troops: int) -> Iterator[Objection]:
    forces = state.powers[power].forces
    if forces and troops < forces.board:
        text = say(
            "The last territory of {power} holds all that it has on the board: {troops}.",
            power=power.label,
            troops=Item.TROOP.counted(forces.board),
        )
        yield Objection("last_territory", text, "track_forces")


def all_fortified(state: State, power: Power | None) -> bool:
    """It has a fortification for each of its territories."""
    return bool(power and 0 < state.held(power) <= owned(state.powers[power], Item.FORTIFICATION))


def fort_lost(state: State, power: Power | None, said: bool) -> bool:
    """Whether a territory that is about to be cleared takes a fortification with it."""
    return said or (state.version.infers_forts and all_fortified(state, power))


def ready_fleets(state: State, power: Power) -> int | None:
    """Those that may still attack in this round; None where nobody counts them."""
    own = state.powers[power]
    return max(0, own.forces.fleets - own.retreated_fleets) if own.forces else None


def usual_garrison(state: State, power: Power | None) -> int:
    """A guess at the troops on one of its territories, for prefilling."""
    if power is None:
        return 0
    forces = state.powers[power].forces
    if forces is None:
        return 1
    return forces.board if state.held(power) == 1 else min(1, forces.board)
