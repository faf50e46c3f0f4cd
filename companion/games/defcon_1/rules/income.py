"""What a bloc's areas yield, and why."""

from collections.abc import Iterator

from companion.engine.consequences import Changed, Consequence, Noted
from companion.engine.text import Text, say, signed
from companion.games.defcon_1.box import name_of
from companion.games.defcon_1.components.pieces import ICONS, RESOURCES, SHORT, Bloc, Icon, Resource
from companion.games.defcon_1.components.tracks import TRACKS
from companion.games.defcon_1.state import State

_OPENING = say("At the start")
_CONQUERED = say("Won and lost since")
_UNSTABLE = say("Unstable areas")


def label(icon: Icon) -> Text:
    return say("Factories") if icon == "factory" else say("{what} income", what=ICONS[icon])


def held(state: State, bloc: Bloc, icon: Icon) -> int:
    """Icons under the bloc's control, whether they yield or not."""
    return max(0, opening(state, bloc, icon) + state.blocs[bloc].conquered.get(icon, 0))


def stable(state: State, bloc: Bloc, icon: Icon) -> int:
    board = state.blocs[bloc]
    unstable = sum(area.yields.count(icon) for area in board.unstable)
    return opening(state, bloc, icon) + board.conquered.get(icon, 0) - unstable


def opening(state: State, bloc: Bloc, icon: Icon) -> int:
    return getattr(state.box.income.get(bloc), icon, 0)


def barred(state: State, bloc: Bloc, icon: Icon) -> bool:
    return bloc == "non_aligned" and icon == "uranium" and not state.has(bloc, "uranium")


def terms(state: State, bloc: Bloc, icon: Icon) -> list[tuple[Text, int]]:
    board = state.blocs[bloc]
    found = [
        (_OPENING, opening(state, bloc, icon)),
        (_CONQUERED, board.conquered.get(icon, 0)),
        (_UNSTABLE, -sum(area.yields.count(icon) for area in board.unstable)),
    ]
    if icon == "oil":
        found.append((TRACKS["pirated"], -state.count(bloc, "pirated")))
    if icon == "influence":
        found.append((TRACKS["spied_on"], -state.count(bloc, "spied_on")))
    if icon == "research" and state.applies(bloc, "engineering"):
        found.append((name_of(state.box, "engineering"), 1))
    if barred(state, bloc, icon):
        lacking = say("Without {technology}", technology=name_of(state.box, "uranium"))
        found.append((lacking, -sum(amount for _, amount in found)))
    return found


def balance(state: State, bloc: Bloc, icon: Icon) -> int:
    return sum(amount for _, amount in terms(state, bloc, icon))


def income(state: State, bloc: Bloc, icon: Icon) -> int | None:
    """For factories, how many work. None until the opening income has been entered."""
    return max(0, balance(state, bloc, icon)) if bloc in state.box.income else None


def overflow(state: State, bloc: Bloc) -> dict[Resource, int]:
    """What the next income would lose to the pool limits."""
    lost = dict.fromkeys(RESOURCES, 0)
    for resource in RESOURCES:
        limit, coming = state.limit(bloc, resource), income(state, bloc, resource)
        if limit is not None and coming:
            lost[resource] = max(0, min(coming, state.count(bloc, resource) + coming - limit))
    return lost


def arithmetic(state: State, bloc: Bloc, icon: Icon) -> tuple[Text, ...]:
    lines = [
        say("{label}: {value}", label=term, value=signed(amount))
        for term, amount in terms(state, bloc, icon)
        if amount
    ]
    if bloc not in state.box.income:
        lines.insert(0, say("The opening income has not been entered yet."))
    return tuple(lines)


def productions_left(state: State, bloc: Bloc) -> int | None:
    factories = income(state, bloc, "factory")
    if factories is None:
        return None
    twice = factories > 0 and "great_leap" in state.blocs[bloc].used
    return max(0, factories + twice - state.count(bloc, "produced"))


def changes(before: State, after: State) -> Iterator[Consequence]:
    """Each income that a move changed, whatever changed it."""
    for bloc, board in after.blocs.items():
        if board is before.blocs[bloc] or after.box is not before.box:
            continue
        for icon in ICONS:
            old, new = balance(before, bloc, icon), balance(after, bloc, icon)
            if old == new:
                continue
            if bloc in after.box.income:
                yield Changed(SHORT[bloc], label(icon), max(0, old), max(0, new))
            else:
                shift = say("{what} {change}", what=label(icon), change=signed(new - old))
                yield Noted(say("{label}: {value}", label=SHORT[bloc], value=shift), on_board=False)
