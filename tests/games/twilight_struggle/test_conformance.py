from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.rules.triggers import LASTING
from tests.conformance.suite import Conformance
from tests.games.twilight_struggle import random_player


class TestTwilightStruggle(Conformance):
    game = GAME

    def setup_for(self, rng):
        return random_player.random_setup(rng)

    def choose(self, state, rng):
        return random_player.choose(state, rng)

    def invariants(self, state):
        assert all(min(held) >= 0 for held in state.influence.values())
        assert max(state.military) <= 5
        assert max(state.space) <= 8
        assert max(state.space_attempts) <= 2
        assert max(state.hands) <= 10
        assert sum(state.hands) <= len(state.cards_in("unseen", "held"))
        assert all(state.card(card).starred for card in state.cards_in("removed"))
        assert all(effect.card in LASTING for effect in state.effects)
        assert len(state.stack) < 16
        if state.ending:
            return
        assert 2 <= state.defcon <= 5
        assert abs(state.vp) < 20
        if question(state).kind == "play" and not state.resolving:
            assert set(state.cards_in("table")) <= {"shuttle_diplomacy"}
