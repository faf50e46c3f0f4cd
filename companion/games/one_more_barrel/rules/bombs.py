"""Bomb attacks: the defence, the damage and repairs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from companion.engine.errors import Impossible
from companion.engine.text import Text, say
from companion.games.one_more_barrel import components, versions
from companion.games.one_more_barrel.components import (
    BORDER,
    BUILDING_COST,
    ROLLS,
    TANK_BARRELS,
    TARGETS,
    TROOP_DAMAGE,
    Building,
    Colour,
    Stage,
    influence_bonus,
)
from companion.games.one_more_barrel.ledger import Ledger
from companion.games.one_more_barrel.moves import Attack, Repair, Target
from companion.games.one_more_barrel.rules import geography
from companion.games.one_more_barrel.rules.rebels import must_be_in_play, must_be_inside, take_turn
from companion.games.one_more_barrel.state import Damage, Region, State

_BUILDINGS: tuple[Target, ...] = ("tank", "police", "pipeline", "refinery")
EVERY_TARGET: tuple[Target, ...] = ("troops", "logistics", *_BUILDINGS)


@dataclass(frozen=True, slots=True, order=True)
class Harm:
    """What a roll does. With neither, the attack fails."""

    destroyed: int = 0
    repairable: int = 0


def targets(region: Region, victim: Colour) -> list[Target]:
    """Logistics and buildings are the holder's."""
    found: list[Target] = ["troops"] if region.troops_of(victim) else []
    if region.holder is victim:
        found += ["logistics"] if region.logistics else []
        found += [kind for kind in _BUILDINGS if kind in region.buildings]
    return found


def targets_by_region(state: State, player: Colour) -> dict[str, list[tuple[Colour, Target]]]:
    """Whatever the other players have that can be bombed, and whose it is."""
    victims = [colour for colour in state.order if colour is not player]
    found = {
        name: [(victim, target) for victim in victims for target in targets(region, victim)]
        for name, region in state.regions.items()
    }
    return {name: there for name, there in found.items() if there}


def in_reach(state: State, player: Colour) -> list[tuple[str, Colour, Target]]:
    """The targets in the rebels’ region, and in those known to touch it."""
    own = state.players[player]
    reach = {own.rebel_region, *geography.touching(state, own.rebel_region)}
    found = targets_by_region(state, player) if own.rebels_inside else {}
    return [(name, *aim) for name, there in found.items() if name in reach for aim in there]


def possible_allies(state: State, player: Colour, victim: Colour) -> list[Colour]:
    """Those whose rebels are in the country and have yet to act."""
    ready = (colour for colour in state.waiting if state.players[colour].rebels_inside)
    return [colour for colour in ready if colour not in (player, victim)]


def possible_defenders(state: State, victim: Colour) -> list[Colour]:
    """Those with police to lend."""
    policed = {r.holder for r in state.regions.values() if Building.POLICE in r.buildings}
    return [colour for colour in state.order if colour in policed - {victim}]


def relevant_neighbours(state: State, region: str, victim: Colour) -> list[str]:
    """The only regions whose adjacency could change the defence."""
    return [
        other.name
        for other in state.regions.values()
        if other.name != region
        and (
            Building.POLICE in other.buildings
            or (other.troops_of(victim) and not other.in_conflict)
        )
    ]


def _bases(state: State, attack: Attack) -> set[str]:
    bases = {state.player(colour).rebel_region for colour in (attack.player, *attack.allies)}
    return bases - {"", attack.region}


def thought_next_door(state: State, attack: Attack) -> set[str]:
    """What is known to touch the region, and where the rebels attack from."""
    return {*geography.touching(state, attack.region), *_bases(state, attack)} - {BORDER}


def hangs_on_the_map(state: State, attack: Attack) -> bool:
    """Whether the region’s neighbours are little known, and another could add to the defence."""
    unknown = set(relevant_neighbours(state, attack.region, attack.victim))
    unknown -= thought_next_door(state, attack)
    return bool(unknown) and len(geography.touching(state, attack.region)) < 3


