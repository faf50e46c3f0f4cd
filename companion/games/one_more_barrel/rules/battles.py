"""Battles against the local army: one roll for each conflict, each turn."""

from collections import Counter
from fractions import Fraction

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import ROLLS, Stage, ratio, reinforcements
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Battle, Reinforce
from companion.games.one_more_barrel.state import Region, State


def ratio_in(region: Region) -> tuple[int, int]:
    return ratio(region.army, region.local_army or 1)


def cells(state: State, battle: Battle) -> tuple[str, str]:
    return cells_at(ratio_in(state.region(battle.region)), battle.player_die, battle.local_die)


def cells_at(strengths: tuple[int, int], black: int, white: int) -> tuple[str, str]:
    """Each side reads its own die at the ratio as that side sees it."""
    ours, theirs = strengths
    return box.battle_key((ours, theirs), black), box.battle_key((theirs, ours), white)


def survivors(
    facts: box.Box, troops: int, local_army: int, roll: tuple[int, int]
) -> tuple[int, int] | None:
    """The troops and the locals that a roll leaves, if its cells of the table are known."""
    keys = cells_at(ratio(troops, local_army), *roll)
    if not all(key in facts for key in keys):
        return None
    dealt, suffered = (box.figure(facts, key) for key in keys)
    return max(0, troops - suffered), max(0, local_army - dealt)


def odds(facts: box.Box, troops: int, local_army: int) -> dict[tuple[int, int], Fraction] | None:
    """The chance of each count of survivors after one battle."""
    left = Counter(survivors(facts, troops, local_army, roll) for roll in ROLLS)
    return None if None in left else {end: Fraction(n, 36) for end, n in left.items() if end}


def tell_damage(ledger: Ledger, strengths: tuple[int, int], dealt: int, suffered: int) -> None:
    ledger.note(
        say(
            "At {ratio} the players deal {dealt} damage and the local army {suffered}",
            ratio="{}:{}".format(*strengths),
            dealt=dealt,
            suffered=suffered,
        )
    )


def reinforce(ledger: Ledger, move: Reinforce) -> None:
    waiting = ledger.state.unreinforced
    if move.region not in waiting:
        raise Impossible(say("No reinforcements are due in {region}.", region=move.region))
    ledger.set(unreinforced=tuple(name for name in waiting if name != move.region))
    if not reinforcements(move.die):
        ledger.note(say("No reinforcements come"))
    ledger.stock(move.region, "local_army", reinforcements(move.die))


def battle(ledger: Ledger, move: Battle) -> None:
    """Keeps the dice. The battle is fought once its two cells of the table are known."""
    state = ledger.state
    region = state.region(move.region)
    if not region.in_conflict:
        raise Impossible(say("There is no conflict in {region}.", region=move.region))
    if state.battle:
        raise Impossible(say("Finish the battle in {region} first.", region=state.battle.region))
    if any(not region.troops_of(c) for c in (*move.losses, move.victor) if c):
        raise Impossible(say("Only players with troops in the battle can share in it."))
    if ledger.expect(Stage.BATTLES) and move.region in state.fought:
        ledger.object("fought_twice", "battles", say("Each conflict has one battle a turn."))
    ledger.set(battle=move, fought=state.fought | {move.region})
    ledger.close_action()


def fight(ledger: Ledger, move: Battle) -> None:
    state, name = ledger.state, move.region
    region = state.region(name)
    dealt, suffered = (box.figure(state.box, key) for key in cells(state, move))
    tell_damage(ledger, ratio_in(region), dealt, suffered)
    ledger.stock(name, "local_army", -min(dealt, region.local_army or 0))
    arrivals = [colour for colour, _ in region.troops]
    for colour in dict.fromkeys((*move.losses, *arrivals)):
        lost = min(suffered, region.troops_of(colour))
        suffered -= lost
        ledger.station(colour, name, -lost)
        ledger.shift(colour, "pacifism", lost, say("losses"))
    after = ledger.state.region(name)
    if after.in_conflict:
        ledger.note(say("The conflict in {region} goes on next turn", region=name))
    elif after.troops:
        ledger.hand_over(name, move.victor or arrivals[0])
    elif after.local_army:
        ledger.note(say("The local army keeps {region}", region=name))
        ledger.stock(name, "logistics", -after.logistics)
    else:
        ledger.note(say("Both sides are destroyed; the logistics stay"))
        ledger.stock(name, "local_army", 1)
