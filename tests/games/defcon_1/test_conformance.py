from companion.games.defcon_1.box import Box, NamedArea
from companion.games.defcon_1.components.pieces import (
    BLOCS,
    RESOURCES,
)
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import (
    income,
)
from companion.games.defcon_1.setup import MAJORS, MODES, Setup
from tests.conformance.suite import Conformance
from tests.games.defcon_1 import random_player
from tests.games.defcon_1.table import BOX

AREAS = {
    "Cuba": NamedArea(yields=("influence",)),
    "Congo": NamedArea(yields=("uranium",), idle_factory=True),
    **{f"Core {n}": NamedArea(yields=("oil",), colour=b, core=True) for n, b in enumerate(BLOCS)},
    **{f"Main {n}": NamedArea(yields=("research",), colour=b) for n, b in enumerate(BLOCS)},
}


class TestDefcon1(Conformance):
    game = GAME

    def setup_for(self, rng):
        mode = rng.choice([*MODES])
        blocs = MODES[mode].blocs or rng.sample([*BLOCS], rng.randint(2, 5))
        blocs = rng.sample(MAJORS, 2) if mode == "confrontation" else blocs
        box = rng.choice([BOX, Box()]).merged(Box(areas=rng.choice([AREAS, {}])))
        return Setup(
            blocs=blocs, mode=mode, box=box, tracking=rng.choice(["full", "full", "light"])
        )

    def choose(self, state, rng):
        return random_player.choose(state, rng)

    def invariants(self, state):
        assert sorted(state.order) == sorted(state.setup.blocs)
        assert not set(state.queue) & set(state.conceded) or state.ending
        for bloc, board in state.blocs.items():
            assert min(board.counts.values(), default=0) >= 0
            assert state.count(bloc, "missions") <= state.hand_limit(bloc)
            assert not board.developed & set(board.started)
            for resource in RESOURCES:
                assert state.count(bloc, resource) <= (state.limit(bloc, resource) or 0)
            if income.barred(state, bloc, "uranium"):
                assert not income.income(state, bloc, "uranium")
