"""What every game's decisions must do, on the random games of the conformance suite."""

import json
import random
from collections import Counter

from companion.engine.deciding import Filled, offered
from companion.engine.decisions import When
from companion.engine.form_parts import Bar, Group, Note, Question
from companion.engine.forms import FormContext
from companion.engine.memo import remembering_the_last
from companion.engine.recalling import ways
from tests.conformance.answering import completed, legal_ids, with_option
from tests.conformance.seeds import seeded, seeded_once
from tests.wording import assert_readable

TRIES = 25  # to find answers that go with an option


class DecisionConformance:
    def forms(self, seed, size):
        """Blank, on the laptop and on each phone."""
        for entry in self.sample(seed, size):
            state = entry.before
            seats = [each.seat.id for each in self.game.overview(state).standings]
            for phone in (None, *seats):
                for decision in offered(self.game, state, phone):
                    yield Filled(
                        self.game, state, decision, {}, FormContext(phone, frozenset(seats))
                    )

    @seeded
    def test_recall_rebuilds_every_move_from_plain_answers(self, seed):
        entries = self.played(seed).entries
        moves = [entry.move for entry in entries]
        for position, entry in enumerate(entries):
            found = list(ways(self.game, entry.before, moves[position:]))
            assert found, f"no form gives move {position + 1}, {entry.move!r}"
            for way in found:
                answers = json.loads(json.dumps(way.filled.answers))
                again = Filled(self.game, entry.before, way.filled.decision, answers)
                assert again.button(way.button.id).moves == way.button.moves
            if not entry.move.overruled:
                dimmed = [
                    [o for q in way.filled.form.questions for o in q.chosen if not o.legal]
                    for way in found
                ]
                assert not all(dimmed), f"{entry.move!r} is legal, and takes a dimmed option"

    @seeded
    def test_each_option_marked_legal_leads_to_a_move_that_is_accepted(self, seed):
        rng = random.Random(seed)
        for filled in self.forms(seed, 12):
            if filled.context.phone or filled.decision.when is When.OUT_OF_TURN:
                continue
            # Down one path at random, trying some of the other options at each step.
            settled = set()
            while question := next(
                (q for q in filled.form.questions if legal_ids(q) and q.id not in settled), None
            ):
                settled.add(question.id)
                if question.kind == "fact":
                    continue
                ids = legal_ids(question)
                for id in rng.sample(ids, min(3, len(ids))):
                    tried = filled.answering({question.id: with_option(question, id)})
                    assert any(completed(tried, rng, settled) for _ in range(TRIES)), (
                        f"{filled.decision.address}: {tried.answers} is legal, and leads nowhere"
                    )
                filled = tried if question.kind == "pick" else filled

    @seeded
    def test_whatever_is_due_can_be_played_from_a_form(self, seed):
        rng = random.Random(seed)
        for entry in self.sample(seed, 30):
            due = [d for d in offered(self.game, entry.before) if d.when is When.DUE]
            blank = [Filled(self.game, entry.before, decision, {}) for decision in due]
            assert any(completed(each, rng) for _ in range(TRIES) for each in blank), entry.move

    @seeded_once
    def test_a_blank_form_is_never_a_move(self, seed):
        for filled in self.forms(seed, 10):
            form = filled.form
            if any(question.waiting for question in form.questions):
                early = [b.id for b in form.buttons if b.moves and (b.main or b.at_once)]
                assert early == [], filled.decision.address

    @seeded_once
    def test_ids_and_keys_each_mean_one_thing(self, seed):
        on_offer = remembering_the_last(offered)
        for filled in self.forms(seed, 4):
            decisions = on_offer(self.game, filled.state, filled.context.phone)
            form = (completed(filled, random.Random(seed)) or filled).form
            keys = [each.key for each in (*decisions, *form.buttons, *form.questions) if each.key]
            options = {o.key for q in form.questions for o in q.options if o.key}
            for names in (
                [decision.address for decision in decisions],
                [question.id for question in form.questions],
                [button.id for button in form.buttons],
                [] if filled.context.phone else [*keys, *options],
            ):
                twice = [name for name, count in Counter(names).items() if count > 1]
                assert twice == [], filled.decision.address

    @seeded_once
    def test_forms_take_any_answer_and_read_in_every_language(self, seed):
        rng = random.Random(seed)
        nonsense = [None, True, -1, 10**9, 2.5, "", "<b>", "\ud83c", [], ["?", 3], {"a": 1}]
        for filled in self.forms(seed, 3):
            done = completed(filled, rng) or filled
            spoilt = done.answering({q.id: rng.choice(nonsense) for q in done.form.questions})
            for each in (done, spoilt):
                assert_readable([each.decision.title, *words_of(each.form.parts)])
                assert_readable(button.label for button in each.form.buttons)
                assert each.preview is None or each.preview.after is not None


def words_of(parts):
    for part in parts:
        if isinstance(part, Question):
            yield from filter(None, (part.label, part.hint, part.trouble))
            yield from (option.label for option in part.options[:12])
        elif isinstance(part, Note) and part.text.message:
            yield part.text
        elif isinstance(part, Bar):
            yield from (stretch.label for stretch in part.stretches)
        elif isinstance(part, Group):
            yield from words_of(part.parts)
