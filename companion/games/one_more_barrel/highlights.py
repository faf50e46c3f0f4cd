"""For the story of a game: the luck of each roll, and the narrowest fights."""

from collections.abc import Iterator

from companion.engine.highlights import CloseCall, Highlight, luck_among
from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.components import FACES, ROLLS, reinforcements
from companion.games.one_more_barrel.moves import Attack, Battle, Reinforce
from companion.games.one_more_barrel.rules import battles, bombs
from companion.games.one_more_barrel.state import State


def highlights(before: State, move: Move, after: State) -> Iterator[Highlight]:
    if isinstance(move, Attack):
        yield from _of_attack(before, move)
    elif isinstance(move, Battle):
        yield from _of_battle(before, move, after)
    elif isinstance(move, Reinforce):
        for colour, _ in before.region(move.region).troops[:1]:
            chances = ((-reinforcements(face), 1 / 6) for face in FACES)
            yield luck_among(colour.value, chances, -reinforcements(move.die))


def _of_attack(state: State, attack: Attack) -> Iterator[Highlight]:
    odds, defence = bombs.odds(state, attack), bombs.defence_total(state, attack)
    roll = sum(attack.dice)
    harm = bombs.harm(state, attack, defence, roll)
    chances = enumerate(map(float, odds.values()))
    yield luck_among(attack.player.value, chances, list(odds).index(harm))
    if not harm.destroyed and bombs.harm(state, attack, defence, roll + 1).destroyed:
        words = say("{player} escapes a bomb by one pip", player=state.name(attack.victim))
        yield CloseCall(attack.victim.value, 1, words)


def _of_battle(before: State, battle: Battle, after: State) -> Iterator[Highlight]:
    region, left = before.region(battle.region), after.region(battle.region)
    if left.army == 1 and not left.in_conflict:
        victor = left.troops[0][0]
        words = say(
            "{player} takes {region} with one troop left",
            player=after.name(victor),
            region=battle.region,
        )
        yield CloseCall(victor.value, region.army, words)
    # Only the board gives the battle table: luck is judged once both its columns are known.
    worths, ratio = {}, battles.ratio_in(region)
    for ours, theirs in ROLLS:
        keys = battles.cells_at(ratio, ours, theirs)
        if not all(key in before.box for key in keys):
            return
        dealt, suffered = (box.figure(before.box, key) for key in keys)
        worths[ours, theirs] = min(dealt, region.local_army or 0) - min(suffered, region.army)
    chances = ((worth, 1 / 36) for worth in worths.values())
    yield luck_among(
        region.troops[0][0].value, chances, worths[battle.player_die, battle.local_die]
    )
