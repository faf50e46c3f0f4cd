import pytest

from companion.engine.errors import Impossible, NotSaved, Objected, Overtaken, Unreadable
from companion.engine.history import Played
from companion.engine.journal import Past, Splice, Unsaved
from companion.engine.referee import Referee
from companion.engine.text import say
from companion.engine.translation import translator
from tests.tiny_game.game import GAME, Setup, Step, Stop

english = translator("en")


def hare(spaces):
    return Step(runner="hare", spaces=spaces)


def tortoise(spaces):
    return Step(runner="tortoise", spaces=spaces)


def spaces(referee):
    return tuple(referee.state.spaces.values())


@pytest.fixture
def referee():
    return Referee(GAME, Setup())


def test_an_objection_stops_a_move_and_names_its_rule(referee):
    with pytest.raises(Objected) as refusal:
        referee.play(tortoise(1))
    assert [(o.code, o.rule) for o in refusal.value.objections] == [("out_of_turn", "turns")]
    assert referee.entries == []


def test_overruling_marks_only_the_moves_objected_to(referee):
    referee.play(hare(1), tortoise(5), overrule=True)
    assert [entry.move.overruled for entry in referee.entries] == [False, True]


def test_the_impossible_cannot_be_overruled(referee):
    referee.play(Stop())
    with pytest.raises(Impossible):
        referee.play(hare(1), overrule=True)


def test_a_gesture_is_played_whole_or_not_at_all(referee):
    with pytest.raises(Objected):
        referee.play(hare(1), hare(1))
    assert spaces(referee) == (0, 0)


def test_a_gesture_is_one_labelled_undo_step(referee):
    referee.play(hare(2), tortoise(1))
    assert english(referee.undo_label) == "Hare steps 2"
    referee.undo()
    assert (spaces(referee), referee.undo_label) == ((0, 0), None)
    assert english(referee.redo_label) == "Hare steps 2"
    referee.redo()
    assert spaces(referee) == (2, 1)


def test_playing_after_an_undo_ends_redo_but_remembers_what_was_taken_back(referee):
    referee.play(hare(2))
    referee.undo()
    referee.play(hare(3))
    assert referee.redo_label is None
    assert [played.move for played in referee.taken_back()] == [hare(2)]


def test_a_move_that_is_not_saved_is_not_played_and_may_be_tried_again():
    class Full(Unsaved):
        def append(self, splice, summary):
            raise NotSaved(say("Full"))

    referee = Referee(GAME, Setup(), Full())
    heard = []
    referee.subscribe(lambda: heard.append(spaces(referee)))
    with pytest.raises(NotSaved):
        referee.play(hare(1), submission="a")
    assert (spaces(referee), heard) == ((0, 0), [])
    referee.journal = Unsaved()
    referee.play(hare(1), submission="a")
    assert heard == [(1, 0)]


def test_a_move_that_could_not_be_read_back_is_never_stored(referee):
    with pytest.raises(Unreadable, match="spaces"):
        referee.play(hare(1).model_copy(update={"spaces": 101}), overrule=True)


def test_a_repeated_submission_gets_its_first_answer(referee):
    with pytest.raises(Objected):
        referee.play(tortoise(1), submission="early")
    referee.play(hare(1), submission="a")
    referee.play(hare(1), submission="a")
    with pytest.raises(Objected):
        referee.play(tortoise(1), submission="early")
    assert spaces(referee) == (1, 0)


def test_later_moves_that_now_draw_an_objection_are_overruled_not_dropped(referee):
    referee.play(hare(1))
    referee.play(tortoise(2))
    amendment = referee.propose(0, 1, [])
    assert [entry.move.spaces for entry, _ in amendment.objected] == [2]
    assert spaces(referee) == (1, 2)
    referee.accept(amendment)
    assert [(e.move.runner, e.move.overruled) for e in referee.entries] == [("tortoise", True)]
    assert [played.move for played in referee.taken_back()] == [hare(1)]
    referee.undo()
    assert [entry.move for entry in referee.entries] == [hare(1), tortoise(2)]


def test_an_amendment_that_makes_a_later_move_impossible_says_which(referee):
    referee.play(hare(1), tortoise(2))
    with pytest.raises(Impossible, match="Tortoise steps 2"):
        referee.propose(0, 1, [Stop()])


def test_an_amendment_worked_out_before_another_change_is_refused(referee):
    referee.play(hare(1))
    amendment = referee.propose(0, 1, [hare(2)])
    referee.play(tortoise(1))
    with pytest.raises(Overtaken):
        referee.accept(amendment)


def test_the_last_round_can_be_rewritten_and_no_earlier_one(referee):
    referee.play(*[hare(1), tortoise(1)] * 4)
    assert referee.propose(4, 1, [hare(2)]).after.spaces["hare"] == 5
    with pytest.raises(Impossible, match="over a round ago"):
        referee.propose(0, 1, [hare(2)])


def test_a_broken_game_opens_to_its_valid_part_and_takes_no_change():
    moves = tuple(Played(move) for move in (hare(1), Stop(), hare(1)))
    referee = Referee(GAME, Setup(), past=Past([Splice("a", 0, (), moves)]))
    assert len(referee.entries) == 2
    assert "Move 3" in english(referee.damage)
    assert referee.undo_label is None


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"move": "fly"}, "“fly” is unknown"),
        ({"move": "step", "runner": "hare"}, "“spaces”: this field is missing"),
        ({"move": "step", "runner": "fox", "spaces": 1}, "'fox' is not one of hare, tortoise"),
        ({"move": "step", "runner": "hare", "spaces": "1"}, "not a whole number"),
        ({"move": "stop", "now": True}, "“now”: there is no such field"),
    ],
)
def test_a_malformed_move_is_refused_with_its_field(data, cause):
    with pytest.raises(Unreadable, match=cause):
        GAME.read_move(data)
