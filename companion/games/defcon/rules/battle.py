"""A battle exchange by exchange, and what is settled once an attack is over."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.consequences import Changed
from companion.engine.errors import Impossible, Objection
from companion.engine.text import say, say_n
from companion.games.defcon.box import count_hits
from companion.games.defcon.components import Card, Item, Power
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import MOST, Exchange, Garrison, Losses, Retreat
from companion.games.defcon.rules import attacks, outcomes, supplies
from companion.games.defcon.state import Attack, Fight, Outcome, State


def current(state: State, power: Power | None = None) -> tuple[Attack, Fight]:
    battle = state.battle
    if battle is None or battle.fight is None:
        raise Impossible(say("No battle is being fought."))
    if power not in (None, battle.power):
        raise Impossible(say("The attacker in this battle is {power}.", power=battle.power.label))
    return battle, battle.fight


def check_exchange(state: State, move: Exchange) -> Iterator[Objection]:
    _, fight = current(state)
    for dice, hits, faces in (
        (fight.attack_dice, move.attacker_hits, move.attacker_faces),
        (0 if move.declined else fight.defence_dice, move.defender_hits, move.defender_faces),
    ):
        if hits > dice:
            text = say_n(
                "{n} die cannot give {hits} hits.",
                "{n} dice cannot give {hits} hits.",
                dice,
                hits=hits,
            )
            yield Objection("too_many_hits", text, "battle")
        elif faces and len(faces) != dice:
            text = say("Dice rolled: {rolled}. Dice due: {due}.", rolled=len(faces), due=dice)
            yield Objection("wrong_dice", text, "battle")
        elif faces and state.hit_faces and hits != count_hits(faces, state.hit_faces):
            yield Objection("wrong_hits", say("The hits are not what the dice show."), "dice")
    if move.declined and fight.defenders:
        text = say("Only an empty territory’s roll is optional.")
        yield Objection("must_roll", text, "empty_territory")


def exchange(ledger: Ledger, move: Exchange) -> None:
    battle, before = current(ledger.state, move.power)
    fight = before.after(move.attacker_hits, move.defender_hits)
    lost, killed = before.attackers - fight.attackers, before.defenders - fight.defenders
    _remove(ledger, battle, lost, killed)
    for side, track, was, now in (
        (battle.power, say("attackers"), before.attackers, fight.attackers),
        (battle.defender, say("defenders"), before.defenders, fight.defenders),
    ):
        if was != now:
            ledger.consequences.append(Changed(side.label, track, was, now, on_board=True))
    lost += battle.lost
    rolled = replace(battle, fight=fight, lost=lost, last_exchange=move, earlier=before)
    outcomes.carry_on(ledger, rolled)


def may_retreat(state: State) -> bool:
    return bool(state.battle and state.battle.fight and state.battle.fight.exchanges)


def check_retreat(state: State, _: Retreat) -> Iterator[Objection]:
    if not may_retreat(state):
        yield Objection("too_soon", say("A retreat comes only after a roll."), "retreat")


def retreat(ledger: Ledger, move: Retreat) -> None:
    outcomes.conclude(ledger, current(ledger.state, move.power)[0], Outcome.RETREATED)


def suggested_losses(state: State) -> Losses | None:
    """A first guess, while an attack recorded by result still awaits its losses."""
    attack = state.attack
    if attack is None or not attack.losses_due:
        return None
    if attack.outcome is Outcome.TAKEN:
        victim = _victim(attack)
        forces = state.powers[victim].forces if victim else None
        board = forces.board if forces else 0
        garrison = min(board, 1 if state.held(attack.defender) else MOST)
        return Losses(power=attack.power, defenders=garrison)
    return Losses(power=attack.power, attackers=min(MOST, attack.sent or 0))


def may_raze(attack: Attack) -> bool:
    """Only a conquest destroys a fortification."""
    return attack.outcome is Outcome.TAKEN and not attack.at_sea


def check_losses(state: State, move: Losses) -> Iterator[Objection]:
    attack = _unsettled(state, move.power)
    victim = _victim(attack)
    if attack.at_sea and victim:
        yield from supplies.owns(state, move.power, Item.FLEET, move.attackers, "naval_attack")
        yield from supplies.owns(state, victim, Item.FLEET, move.defenders, "naval_attack")
        return
    if move.attackers > (most := _most_losses(attack)):
        text = say("The attack can have cost {troops} at most.", troops=Item.TROOP.counted(most))
        yield Objection("too_many_losses", text, "track_forces")
    elif Card.DUNKIRK in attack.cards and 0 < move.attackers < most:
        text = say("A retreat does not count as a failed attack.")
        yield Objection("retreated", text, Card.DUNKIRK.topic)
    yield from supplies.check_losses(state, victim, move.defenders, move.fort)
    if victim and attack.outcome is Outcome.TAKEN and not state.held(victim):
        yield from supplies.none_left_behind(state, victim, move.defenders)


def record_losses(ledger: Ledger, move: Losses) -> None:
    attack = _unsettled(ledger.state, move.power)
    if attack.at_sea:
        _remove(ledger, attack, move.attackers, move.defenders)
        ledger.set(attack=replace(attack, losses_due=False))
        return
    lost = 0 if Card.DUNKIRK in attack.cards else min(move.attackers, _most_losses(attack))
    spare = max(0, (attack.spare or 0) - lost)
    in_transit = (attack.spare or 0) - spare
    ledger.add_forces(attack.power, transit=-in_transit, board=in_transit - lost)
    inferred = ledger.state.version.infers_forts and _fort_without_land(
        ledger.state, _victim(attack)
    )
    razed = (move.fort or inferred) and may_raze(attack)
    ledger.add_forces(attack.defender, board=-move.defenders, forts=-razed)
    ledger.set(attack=replace(attack, lost=lost, spare=spare, losses_due=False))


def may_stay(state: State) -> int:
    """The survivors that may still join the garrison of the conquest."""
    attack = attacks.fresh_conquest(state)
    return (attack.spare or 0) if attack else 0


def check_garrison(state: State, _: Garrison) -> Iterator[Objection]:
    if attacks.fresh_conquest(state) is None:
        text = say("Survivors stay only in their own turn, on a conquest that is still theirs.")
        yield Objection("no_garrison", text, "land_attack")


def garrison(ledger: Ledger, move: Garrison) -> None:
    attack = ledger.state.attack
    if attack is None or attack.power is not move.power or attack.outcome is not Outcome.TAKEN:
        raise Impossible(say("{power} has not just taken a territory.", power=move.power.label))
    spare = attack.spare or 0
    if move.troops and not spare:
        raise Impossible(say("No survivor is left to stay."))
    if move.troops > spare:
        raise Impossible(
            say("Only survivors may stay, and that is {troops}.", troops=Item.TROOP.counted(spare))
        )
    ledger.add_forces(move.power, transit=-move.troops, board=move.troops)
    ledger.set(attack=replace(attack, spare=attack.spare and spare - move.troops))


def _remove(ledger: Ledger, attack: Attack, attackers: int, defenders: int) -> None:
    if attack.at_sea:
        ledger.add_forces(attack.power, fleets=-attackers)
        ledger.sink(attack.defender, defenders)
    else:
        ledger.add_forces(attack.power, board=-attackers)
        ledger.add_forces(attack.defender, board=-defenders)


def _fort_without_land(state: State, victim: Power | None) -> bool:
    forces = state.powers[victim].forces if victim else None
    return bool(victim and forces and forces.forts > state.held(victim))


def _victim(attack: Attack) -> Power | None:
    return attack.defender if isinstance(attack.defender, Power) else None


def _most_losses(attack: Attack) -> int:
    """A conquest leaves at least one troop alive."""
    return (attack.sent or 0) - (attack.outcome is Outcome.TAKEN)


def _unsettled(state: State, power: Power) -> Attack:
    attack = state.attack
    if attack is None or attack.power is not power or not attack.losses_due:
        raise Impossible(say("No attack by {power} awaits its losses.", power=power.label))
    return attack
