"""Territories and capitals. There is no map: land is known by holder and printed colour."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from companion.engine.errors import Impossible, Objection
from companion.engine.memo import remembering_the_last
from companion.engine.text import Text, joined, listed, say, say_n
from companion.games.defcon.components import Card, Holder, Nobody, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Capital, MissileKind, Target
from companion.games.defcon.state import State

ECO_CITY_IS_SAFE = Objection(
    "eco_city", say("Only a nuclear missile can touch an Eco-city."), Card.ECO_CITY.topic
)
NEUTRAL_IS_EMPTY = Objection(
    "neutral_empty",
    say("Neutral land has no troops and no fortification."),
    Card.PEACEKEEPING.topic,
)


@lru_cache(maxsize=128)
def territory(holder: Holder, colour: Power, capitals: tuple[Power, ...] = ()) -> Target:
    """Kept, since every move lists the same few many times and each is slow to validate."""
    return Target(holder=holder, colour=colour, capitals=capitals)


def territories_of(state: State, holder: Holder) -> list[Target]:
    """Each kind of territory that it holds: its own colour first, plain land before capitals."""
    listed_before = _lists_for(state.land, state.capitals)
    if holder not in listed_before:
        listed_before[holder] = _territories_of(state, holder)
    return [*listed_before[holder]]


@remembering_the_last  # every card and weapon asks after each move, and few moves change the land
def _lists_for(_land: object, _capitals: object) -> dict[Holder, list[Target]]:
    return {}


def _territories_of(state: State, holder: Holder) -> list[Target]:
    capitals = state.capitals_of(holder, trophies=False)
    found: list[Target] = []
    for colour in sorted(state.powers, key=lambda colour: colour is not holder):
        if not state.held(holder, colour):
            continue
        if _plain(state, holder, colour):
            found.append(territory(holder, colour))
        here = [owner for owner in capitals if state.capitals[owner].colour in (None, colour)]
        certain = _nowhere_else(state, holder, colour)
        groups = [group for group in _groups(state, here) if set(certain) <= set(group)]
        if certain and (state.held(holder) == 1 or not groups):
            groups = [certain]
        found += (territory(holder, colour, group) for group in groups)
    return found


def targets(state: State, power: Power) -> list[Target]:
    """What it may attack by land, if it can reach it."""
    rivals = (r for r in state.rivals(power) if not state.copies(Card.MAGINOT_LINE, power, r))
    return [t for rival in rivals for t in territories_of(state, rival)] + _open_neutrals(state)


def plain(state: State, target: Target) -> int:
    """How many territories like this one, with no capital, its holder may have."""
    return _plain(state, target.holder, target.printed) if target.printed else 0


def missile_targets(state: State, power: Power, kind: MissileKind) -> list[Target]:
    found: list[Target] = []
    for rival in state.rivals(power):
        headquarters = state.powers[rival]
        forces = headquarters.forces
        if kind != "bombing":
            found += territories_of(state, rival)
        if kind == "bombing" and state.held(rival) and (forces is None or forces.forts):
            found.append(Target(holder=rival, piece="fortification"))
        if kind == "bombing" and (forces is None or forces.fleets):
            found.append(Target(holder=rival, piece="fleet"))
        if kind == "nuclear" and headquarters.eco_cities:
            found.append(Target(holder=rival, eco_city=True))
    return found + (_open_neutrals(state) if kind == "nuclear" else [])


def label(target: Target) -> Text:
    """Eurasia, America's colour, with America's capital."""
    details: list[Text] = []
    if target.eco_city:
        details.append(Card.ECO_CITY.label)
    elif target.piece:
        details.append(say("a fleet") if target.piece == "fleet" else say("a fortification"))
    elif target.printed and target.printed is not target.holder:
        details.append(say("{power}’s colour", power=target.printed.label))
    if target.capitals == (target.holder,):
        details.append(say("its capital"))
    elif target.capitals:
        owners = listed(owner.label for owner in target.capitals)
        count = len(target.capitals)
        details.append(say_n("capital of {owners}", "capitals of {owners}", count, owners=owners))
    if not details:
        return target.holder.label
    return say("{holder} ({details})", holder=target.holder.label, details=joined(details, ", "))


def kind(target: Target) -> Text:
    """Which of its holder's territories it is: Homeland, America's capital."""
    colour = target.printed
    if colour is None:
        return Card.ECO_CITY.label
    own = colour is target.holder
    if target.capitals == (colour,):
        return say("Capital") if own else say("{power}’s capital", power=colour.label)
    words = say("Homeland") if own else say("{power}’s land", power=colour.label)
    if not target.capitals:
        return words
    owners = listed(owner.label for owner in target.capitals)
    return say("{land}, capital of {owners}", land=words, owners=owners)


def locate(state: State, target: Target) -> Target:
    """The territory that a record means, with its colour and capitals spelt out."""
    holder, name = target.holder, target.holder.label
    if holder is Nobody.IRRADIATED:
        raise Impossible(say("Irradiated land is out of the game."))
    if target.eco_city:
        if target.power is None or not state.powers[target.power].eco_cities:
            raise Impossible(say("{holder} has no Eco-city.", holder=name))
        return Target(holder=holder, eco_city=True)
    colours = [colour for whose, colour in state.land if whose is holder]
    colour = target.printed or (colours[0] if len(colours) == 1 else None)
    if not colours:
        raise Impossible(say("{holder}: there is no such territory.", holder=name))
    if colour is None:
        raise Impossible(say("Say which colour the neutral territory has."))
    if colour not in colours:
        raise Impossible(
            say(
                "{holder} holds no territory of {colour}’s colour.",
                holder=name,
                colour=colour.label,
            )
        )
    capitals = state.capitals_of(holder, trophies=False)
    for owner in target.capitals:
        if owner not in capitals:
            raise Impossible(say("The capital of {owner} is not on that land.", owner=owner.label))
    standing = target.capitals
    if state.version.infers_capitals or state.held(holder) == 1:
        known = {*standing, *_nowhere_else(state, holder, colour)}
        standing = tuple(owner for owner in capitals if owner in known)
    return territory(holder, colour, standing)


def check_open(state: State, target: Target) -> Iterator[Objection]:
    if _closed(state, target):
        text = say("That land became neutral in this round: it cannot be attacked before the next.")
        yield Objection("neutral_closed", text, Card.PEACEKEEPING.topic)


def check_capitals(state: State, target: Target) -> Iterator[Objection]:
    """A located territory must be one of the kinds that its holder can have."""
    colour = target.printed
    if colour is None:
        return
    named = {*target.capitals, *_nowhere_else(state, target.holder, colour)}
    kinds = (kind for kind in territories_of(state, target.holder) if kind.printed is colour)
    if any(set(kind.capitals) == named for kind in kinds):
        return
    astray = [
        owner for owner in target.capitals if state.capitals[owner].colour not in (None, colour)
    ]
    if astray:
        text = say("The capital of {owner} is not on that land.", owner=astray[0].label)
    elif named:
        text = say("Those capitals stand on different territories.")
    else:
        text = say("Each of those territories has a capital: say which one is meant.")
    yield Objection("capital_elsewhere", text, "capitals")


def advise(state: State, target: Target) -> Iterator[Text]:
    """A capital that should have been named, where the rules do not infer it."""
    if target.printed is None or state.held(target.holder, target.printed) != 1:
        return
    for owner in state.capitals_of(target.holder, trophies=False):
        if owner not in target.capitals and state.capitals[owner].colour is target.printed:
            yield say("The capital of {owner} should stand there too.", owner=owner.label)


def hand_over(ledger: Ledger, target: Target, to: Holder) -> None:
    """Moves a located territory, with its capitals, to another holder."""
    state, colour = ledger.state, target.printed
    if colour is None:
        for holder, change in ((target.holder, -1), (to, 1)):
            if isinstance(holder, Power):
                ledger.add(holder, eco_cities=change)
        return
    land = dict(state.land)
    land[target.holder, colour] -= 1
    land[to, colour] = land.get((to, colour), 0) + 1
    capitals = dict(state.capitals)
    for owner in state.capitals_of(target.holder, trophies=False):
        if owner in target.capitals:
            capitals[owner] = Capital(holder=to, colour=colour, shared=len(target.capitals) > 1)
        elif capitals[owner].colour is colour and not land[target.holder, colour]:
            capitals[owner] = Capital(holder=target.holder, shared=True)
    ledger.set(land={key: count for key, count in land.items() if count}, capitals=capitals)
    if target.power and not ledger.state.held(target.power):
        ledger.set(last_round=True)
    if target in state.closed and _closed(state, target):
        closed = list(state.closed)
        closed.remove(target)
        ledger.set(closed=tuple(closed))


def place_capital(ledger: Ledger, owner: Power, holder: Power, colour: Power | None = None) -> None:
    """On one of the holder's territories; which one is the players' business."""
    state = ledger.state
    colours = [printed for whose, printed in state.land if whose is holder]
    others = set(state.capitals_of(holder, trophies=False)) - {owner}
    known = colours[0] if len(colours) == 1 else colour
    capital = Capital(holder=holder, colour=known, shared=bool(others))
    ledger.set(capitals={**state.capitals, owner: capital})


def _nowhere_else(state: State, holder: Holder, colour: Power) -> tuple[Power, ...]:
    """The capitals that can only be on its territory of that colour."""
    capitals = state.capitals_of(holder, trophies=False)
    if state.held(holder) == 1:
        return capitals
    if state.held(holder, colour) != 1:
        return ()
    return tuple(owner for owner in capitals if state.capitals[owner].colour is colour)


def _groups(state: State, owners: list[Power]) -> list[tuple[Power, ...]]:
    """The capitals that may stand together: all but one must have been moved."""
    return [
        group
        for size in range(1, len(owners) + 1)
        for group in combinations(owners, size)
        if sum(not state.capitals[owner].shared for owner in group) <= 1
    ]


def _plain(state: State, holder: Holder, colour: Power) -> int:
    """How many of these territories may be without a capital."""
    capitals = [state.capitals[owner] for owner in state.capitals_of(holder, trophies=False)]
    if capitals and state.held(holder) == 1:
        return 0
    here = [capital for capital in capitals if capital.colour is colour]
    sites = sum(not capital.shared for capital in here) or min(1, len(here))
    return max(0, state.held(holder, colour) - sites)


def _closed(state: State, target: Target) -> bool:
    colour = target.printed
    if target.holder is not Nobody.NEUTRAL or colour is None:
        return False
    closed = [site for site in state.closed if site.printed is colour]
    if len(closed) >= state.held(Nobody.NEUTRAL, colour):
        return True
    if target.capitals:
        return any(set(target.capitals) & set(site.capitals) for site in closed)
    plain = sum(not site.capitals for site in closed)
    return plain >= max(1, _plain(state, Nobody.NEUTRAL, colour))


def _open_neutrals(state: State) -> list[Target]:
    return [t for t in territories_of(state, Nobody.NEUTRAL) if not _closed(state, t)]