def to_name(state: State, thought: Sequence[str], near: Sequence[str]) -> tuple[str, ...]:
    """The neighbours that an attack must name, for all those `near` to count."""
    if versions.remembers_neighbours(state):
        return tuple(name for name in near if name not in thought)
    return tuple(name for name in near if name in state.regions)


def next_door(state: State, attack: Attack) -> set[str]:
    """The regions named, those that play has shown to touch, and the rebels’ own."""
    found = set(attack.neighbours)
    if versions.remembers_neighbours(state):
        shown = {*state.next_to(attack.region), *_bases(state, attack)}
        found |= (shown & state.regions.keys()) - set(attack.apart)
    return found - {attack.region}


def defence(state: State, attack: Attack) -> list[tuple[Text, int]]:
    """The terms of the defence total. The dice play no part in it."""
    victim, here = attack.victim, state.region(attack.region)
    around = [state.regions[n] for n in next_door(state, attack) if n in state.regions]

    def troops(region: Region) -> int:
        return 0 if region.in_conflict else region.troops_of(victim)

    def police(region: Region) -> int:
        return Building.POLICE in region.buildings and region.holder in (victim, *attack.defenders)

    strength = sum(state.player(c).rebel_strength for c in {attack.player, *attack.allies})
    return [
        (say("troops there"), troops(here)),
        (say("troops next door"), sum(map(troops, around))),
        (say("police"), 3 * police(here) + sum(map(police, around))),
        (say("influence bonus"), influence_bonus(state.player(victim).influence)),
        (say("rebel strength"), -strength),
    ]


def defence_total(state: State, attack: Attack) -> int:
    return sum(points for _, points in defence(state, attack))


def harm(state: State, attack: Attack, total: int, roll: int) -> Harm:
    return harm_to(attack.target, _present(state, attack), total, roll)


def _present(state: State, attack: Attack) -> int:
    region = state.region(attack.region)
    return region.troops_of(attack.victim) if attack.target == "troops" else region.logistics


