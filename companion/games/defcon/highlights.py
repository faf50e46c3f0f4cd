"""For the story of a game: the luck of each exchange, and battles that one survivor decided."""

from collections.abc import Iterator
from math import comb

from companion.engine.highlights import CloseCall, Highlight, luck_among
from companion.engine.moves import Move
from companion.engine.text import say
from companion.games.defcon.box import hit_chance
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Exchange
from companion.games.defcon.state import State


def highlights(before: State, move: Move) -> Iterator[Highlight]:
    battle = before.battle
    if not (isinstance(move, Exchange) and battle and battle.fight) or move.declined:
        return
    fight = battle.fight
    left = fight.after(move.attacker_hits, move.defender_hits)
    for side, dice, hits, own, theirs in (
        (battle.power, fight.attack_dice, move.attacker_hits, left.attackers, left.defenders),
        (battle.defender, fight.defence_dice, move.defender_hits, left.defenders, left.attackers),
    ):
        if not isinstance(side, Power):
            continue
        if before.hit_faces and dice and hits <= dice:
            yield luck_among(side.value, _chances(dice, hit_chance(before.hit_faces)), hits)
        if fight.defenders and (own, theirs) == (1, 0):
            headline = say("{seat} wins a battle with one survivor", seat=side.label)
            yield CloseCall(side.value, battle.lost + fight.attackers + fight.defenders, headline)


def _chances(dice: int, hit: float) -> list[tuple[int, float]]:
    return [(n, comb(dice, n) * hit**n * (1 - hit) ** (dice - n)) for n in range(dice + 1)]
