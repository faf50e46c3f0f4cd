"""Makes the move for one exchange, from real dice, the app's, or some of each."""

import random

from companion.engine.dice import SYSTEM, roll
from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon.box import count_hits
from companion.games.defcon.components import Power
from companion.games.defcon.moves import Exchange
from companion.games.defcon.rules.battle import current
from companion.games.defcon.state import State


def exchange(
    state: State,
    attacker_hits: int | None = None,
    defender_hits: int | None = None,
    source: random.Random = SYSTEM,
) -> Exchange:
    """The app rolls for a side whose hits are not given."""
    battle, fight = current(state)

    def side(dice: int, hits: int | None) -> tuple[int, tuple[int, ...]]:
        if hits is not None or not dice:
            return hits or 0, ()
        if state.hit_faces is None:
            raise Impossible(say("Say first how many of the die’s faces show a hit."))
        faces = roll(dice, source)
        return count_hits(faces, state.hit_faces), faces

    attacker_hits, attacker_faces = side(fight.attack_dice, attacker_hits)
    defender_hits, defender_faces = side(fight.defence_dice, defender_hits)
    return Exchange(
        power=battle.power,
        victim=battle.defender if isinstance(battle.defender, Power) else None,
        attacker_hits=attacker_hits,
        attacker_faces=attacker_faces,
        defender_hits=defender_hits,
        defender_faces=defender_faces,
    )
