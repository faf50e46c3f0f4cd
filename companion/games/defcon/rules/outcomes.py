"""What the end of an attack does to the table."""

from dataclasses import replace

from companion.engine.errors import Impossible
from companion.engine.text import Text, say, say_n
from companion.games.defcon.components import Card
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import Target
from companion.games.defcon.rules import aggression, land, turns
from companion.games.defcon.state import Attack, Outcome


def carry_on(ledger: Ledger, attack: Attack) -> None:
    """Keeps a battle open while there are dice to roll."""
    if attack.fight and (outcome := attack.fight.outcome):
        conclude(ledger, attack, outcome)
    else:
        ledger.set(attack=attack)


def conclude(ledger: Ledger, attack: Attack, outcome: Outcome) -> None:
    attack = replace(attack, outcome=outcome, follows=None)
    if attack.target:
        left = attack.fight.attackers if attack.fight else attack.sent
        if outcome is Outcome.TAKEN:
            _conquer(ledger, attack, attack.target)
            left = None if left is None else left - 1
        ledger.add_forces(attack.power, board=-(left or 0), transit=left or 0)
        counted = attack.fight or ledger.state.options.track_forces
        most = left
        if left is None and attack.most_spare is not None:
            most = max(0, attack.most_spare - 1)
        attack = replace(attack, spare=left if counted else None, most_spare=most)
    elif attack.fight and outcome is Outcome.RETREATED:
        ledger.add(attack.power, retreated_fleets=attack.fight.attackers)
    if attack.fight:
        ledger.note(verdict(attack), on_board=True)
    ledger.set(attack=attack)
    if attack.chained:
        turns.end_link(ledger)
    else:
        turns.end_action(ledger, attack.power)


def call_off(ledger: Ledger, battle: Attack) -> None:
    """A land battle stopped before any dice: it is as if the troops had never left."""
    troops, origin = battle.sent or 0, "transit" if battle.chained else "barracks"
    ledger.add_forces(battle.power, board=-troops, **{origin: troops})
    if battle.charged:
        aggression.excuse(ledger, battle.power, Card.CASUS_BELLI)
    ledger.set(attack=battle.follows)
    text = say("The attack is called off, and those troops may attack another power instead.")
    ledger.note(text, on_board=True)
    if battle.chained:
        turns.end_link(ledger)


def verdict(attack: Attack) -> Text:
    """How a finished battle leaves the board."""
    power, left = attack.power.label, attack.fight.attackers if attack.fight else 0
    match attack.outcome, attack.at_sea:
        case Outcome.TAKEN, True:
            return say("{power} wins the sea zone.", power=power)
        case Outcome.TAKEN, False if not attack.fight or left == 1:
            return say("{power} takes the territory.", power=power)
        case Outcome.TAKEN, False:
            return say_n(
                "{power} takes the territory: one troop stays, and {n} may attack again.",
                "{power} takes the territory: one troop stays, and {n} more may attack again.",
                left - 1,
                power=power,
            )
        case Outcome.BOTH_DESTROYED, True:
            return say("Every fleet is sunk: the sea zone is empty.")
        case Outcome.BOTH_DESTROYED, False:
            return say("Both sides are destroyed: the defender keeps the land, with a token.")
        case Outcome.RETREATED, True:
            return say("The fleets withdraw, and cannot attack again in this round.")
        case Outcome.RETREATED, False:
            return say_n("{n} troop goes to transit.", "{n} troops go to transit.", left)
    return say("The attack fails.")


def _conquer(ledger: Ledger, attack: Attack, target: Target) -> None:
    try:
        target = land.locate(ledger.state, target)
    except Impossible:
        # A correction or an overruled card took it away in mid-battle.
        ledger.note(say("That territory has changed hands since: match the board."))
        return
    land.hand_over(ledger, target, attack.power)
    if attack.fight and attack.fight.fort:
        ledger.add_forces(target.holder, forts=-1)
        ledger.note(say("The fortification goes back to the reserve."), on_board=True)
    if target.power:
        won = (attack.power, target.power)
        ledger.set(conquests=(*(pair for pair in ledger.state.conquests if pair != won), won))
