from contextlib import suppress
from random import Random

import pytest

from companion.engine.errors import Refusal
from companion.engine.learning import Learning, Place, others_move
from companion.engine.referee import Referee
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import land
from companion.games.defcon.teaching.practice import PRACTICE, YOU


def whims(state, dice):
    """Anything that a learner might try, legal or not."""
    mine = {"power": "america"}
    items = dice.choice([{"troop": 8}, {"nuclear_missile": 2}, {"aid": 3}, {"sabotage": 1}])
    yield {
        "move": "buy",
        "items": items,
        "to_board": dice.randint(0, items.get("troop", 0)),
        **mine,
    }
    for target in land.targets(state, YOU):
        aimed = {"target": target.model_dump(mode="json"), **mine}
        yield {"move": "missile", "kind": "nuclear", **aimed}
        for chained in (False, True):
            fight = {"attackers": dice.randint(1, 6), "defenders": 1, "chained": chained}
            yield {"move": "land_battle", **fight, **aimed}
    yield {"move": "exchange", "attacker_hits": 1, "defender_hits": dice.randint(0, 1), **mine}
    yield {"move": "card", "card": "maginot_line", "victim": "eurasia", **mine}
    yield {"move": "card", "card": "embargo", "victim": "eurasia", **mine}
    yield {"move": "sabotage", "victim": "eurasia", **mine}
    yield from ({"move": name, **mine} for name in ("pass", "done", "retreat"))
    yield {"move": "next_phase"}


@pytest.mark.parametrize("seed", range(8))
def test_a_learner_who_strays_always_has_a_task_and_reaches_the_final_count(seed):
    dice, referee = Random(seed), Referee(GAME, PRACTICE.setup)
    referee.play(*PRACTICE.opening)
    learning = Learning(referee, PRACTICE.lessons, Place(on=True))
    for _ in range(1500):
        learning.forward()
        assert any(lesson.task for lesson in learning.waiting)
        if referee.state.over:
            break
        if dice.random() < 0.7 and (moves := others_move(GAME, PRACTICE, referee.state, dice)):
            referee.play(*moves)
        else:
            with suppress(Refusal):
                referee.play(GAME.read_move(dice.choice(list(whims(referee.state, dice)))))
    assert learning.lesson.id == "try_done"
    assert any(entry.move.move == "pass" and entry.move.power != YOU for entry in referee.entries)
