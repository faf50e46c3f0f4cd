"""What the end of an attack does to the table."""

from dataclasses import replace

from companion.engine.errors import Impossible
from companion.engine.text import Text, say, say_n
from companion.games.defcon import land, turns
from companion.games.defcon.draft import Draft
from companion.games.defcon.fight import Outcome
from companion.games.defcon.moves import Target
from companion.games.defcon.state import Attack


def carry_on(draft: Draft, attack: Attack) -> None:
    """Keeps a battle open while there are dice to roll."""
    if attack.fight and (outcome := attack.fight.outcome):
        conclude(draft, attack, outcome)
    else:
        draft.set(attack=attack)


def conclude(draft: Draft, attack: Attack, outcome: Outcome) -> None:
    attack = replace(attack, outcome=outcome)
    if attack.target:
        left = attack.fight.attackers if attack.fight else attack.sent
        if outcome is Outcome.TAKEN:
            _conquer(draft, attack, attack.target)
            left = None if left is None else left - 1
        draft.add_forces(attack.power, board=-(left or 0), transit=left or 0)
        counted = attack.fight or draft.state.options.track_forces
        attack = replace(attack, spare=left if counted else None)
    if attack.fight:
        draft.note(verdict(attack), on_board=True)
    draft.set(attack=attack)
    if not attack.chained:
        turns.end_action(draft, attack.power)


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


def _conquer(draft: Draft, attack: Attack, target: Target) -> None:
    try:
        target = land.locate(draft.state, target)
    except Impossible:
        # A correction or an overruled card took it away in mid-battle.
        draft.note(say("That territory has changed hands since: match the board."))
        return
    land.hand_over(draft, target, attack.power)
    if attack.fight and attack.fight.fort:
        draft.add_forces(target.holder, forts=-1)
        draft.note(say("The fortification goes back to the reserve."), on_board=True)
    if target.power:
        won = (attack.power, target.power)
        draft.set(conquests=(*(pair for pair in draft.state.conquests if pair != won), won))
