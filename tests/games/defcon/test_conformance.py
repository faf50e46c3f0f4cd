import random
from collections import Counter
from dataclasses import astuple
from typing import get_args

from companion.engine.errors import Impossible
from companion.engine.history import Played, step
from companion.games.defcon import moves
from companion.games.defcon.components import BOXES, OWN_SUPPLY, Card, Phase
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import matching, replies, supplies
from tests.conformance.seeds import seeded_once
from tests.conformance.suite import Conformance
from tests.games.defcon import random_player
from tests.wording import assert_readable


class TestDefcon(Conformance):
    game = GAME

    def setup_for(self, rng):
        return random_player.random_setup(rng)

    def choose(self, state, rng):
        return random_player.choose(state, rng)

    def invariants(self, state):
        assert sorted(state.order) == sorted(state.powers)
        assert (state.turn is None) == (state.phase in (Phase.INITIATIVE, Phase.OVER))
        assert state.turn not in state.finished
        assert len(state.replies) <= replies.MOST_OPEN
        for power, own in state.powers.items():
            assert sum(state.held(holder, power) for holder in matching.holders(state)) == 8
            assert own.reputation in BOXES
            assert own.reputation >= 3 or not state.copies(Card.BLESSING, power)
            assert own.aggression == 0 or state.phase in (Phase.CONFLICT, Phase.REORGANIZATION)
            assert state.budget_left(power) >= 0
            assert state.held(power) or state.last_round
            assert (own.forces is not None) == state.options.track_forces
            if own.forces:
                assert min(astuple(own.forces)) >= 0
                assert all(supplies.in_reserve(state, power, item) >= 0 for item in OWN_SUPPLY)
        assert Counter((tile.holder, tile.colour) for tile in state.tiles) == state.land
        assert [tile.number for tile in state.tiles] == [*range(1, 9)] * len(state.powers)
        stars = {owner: tile.holder for tile in state.tiles for owner in tile.capitals}
        assert stars == {
            o: c.holder for o, c in state.capitals.items() if c.holder and not c.trophy
        }
        for capital in state.capitals.values():
            if capital.holder and not capital.trophy:
                assert state.held(capital.holder, capital.colour)

    def test_the_random_games_use_every_card_every_move_and_both_tracking_levels(self):
        entries = [entry for seed in range(9) for entry in self.played(seed).entries]
        played = [entry.move for entry in entries]
        assert {move.card for move in played if isinstance(move, moves.PlayCard)} == set(Card)
        assert {type(move) for move in played} == set(get_args(moves.AnyMove)) - {moves.EndGame}
        assert {entry.after.options.track_forces for entry in entries} == {True, False}

    def test_a_sheet_left_as_it_is_changes_nothing(self):
        for entry in self.sample(0, 80):
            sheet = matching.sheet(entry.after)
            assert matching.changes(entry.after, sheet) == moves.Correction()
            assert matching.sheet(GAME.apply(entry.after, sheet)[0]) == sheet

    @seeded_once
    def test_a_table_that_overrules_everything_always_has_a_legal_move_left(self, seed):
        rng = random.Random(seed)
        strays = [entry.played for game in range(4) for entry in self.played(game).entries]
        state = GAME.start(random_player.random_setup(rng, 4))
        for _ in range(400):
            if state.over:
                break
            legal = Played(random_player.choose(state, rng))
            try:
                entry = step(GAME, state, rng.choice(strays) if rng.random() < 0.6 else legal)
            except Impossible:
                entry = step(GAME, state, legal)
            objections = [objection.text for objection in GAME.check(state, entry.move)]
            assert_readable([*objections, *GAME.advise(state, entry.move)])
            state = entry.after
            assert state.turn not in state.finished
