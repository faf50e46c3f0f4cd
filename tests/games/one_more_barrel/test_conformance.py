from dataclasses import replace
from decimal import Decimal

from companion.engine.consequences import seen_by
from companion.games.one_more_barrel.components import Colour, Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.setup import Setup
from tests.conformance.seeds import seeded
from tests.conformance.suite import Conformance
from tests.games.one_more_barrel.random_player import random_move
from tests.games.one_more_barrel.table import FULL_BOX


class TestOneMoreBarrel(Conformance):
    game = GAME

    def setup_for(self, rng):
        return Setup(
            order=rng.sample(list(Colour), rng.randint(3, 5)),
            turns_per_phase=rng.choice([4, 5]),
            box_facts=rng.choice([{}, FULL_BOX]),
        )

    def choose(self, state, rng):
        return random_move(state, rng)

    def invariants(self, state):
        assert 1 <= state.turn <= state.last_turn
        for colour, player in state.players.items():
            assert isinstance(player.money, Decimal)
            assert player.money >= 0
            assert 0 <= player.pacifism <= 15
            assert player.actions <= 2
            assert state.troops(colour) <= 15
        for region in state.regions.values():
            assert min(region.logistics, region.oil) >= 0
            assert len(region.buildings) <= 3
            assert not (region.holder and region.local_army)
            assert region.holder or region.in_conflict or not region.troops
            assert state.stage is not Stage.ORDER or region.oil <= region.storage

    @seeded
    def test_nothing_public_changes_with_the_size_of_a_fortune(self, seed):
        def public(state, move, money):
            players = {c: replace(p, money=Decimal(money)) for c, p in state.players.items()}
            state = replace(state, players=players)
            return (
                GAME.overview(state),
                GAME.guide(state),
                GAME.prompts(state),
                GAME.describe(state, move),
                GAME.check(state, move),
                GAME.advise(state, move),
                seen_by(None, GAME.apply(state, move)[1]),
            )

        for entry in self.sample(seed, 100):
            assert public(entry.before, entry.move, 500) == public(entry.before, entry.move, 777)


class TestLightTracking(Conformance):
    game = GAME

    def setup_for(self, rng):
        return TestOneMoreBarrel().setup_for(rng).model_copy(update={"tracking": "light"})

    def choose(self, state, rng):
        return random_move(state, rng)

    def invariants(self, state):
        assert state.light
        assert not state.regions
        assert all(0 <= player.pacifism <= 15 for player in state.players.values())
