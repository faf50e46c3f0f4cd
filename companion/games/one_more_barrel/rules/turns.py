"""The order of play: what is open now, and what follows by itself."""

from typing import NamedTuple

from companion.engine.text import joined, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import Colour, Phase, Stage
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import EndGame, NextTurn
from companion.games.one_more_barrel.rules import actions, battles, collection, government, price
from companion.games.one_more_barrel.state import State


class Due(NamedTuple):
    """What the table is waiting for."""

    seat: Colour | None
    kind: str


def missing_facts(state: State) -> list[str]:
    """The box facts that play is waiting for."""
    wanted = [f"contracts.{p.contracts}" for p in state.players.values() if not state.light]
    wanted.append(f"crash.{state.crash_die}" if state.crash_die else f"price.{state.price_space}")
    if state.battle:
        wanted += battles.cells(state, state.battle)
    if state.stage is Stage.PRICE:
        wanted.append(price.market_key(state))
    return [key for key in dict.fromkeys(wanted) if box.known(state.box, key) is None]


def interruption(state: State) -> Due | None:
    """What must be answered before play goes on."""
    if missing_facts(state):
        return Due(None, "box_facts")
    if state.unreinforced:
        return Due(None, "reinforce")
    return Due(state.damage.owner, "repair") if state.damage else None


def holds_up_support(state: State) -> bool:
    """Support belongs to the attacking move, so it need not wait for the local army's die."""
    urgent = interruption(state)
    return urgent is not None and urgent.kind != "reinforce"


def due(state: State) -> list[Due]:
    """In order of play; empty once the game is over."""
    if state.over:
        return []
    if urgent := interruption(state):
        return [urgent]
    match state.stage:
        case Stage.SETUP:
            return [Due(colour, "muster") for colour in state.waiting]
        case Stage.ACTIONS if state.light:
            return [Due(None, "checks")]
        case Stage.ACTIONS if state.moves_left:
            return [Due(state.last_actor, "move")]
        case Stage.ACTIONS:
            return [Due(state.to_act, "action")]
        case Stage.REBELS:
            return [Due(state.waiting[0], "rebels")]
        case Stage.FINES:
            return [Due(c, "pay_fine") for c in state.order if state.players[c].owes]
        case Stage.COLLECTION:
            return [Due(colour, "collect") for colour in state.waiting]
    return [Due(None, _OF_THE_TABLE.get(state.stage, "next_turn"))]


_OF_THE_TABLE = {
    Stage.BATTLES: "battle",
    Stage.PACIFISM: "check_pacifism",
    Stage.PRICE: "set_price",
    Stage.COUNT: "final_count",
}


def settle(ledger: Ledger) -> None:
    """Plays on as far as nobody has anything to decide."""
    if ledger.state.over:
        return
    _resume(ledger)
    if ledger.state.light:
        return
    while not interruption(ledger.state) and (stage := _finish_stage(ledger)):
        ledger.enter(stage)


def _resume(ledger: Ledger) -> None:
    """Finishes what was waiting for a box fact, and drops what a correction has made void."""
    state = ledger.state
    if (battle := state.battle) and not state.region(battle.region).in_conflict:
        ledger.set(battle=None)
    elif battle and all(key in state.box for key in battles.cells(state, battle)):
        ledger.set(battle=None)
        battles.fight(ledger, battle)
    if state.crash_die and f"crash.{state.crash_die}" in state.box:
        ledger.set(crash_die=None)
        price.crash(ledger, state.crash_die)
    if (damage := state.damage) and damage.building not in state.region(damage.region).buildings:
        ledger.set(damage=None)


def _finish_stage(ledger: Ledger) -> Stage | None:
    """Plays what needs no decision in this stage. Returns the next, once this one is finished."""
    state = ledger.state
    match state.stage:
        case Stage.SETUP if not state.waiting:
            return Stage.ACTIONS
        case Stage.ACTIONS if state.to_act is None and not state.moves_left:
            return Stage.BATTLES
        case Stage.BATTLES if not state.unfought:
            return Stage.PACIFISM if state.phase is Phase.INVASION else Stage.REBELS
        case Stage.REBELS if not state.waiting:
            return Stage.PACIFISM
        case Stage.FINES if not any(player.owes for player in state.players.values()):
            return Stage.PRICE
        case Stage.PRODUCTION:
            if state.phase is Phase.GOVERNMENT:
                government.produce_for_government(ledger)
            return Stage.COLLECTION
        case Stage.COLLECTION:
            for colour in state.waiting:
                if (barrels := collection.obvious_collection(ledger.state, colour)) is not None:
                    collection.gather(ledger, colour, barrels)
            return None if ledger.state.waiting else Stage.ORDER
    return None


def next_turn(ledger: Ledger, move: NextTurn) -> None:
    ledger.expect(Stage.ORDER)
    turn_over(ledger, actions.next_order(ledger.state))


def turn_over(ledger: Ledger, order: tuple[Colour, ...]) -> None:
    state = ledger.state
    if state.turn == state.last_turn:
        ledger.enter(Stage.COUNT if state.light else Stage.OVER)
        ledger.note(say("The last turn is over: on to the final count"))
        return
    orders = (joined(map(state.name, each), ", ") for each in (state.order, order))
    was, now = (say("Order of play: {players}", players=names) for names in orders)
    ledger.note(now, on_board=order != state.order, opposite=was)
    ledger.changed(say("Turn marker"), say("turn"), state.turn, state.turn + 1)
    for colour in order:
        ledger.set_player(colour, actions=0, taxed=False, developed=(), owes=0, lost_uncounted=0)
    ledger.set(order=order, turn=state.turn + 1, taken={}, sellers=frozenset(), fought=frozenset())
    ledger.close_action()
    ledger.enter(Stage.ACTIONS)
    if ledger.state.phase is not state.phase:
        ledger.note(say("A new phase begins: {phase}", phase=components.PHASES[ledger.state.phase]))


def end_game(ledger: Ledger, move: EndGame) -> None:
    ledger.set(cut_short=True)
    ledger.enter(Stage.OVER)
