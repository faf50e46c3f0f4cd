"""The third check: troops against the media limit, then the fines."""

from decimal import Decimal
from math import ceil

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import (
    Colour,
    Stage,
    fine,
    media_limit,
    pacifism_shift,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import CheckPacifism, PayFine
from companion.games.one_more_barrel.rules import oil
from companion.games.one_more_barrel.state import State


def check_pacifism(ledger: Ledger, move: CheckPacifism) -> None:
    ledger.expect(Stage.PACIFISM)
    ledger.enter(Stage.FINES)
    ledger.close_action()
    for colour in ledger.state.order:
        weigh_army(ledger, colour)
        _levy(ledger, colour)


def weigh_army(ledger: Ledger, colour: Colour) -> None:
    troops, media = ledger.state.troops(colour), ledger.state.players[colour].media
    cause = say("troops {troops}, limit {limit}", troops=troops, limit=media_limit(media))
    ledger.shift(colour, "pacifism", pacifism_shift(troops, media), cause)


def _levy(ledger: Ledger, colour: Colour) -> None:
    state = ledger.state
    player = state.players[colour]
    owed = fine(player.pacifism)
    if not owed or player.can_pay(owed):
        ledger.pay(colour, owed, say("pacifism fine"))
    elif state.troops(colour) or state.barrels(colour):
        ledger.set_player(colour, owes=owed)
        name, amount = state.name(colour), components.dollars(owed)
        ledger.note(say("{player} must raise a fine of {amount}", player=name, amount=amount))
    else:
        ledger.forfeit_cash(colour)


def shortfall(state: State, colour: Colour) -> Decimal:
    """What all the player's cash and oil leave unpaid of a fine that has fallen due."""
    player = state.players[colour]
    raised = max(Decimal(0), player.money) + state.barrels(colour) * state.price
    return max(Decimal(0), player.owes - raised)


def barrels_needed(state: State, colour: Colour, troops: int) -> int:
    """The sale that covers what cash and that many troops leave of the fine, oil allowing."""
    player = state.players[colour]
    short = max(Decimal(0), player.owes - troops - max(Decimal(0), player.money))
    return min(state.barrels(colour), ceil(short / state.price) if state.price else 0)


def troops_needed(state: State, colour: Colour) -> dict[str, int]:
    """The fewest troops to remove once all oil is sold, from the border first."""
    short, found = ceil(shortfall(state, colour)), {}
    for place, count in state.garrisons(colour).items():
        found[place] = min(count, short)
        short -= found[place]
    return found


def pay_fine(ledger: Ledger, move: PayFine) -> None:
    state, colour = ledger.state, move.player
    owed, troops = state.player(colour).owes, sum(move.troops.values())
    if not owed:
        raise Impossible(say("{player} owes no fine.", player=state.name(colour)))
    if (troops or move.barrels) and state.players[colour].can_pay(owed):
        reason = say("Oil and troops pay a fine only when cash does not cover it.")
        ledger.object("has_the_cash", "fines", reason)
    elif troops > owed or move.barrels > barrels_needed(state, colour, troops):
        ledger.object("overpaid", "fines", say("That is more than the fine calls for."))
    ledger.set_player(colour, owes=0)
    if move.barrels:
        ledger.give_up_oil(colour, move.barrels)
        ledger.earn(colour, move.barrels * state.price)
        oil.count_as_seller(ledger, colour)
    for place, count in move.troops.items():
        ledger.pull_out(colour, place, count)
    after, rest = ledger.state, max(0, owed - troops)
    if after.players[colour].money >= rest or not rest:
        ledger.pay(colour, rest, say("pacifism fine"))
        return
    if after.troops(colour) or (after.barrels(colour) and after.price):
        ledger.object("fine_unpaid", "fines", say("That does not cover the fine."))
    ledger.forfeit_cash(colour)
