"""What every game must do. A game's own tests subclass `Conformance`."""

import json
import random
from functools import cache

from companion import games
from companion.engine.errors import Impossible
from companion.engine.history import Played, step
from companion.engine.moves import write_move
from companion.engine.referee import Referee
from companion.engine.story import story
from companion.exchange import records
from companion.saves.record import Record
from tests.conformance.decisions import DecisionConformance
from tests.conformance.seeds import seeded, seeds
from tests.saves.reopening import assert_reopens_at_any_move
from tests.wording import assert_readable

LONGEST_GAME = 5000


class Conformance(DecisionConformance):
    game = None

    def setup_for(self, rng):
        """A random setup, with any of the game's options."""
        raise NotImplementedError

    def choose(self, state, rng):
        """A random legal move, chosen among the game's prompts. Corrections belong here too."""
        raise NotImplementedError

    def invariants(self, state):
        """Asserts what holds in every state of legal play."""
        raise NotImplementedError

    @classmethod
    @cache
    def played(cls, seed):
        """A whole game. It is shared between tests, so copy it before changing it."""
        rng, player = random.Random(seed), cls()
        referee = Referee(cls.game, player.setup_for(rng))
        while cls.game.prompts(referee.state):
            assert len(referee.entries) < LONGEST_GAME, "the game does not finish"
            referee.play(player.choose(referee.state, rng))
        return referee

    def copy_of(self, seed):
        original = self.played(seed)
        return Referee(self.game, original.setup, past=original.past)

    def sample(self, seed, size):
        entries = self.played(seed).entries
        return [*random.Random(seed).sample(entries, min(size, len(entries))), entries[-1]]

    @seeded
    def test_a_random_game_finishes_with_a_ranking(self, seed):
        referee = self.played(seed)
        places = [placing.place for placing in self.game.result(referee.state).ranking]
        assert places == sorted(places)
        assert places[0] == 1

    @seeded
    def test_a_finished_game_has_a_story_that_reads_in_every_language(self, seed):
        told = story(self.played(seed))
        points = (*told.turning_points, *told.highlights)
        assert_readable([told.title, *(w for p in points for w in (p.headline, p.moment, p.cause))])

    @seeded
    def test_invariants_hold_after_every_move(self, seed):
        for entry in self.played(seed).entries:
            self.invariants(entry.after)
            assert self.game.result(entry.before) is None

    @seeded
    def test_undo_then_redo_changes_nothing(self, seed):
        referee = self.copy_of(seed)
        entries = list(referee.entries)
        for entry in reversed(entries):
            referee.undo()
            assert referee.state == entry.before
        while referee.redo_label:
            referee.redo()
        assert referee.entries == entries

    @seeds(quick=1)
    def test_a_save_reopens_to_the_same_state_at_any_move(self, seed, tmp_path, monkeypatch):
        # A game is found by the list of games, on which a test's own game is not.
        monkeypatch.setattr(games, "load", {self.game.id: self.game}.get)
        assert_reopens_at_any_move(self.played(seed), tmp_path / "saves.sqlite")

    @seeded
    def test_a_game_written_as_json_replays_without_objection(self, seed):
        referee = self.played(seed)
        setup = self.game.read_setup(json.loads(referee.setup.model_dump_json()))
        written = json.dumps([write_move(entry.move) for entry in referee.entries])
        moves = [Played(self.game.read_move(data)) for data in json.loads(written)]
        replayed = records.referee(Record(self.game, setup, moves)).entries
        assert [entry.after for entry in replayed] == [entry.after for entry in referee.entries]

    @seeded
    def test_a_move_out_of_place_is_impossible_or_leaves_a_table_that_can_be_shown(self, seed):
        rng, entries = random.Random(seed), self.played(seed).entries
        topics = {topic.id for topic in self.game.reference()}
        for here in self.sample(seed, 60):
            state = here.before
            for stray in rng.choices(entries, k=3):
                try:
                    entry = step(self.game, state, stray.played)
                except Impossible as refusal:
                    assert_readable([refusal.text])
                    continue
                objections = list(self.game.check(state, entry.move))
                assert {objection.rule for objection in objections} <= topics
                assert_readable([*(o.text for o in objections), *self.words_of(entry)])
                state = entry.after
                assert bool(self.game.prompts(state)) == (self.game.result(state) is None)

    @seeded
    def test_everything_shown_reads_in_every_language(self, seed):
        topics = {topic.id for topic in self.game.reference()}
        for entry in self.sample(seed, 60):
            assert_readable(self.words_of(entry))
            assert set(self.game.guide(entry.after).topics) <= topics
            assert json.dumps(self.game.report(entry.after), default=float)

    @seeded
    def test_a_game_can_be_ended_at_any_moment(self, seed):
        for entry in self.sample(seed, 15):
            ending = self.game.end_now(entry.before)
            after, _ = self.game.apply(entry.before, ending)
            assert not list(self.game.check(entry.before, ending))
            assert self.game.result(after).cut_short

    def words_of(self, entry):
        game, state = self.game, entry.after
        overview, guide = game.overview(state), game.guide(state)
        yield game.describe(entry.before, entry.move)
        yield from game.advise(entry.before, entry.move)
        yield from (label for label, _ in game.amendments(entry.before, entry.move, ()))
        yield from (consequence.words for consequence in entry.consequences)
        yield from (overview.moment, guide.title, *guide.steps, *guide.reminders)
        for standing in overview.standings:
            yield from (standing.seat.title, *standing.badges)
            for figure in standing.figures:
                yield from (figure.label, figure.value, *figure.arithmetic)
        if result := game.result(state):
            yield from (result.reason, *result.notes)