def harm_to(target: Target, present: int, total: int, roll: int) -> Harm:
    """`present` is how many troops or logistics stand there, and `total` the defence."""
    if roll <= 3:
        return Harm()
    damage, certain = max(0, roll - total), int(roll >= 11)
    if target == "troops":
        return Harm(min(max(damage // TROOP_DAMAGE, certain), present))
    if target == "logistics":
        return Harm(min(max(damage, certain), present))
    if certain or damage >= BUILDING_COST[Building(target)]:
        return Harm(1)
    return Harm(repairable=damage)


def odds(state: State, attack: Attack) -> dict[Harm, Fraction]:
    return odds_against(attack.target, _present(state, attack), defence_total(state, attack))


def odds_against(target: Target, present: int, total: int) -> dict[Harm, Fraction]:
    """Every outcome with its exact chance, mildest first."""
    ways = Counter(harm_to(target, present, total, sum(dice)) for dice in ROLLS)
    return {outcome: Fraction(ways[outcome], 36) for outcome in sorted(ways)}


def outcry(target: Target, outcome: Harm) -> int:
    """What an attack does to its victim's pacifism, unless the damage is repaired."""
    if not (outcome.destroyed or outcome.repairable):
        return -1
    if target in ("troops", "logistics"):
        return outcome.destroyed * (2 if target == "troops" else 1)
    return BUILDING_COST[Building(target)]


def outcome_words(target: Target, outcome: Harm) -> Text:
    if outcome.repairable:
        return say("Damaged: {cost} to repair", cost=components.dollars(outcome.repairable))
    if not outcome.destroyed:
        return say("The attack fails")
    if target == "troops":
        return say("Destroyed: {what}", what=components.troops(outcome.destroyed))
    if target == "logistics":
        return say("Destroyed: {what}", what=components.logistics(outcome.destroyed))
    return say("Destroyed: {what}", what=TARGETS[target])


def attack(ledger: Ledger, move: Attack) -> None:
    state = ledger.state
    bombers = list(dict.fromkeys((move.player, *move.allies)))
    for colour in bombers:
        must_be_in_play(state, colour)
    if state.damage:
        raise Impossible(say("Settle the damaged building first."))
    if move.target not in targets(state.region(move.region), move.victim):
        name = state.name(move.victim)
        raise Impossible(say("{player} has no such target there.", player=name))
    take_turn(ledger, move.player)
    if move.victim in bombers:
        ledger.object("own_target", "attacks", say("Rebels attack only another player."))
    if state.stage is Stage.REBELS:
        if state.done.intersection(bombers[1:]):
            ledger.object("ally_acted", "joint", say("Those rebels have already acted this turn."))
        ledger.finish(*bombers)
    total, roll = defence_total(state, move), sum(move.dice)
    outcome = harm(state, move, total, roll)
    ledger.note(say("Roll {roll} against a defence of {total}", roll=roll, total=total))
    ledger.note(outcome_words(move.target, outcome))
    _strike(ledger, move, outcome)
    _learn_the_map(ledger, state, move)
    for colour in bombers:
        must_be_inside(ledger, colour)
        ledger.set_player(colour, rebel_strength=0, rebel_region="")
        gone = say("Remove the rebel die of {player}", player=state.name(colour))
        ledger.note(gone, on_board=True)


def _learn_the_map(ledger: Ledger, before: State, move: Attack) -> None:
    bases, apart = _bases(before, move), set(move.apart) - set(move.neighbours)
    if bases & apart:
        reason = say("Rebels attack only in their region or next to it.")
        ledger.object("out_of_reach", "attacks", reason)
    if versions.remembers_neighbours(before):
        ledger.learn_neighbours(move.region, {*move.neighbours, *(bases - apart)}, apart)
    else:
        asked = relevant_neighbours(before, move.region, move.victim)
        ledger.learn_neighbours(move.region, move.neighbours, asked)


def _strike(ledger: Ledger, move: Attack, outcome: Harm) -> None:
    victim, name, anger = move.victim, move.region, outcry(move.target, outcome)
    if outcome.repairable:
        ledger.set(damage=Damage(victim, name, Building(move.target), outcome.repairable))
    elif not outcome.destroyed:
        ledger.shift(victim, "pacifism", anger, say("failed attack"))
    elif move.target == "troops":
        ledger.pull_out(victim, name, outcome.destroyed)
        ledger.shift(victim, "pacifism", anger, say("losses"))
    elif move.target == "logistics":
        ledger.stock(name, "logistics", -outcome.destroyed)
        ledger.shift(victim, "pacifism", anger, say("losses"))
    else:
        _demolish(ledger, victim, name, Building(move.target))


def _demolish(ledger: Ledger, owner: Colour, name: str, building: Building) -> None:
    standing = list(ledger.state.region(name).buildings)
    standing.remove(building)
    ledger.set_region(name, buildings=tuple(standing))
    what = components.BUILDINGS[building]
    ledger.note(say("{region}: {building} removed", region=name, building=what), on_board=True)
    if building is Building.TANK:
        region = ledger.state.region(name)
        ledger.stock(name, "oil", -min(TANK_BARRELS, max(0, region.oil - region.storage)))
    ledger.shift(owner, "pacifism", BUILDING_COST[building], say("losses"))


def repair(ledger: Ledger, move: Repair) -> None:
    damage = ledger.state.damage
    if damage is None or damage.owner is not move.player:
        raise Impossible(say("There is nothing to repair."))
    ledger.set(damage=None)
    if move.pay:
        ledger.pay(damage.owner, damage.cost, say("repairs"))
    else:
        _demolish(ledger, damage.owner, damage.region, damage.building)
