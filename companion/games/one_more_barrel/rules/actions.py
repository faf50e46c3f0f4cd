"""Taking an action space, and the actions that need no map."""

from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import (
    TAX,
    Action,
    Colour,
    Phase,
    Stage,
    speech_relief,
    surcharge,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Cash, Media, Speech, Tax, TurnOrder
from companion.games.one_more_barrel.state import State


def open_spaces(state: State) -> list[tuple[Action, int]]:
    return [
        (action, column)
        for action in Action
        for column in state.columns
        if (action, column) not in state.taken and not is_blank(state, action, column)
    ]


def is_blank(state: State, action: Action, column: int) -> bool:
    return box.known(state.box, box.space_keys(action, column)[0]) == 0


def next_order(state: State) -> tuple[Colour, ...]:
    """Those who took a space get its place; the others close up in their present order."""
    claims: dict[Colour, int] = {}
    for (action, column), colour in sorted(state.taken.items()):
        if action is Action.ORDER:
            claims.setdefault(colour, column)
    order = [colour for colour in state.order if colour not in claims]
    for colour, column in claims.items():
        order.insert(column - 1, colour)
    return tuple(order)


def act(ledger: Ledger, colour: Colour) -> None:
    """Spends one of the player's two actions."""
    state = ledger.state
    actions = state.player(colour).actions
    due = state.last_actor if state.moves_left else state.to_act
    if ledger.expect(Stage.ACTIONS) and due and (due is not colour or state.moves_left):
        if state.moves_left:
            reason = say("{player} still has moves to make or give up.", player=state.name(due))
        else:
            reason = say("It is for {player} to act.", player=state.name(due))
        ledger.object("out_of_turn", "actions", reason)
    ledger.set_player(colour, actions=actions + 1)
    ledger.close_action()
    ledger.set(last_actor=colour)


def take(ledger: Ledger, colour: Colour, action: Action, column: int) -> int:
    """Closes a space, and returns its size."""
    state = ledger.state
    size = box.figure(state.box, box.space_keys(action, column)[0])
    act(ledger, colour)
    if column not in state.columns or not size:
        ledger.object("no_such_space", "actions", say("That space is not in use in this game."))
    elif taker := state.taken.get((action, column)):
        reason = say("{player} has already taken that space.", player=state.name(taker))
        ledger.object("space_taken", "actions", reason)
    ledger.set(taken={**state.taken, (action, column): colour})
    return size


def within(ledger: Ledger, used: int, size: int, rule: str) -> None:
    if used > size:
        reason = say("That space allows {size}, not {used}.", size=size, used=used)
        ledger.object("beyond_space", rule, reason)


def media(ledger: Ledger, move: Media) -> None:
    within(ledger, move.points, take(ledger, move.player, Action.MEDIA, move.column), "media")
    ledger.pay(move.player, surcharge(move.points), say("media"))
    ledger.shift(move.player, "media", move.points)


def cash(ledger: Ledger, move: Cash) -> None:
    ledger.earn(move.player, take(ledger, move.player, Action.CASH, move.column))


def turn_order(ledger: Ledger, move: TurnOrder) -> None:
    take(ledger, move.player, Action.ORDER, move.column)
    place, name = next_order(ledger.state).index(move.player) + 1, ledger.state.name(move.player)
    ledger.note(say("{player} will be number {n} in next turn’s order", player=name, n=place))


def _take_tax_space(ledger: Ledger, colour: Colour) -> None:
    act(ledger, colour)
    if ledger.state.players[colour].taxed:
        reason = say("The new tax space can be taken only once a turn by each player.")
        ledger.object("taxed_twice", "tax", reason)
    ledger.set_player(colour, taxed=True)


def tax(ledger: Ledger, move: Tax) -> None:
    _take_tax_space(ledger, move.player)
    ledger.earn(move.player, TAX)
    ledger.shift(move.player, "pacifism", 1)


def speech(ledger: Ledger, move: Speech) -> None:
    if not ledger.state.light:
        _take_tax_space(ledger, move.player)
    player = ledger.state.player(move.player)
    if player.spoken:
        ledger.object("second_speech", "speech", say("Each player has only one speech a game."))
    if ledger.state.phase is Phase.GOVERNMENT:
        reason = say("There are no speeches under the provisional government.")
        ledger.object("late_speech", "speech", reason)
    if not player.pacifism:
        ledger.advice.append(say("Pacifism is at 0, so the speech would be wasted."))
    ledger.set_player(move.player, spoken=True)
    ledger.shift(move.player, "pacifism", -speech_relief(player.pacifism))


def must_hold(ledger: Ledger, colour: Colour, region: str, rule: str) -> None:
    if ledger.state.region(region).holder is not colour:
        name = ledger.state.name(colour)
        reason = say("{player} does not hold {region}.", player=name, region=region)
        ledger.object("not_held", rule, reason)
