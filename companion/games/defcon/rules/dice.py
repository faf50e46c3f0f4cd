"""Makes the move for one exchange, from real dice, the app's, or some of each."""

import random

from companion.engine.dice import roll
from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon.box import is_hit
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Exchange
from companion.games.defcon.rules.battle import current
from companion.games.defcon.state import State


def throw(dice: int, source: random.Random | None = None) -> tuple[int, ...]:
    return roll(dice, source) if source else roll(dice)


def exchange(
    state: State,
    attacker_hits: int | None = None,
    defender_hits: int | None = None,
    source: random.Random | None = None,
) -> Exchange:
    """The app rolls for a side whose hits are not given."""
    battle, fight = current(state)

    def side(dice: int, hits: int | None) -> tuple[int, tuple[int, ...]]:
        if hits is not None or not dice:
            return hits or 0, ()
        if state.hit_faces is None:
            raise Impossible(say("Say first how many of the die’s faces show a hit."))
        faces = throw(dice, source)
        return sum(is_hit(face, state.hit_faces) for face in faces), faces

    attack, defence = (
        side(fight.attack_dice, attacker_hits),
        side(fight.defence_dice, defender_hits),
    )
    return Exchange(
        power=battle.power,
        victim=battle.defender if isinstance(battle.defender, Power) else None,
        attacker_hits=attack[0],
        attacker_faces=attack[1],
        defender_hits=defence[0],
        defender_faces=defence[1],
    )
