from tests.conformance.suite import Conformance
from tests.tiny_game.game import GAME, Setup, Step


class TestRaceToTen(Conformance):
    game = GAME

    def setup_for(self, rng):
        return Setup(goal=rng.randint(5, 20))

    def choose(self, state, rng):
        [prompt] = GAME.prompts(state)
        return Step(runner=prompt.seat, spaces=rng.randint(1, 3))

    def invariants(self, state):
        assert sum(state.spaces.values()) <= 3 * state.steps
