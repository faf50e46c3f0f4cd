"""The last three turns of a game for three, on a made-up board: the learner is Orange."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from random import Random

from companion.engine.box_facts import FactValue
from companion.engine.course import Lesson, Practice
from companion.engine.moves import Move
from companion.engine.text import Text, say
from companion.games.one_more_barrel import box, components, moves
from companion.games.one_more_barrel.components import (
    BORDER,
    FACES,
    TROOP_LIMIT,
    Building,
    Colour,
    Stage,
)
from companion.games.one_more_barrel.rules import collection, pacifism, turns
from companion.games.one_more_barrel.setup import Setup
from companion.games.one_more_barrel.state import State

YOU, BLUE, GREEN = Colour.ORANGE, Colour.BLUE, Colour.GREEN
HOME, TARGET, BLUES, GREENS, EAST = "Alpha", "Bravo", "Charlie", "Delta", "Echo"
_REGIONS = {HOME: (3, 2), TARGET: (2, 2), BLUES: (3, 2), GREENS: (2, 2), EAST: (4, 3)}
_NEIGHBOURS = {
    BORDER: (HOME, TARGET, BLUES),
    TARGET: (HOME, BLUES, GREENS, EAST),
    GREENS: (HOME, EAST),
    EAST: (BLUES,),
}
_INVADE, _BUILD, _SELL = 10, 11, 12  # the turns
_TRACK = 12  # spaces


def _made_up_box() -> dict[str, FactValue]:
    """Every figure that play can ask for, since the learner has no board to read."""
    facts: dict[str, FactValue] = {}
    for name, numbers in _REGIONS.items():
        facts |= dict(zip(box.region_keys(name), numbers, strict=True))
        facts[box.east_key(name)] = int(name == EAST)
    for place, others in _NEIGHBOURS.items():
        facts |= {box.neighbour_key((place, other)): 1 for other in others}
    for track, start, step in (("price", Decimal("0.5"), Decimal("0.5")), ("contracts", 0, 4)):
        for space in range(1, _TRACK):
            key = f"{track}.{space}"
            facts[key] = box.fact(key).read(str(start + step * space))
        facts[f"{track}.{_TRACK}"] = box.NO_SPACE
    for row, sizes in box.SPACE_SIZES.items():
        facts |= {f"{row}.{column}": size for column, size in enumerate(sizes, 1)}
    facts |= {"market.3.0": 1, "market.3.1": 0, "market.3.2": -1, "market.3.3": box.CRASHES}
    for die in FACES:
        facts[f"crash.{die}"] = die // 2
        for odds in range(1, 3 * TROOP_LIMIT + 1):
            edge = min(odds - 1, 2)
            facts[box.battle_key((odds, 1), die)] = die // 3 + edge
            facts[box.battle_key((1, odds), die)] = max(0, die // 3 - min(edge, 1))
    return facts


def _holding(
    name: str, colour: Colour, troops: int, logistics: int, *buildings: Building
) -> moves.CorrectRegion:
    return moves.CorrectRegion(
        region=name,
        holder=colour,
        troops={colour: troops},
        logistics=logistics,
        buildings=buildings or None,
    )


_OPENING = (
    *(moves.Muster(player=colour) for colour in (YOU, BLUE, GREEN)),
    _holding(HOME, YOU, 1, 4, Building.TANK),
    _holding(BLUES, BLUE, 3, 8),
    _holding(GREENS, GREEN, 2, 6),
    moves.CorrectPlayer(player=BLUE, oil=4, media=1, pacifism=3, influence=2, contracts=2),
    moves.CorrectPlayer(player=GREEN, oil=3, pacifism=2, influence=1, contracts=2),
    moves.CorrectPlayer(
        player=YOU,
        oil=2,
        media=5,
        pacifism=1,
        influence=1,
        contracts=1,
        border_troops=5,
        border_logistics=4,
        rebel_strength=2,
        rebel_region=EAST,
    ),
    moves.CorrectTable(turn=_INVADE, price_space=2, government_oil=4),
)


def _others(state: State, dice: Random) -> Iterator[Sequence[Move]]:
    for colour, kind in turns.due(state):
        if colour is not None and colour is not YOU:
            yield from _gestures(state, colour, kind)


def _gestures(state: State, colour: Colour, kind: str) -> Iterator[Sequence[Move]]:
    match kind:
        case "action":
            yield from _actions(state, colour)
        case "move":
            yield [moves.Halt(player=colour)]
        case "rebels":
            if not state.players[colour].rebel_strength:
                yield [moves.MoveRebels(player=colour, region=EAST)]
                yield [moves.MoveRebels(player=colour)]
            yield [moves.ArmRebels(player=colour)]
            yield [moves.MoveRebels(player=colour, region=EAST)]
            yield [moves.RestRebels(player=colour)]
        case "repair":
            yield from ([moves.Repair(player=colour, pay=pay)] for pay in (True, False))
        case "pay_fine":
            troops = pacifism.troops_needed(state, colour)
            barrels = pacifism.barrels_needed(state, colour, sum(troops.values()))
            yield [moves.PayFine(player=colour, barrels=barrels, troops=troops)]
        case "collect":
            near = collection.known_neighbours(state, colour)
            best = collection.best_collection(state, colour, near)
            yield [moves.Collect(player=colour, barrels=best)]


def _actions(state: State, colour: Colour) -> Iterator[Sequence[Move]]:
    """They keep off the spaces that the cards send the learner to."""
    player = state.players[colour]
    if colour is BLUE and _last_turn(state) and player.oil:
        yield [moves.Sell(player=colour, barrels=player.oil)]
    if not player.actions and any(map(state.can_produce, state.held_by(colour))):
        yield [moves.Produce(player=colour)]
    yield from ([moves.Cash(player=colour, column=column)] for column in state.columns)
    yield [moves.Produce(player=colour)]


def _board(state: State) -> Iterator[Text]:
    if _yours("action", "move")(state):
        yield say("Your cash: {amount}.", amount=components.dollars(state.players[YOU].money))


def _task(id: str, due: Callable[[State], object], topic: str) -> Lesson[State]:
    return Lesson(id, due, topic, task=True)


def _last_turn(state: State) -> bool:
    return state.turn == state.last_turn


def _yours(*kinds: str) -> Callable[[State], bool]:
    return lambda state: any((YOU, kind) in turns.due(state) for kind in kinds)


def _acting(turn: int, *, first: bool = False) -> Callable[[State], bool]:
    def due(state: State) -> bool:
        too_late = first and state.players[YOU].actions
        return _yours("action")(state) and state.turn == turn and not too_late

    return due


def _yet_to_invade(state: State) -> bool:
    waiting = state.players[YOU].border_troops and TARGET not in state.regions
    return bool(waiting) and _acting(_INVADE)(state)


def _yet_to_march(state: State) -> bool:
    you = state.players[YOU]
    return bool(you.border_troops or you.border_logistics) and _yours("move")(state)


def _yet_to_sell(state: State) -> bool:
    return bool(state.players[YOU].oil) and _acting(_SELL, first=True)(state)


def _may_bomb(state: State) -> bool:
    return _yours("rebels")(state) and _last_turn(state) and state.players[YOU].rebels_inside


PRACTICE = Practice[State](
    YOU,
    setup=Setup(order=(YOU, BLUE, GREEN), box_facts=_made_up_box()),
    opening=_OPENING,
    others=_others,
    board=_board,
    # Of the tasks that are due, the first is shown.
    lessons=(
        Lesson("try_welcome", lambda _: True),
        Lesson("goal", lambda _: True, "final_count"),
        Lesson("oil", lambda _: True, "production"),
        Lesson("try_collecting", lambda state: state.stage is Stage.PACIFISM, "collection"),
        Lesson("government", _acting(_BUILD), "government"),
        Lesson("buildings", lambda s: _acting(_BUILD)(s) and s.players[YOU].actions, "buildings"),
        Lesson("share_out", lambda s: _acting(_SELL)(s) and s.players[YOU].actions, "share_out"),
        _task("try_done", lambda state: state.over, "final_count"),
        _task("try_invading", _yet_to_invade, "moves"),
        _task("try_marching", _yet_to_march, "moves"),
        _task("try_halting", _yours("move"), "moves"),
        _task("try_producing", _acting(_INVADE), "production"),
        _task("try_supplying", _acting(_BUILD, first=True), "purchases"),
        _task("try_building", _acting(_BUILD), "buildings"),
        _task("try_selling", _yet_to_sell, "selling"),
        _task("try_media", _acting(_SELL, first=True), "pacifism"),
        _task("try_contracts", _acting(_SELL), "developments"),
        _task("try_battle", lambda state: state.stage is Stage.BATTLES, "battles"),
        _task("try_bomb", _may_bomb, "attacks"),
        _task("try_rebels", _yours("rebels"), "rebels"),
        _task("try_watching", lambda state: state.stage in (Stage.ACTIONS, Stage.REBELS), "turn"),
        _task("try_checks", lambda _: True, "pacifism"),
    ),
)
