"""The order of play: what is open now, and what follows by itself."""

from companion.engine.game import Prompt
from companion.engine.text import joined, say
from companion.games.one_more_barrel import box, components
from companion.games.one_more_barrel.components import (
    Phase,
    Stage,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import EndGame, NextTurn
from companion.games.one_more_barrel.rules import (
    actions,
    battles,
    collection,
    government,
    oil,
    price,
    support,
)
from companion.games.one_more_barrel.state import State


def missing_facts(state: State) -> list[str]:
    """The box facts that play is waiting for."""
    wanted = [f"contracts.{player.contracts}" for player in state.players.values()]
    wanted.append(f"crash.{state.crash_die}" if state.crash_die else f"price.{state.price_space}")
    if state.battle:
        wanted += battles.cells(state, state.battle)
    if state.stage is Stage.PRICE:
        wanted.append(price.market_key(state))
    return [key for key in dict.fromkeys(wanted) if box.known(state.box, key) is None]


def interruption(state: State) -> Prompt | None:
    """What must be answered before play goes on."""
    if keys := missing_facts(state):
        return Prompt(None, "box_facts", tuple(keys))
    if state.unreinforced:
        return Prompt(None, "reinforce", state.unreinforced)
    if state.damage:
        return Prompt(state.damage.owner, "repair", (True, False))
    return None


def holds_up_support(state: State) -> bool:
    """Support belongs to the attacking move, so it need not wait for the local army's die."""
    urgent = interruption(state)
    return urgent is not None and urgent.kind != "reinforce"


def prompts(state: State) -> list[Prompt]:
    """The first is what the table is waiting for; any others are optional."""
    if state.over:
        return []
    helping = [
        Prompt(ally, "support", tuple(support.calls(state, ally)))
        for ally in support.supporters(state)
    ]
    if urgent := interruption(state):
        return [urgent] if holds_up_support(state) else [urgent, *helping]
    sellers = [colour for colour in oil.may_sell(state) if state.players[colour].oil]
    return [
        *_due(state),
        *(Prompt(colour, "sell") for colour in sellers),
        *helping,
        *(Prompt(colour, "trade") for colour in state.order),
    ]


def _due(state: State) -> list[Prompt]:
    match state.stage:
        case Stage.SETUP:
            return [Prompt(colour, "muster") for colour in state.waiting]
        case Stage.ACTIONS if state.moves_left:
            return [Prompt(state.last_actor, "move")]
        case Stage.ACTIONS:
            return [Prompt(state.to_act, "action", tuple(actions.open_spaces(state)))]
        case Stage.BATTLES:
            return [Prompt(None, "battle", tuple(state.unfought))]
        case Stage.REBELS:
            return [Prompt(state.waiting[0], "rebels")]
        case Stage.PACIFISM:
            return [Prompt(None, "check_pacifism")]
        case Stage.FINES:
            return [Prompt(c, "pay_fine") for c in state.order if state.players[c].owes]
        case Stage.PRICE:
            return [Prompt(None, "set_price")]
        case Stage.COLLECTION:
            return [Prompt(colour, "collect") for colour in state.waiting]
    return [Prompt(None, "next_turn")]


def settle(ledger: Ledger) -> None:
    """Plays on as far as nobody has anything to decide."""
    if ledger.state.over:
        return
    _resume(ledger)
    while not interruption(ledger.state) and (stage := _following(ledger)):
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


def _following(ledger: Ledger) -> Stage | None:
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
    state = ledger.state
    if state.turn == state.last_turn:
        ledger.enter(Stage.OVER)
        ledger.note(say("The last turn is over: on to the final count"))
        return
    order = actions.next_order(state)
    names = joined(map(state.name, order), ", ")
    ledger.note(say("Order of play: {players}", players=names), on_board=order != state.order)
    ledger.changed(say("Turn marker"), say("turn"), state.turn, state.turn + 1)
    for colour in order:
        ledger.set_player(colour, actions=0, taxed=False, developed=(), owes=0)
    nobody: frozenset[str] = frozenset()
    ledger.set(order=order, turn=state.turn + 1, taken={}, sellers=nobody, fought=nobody)
    ledger.set(last_actor=None, moves_left=0, attacked=nobody, supported=frozenset())
    ledger.enter(Stage.ACTIONS)
    if ledger.state.phase is not state.phase:
        ledger.note(say("A new phase begins: {phase}", phase=components.PHASES[ledger.state.phase]))


def end_game(ledger: Ledger, move: EndGame) -> None:
    ledger.set(cut_short=True)
    ledger.enter(Stage.OVER)
