"""A press belongs to its turn, and a slip can be put right from a phone."""

import pytest

from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.phones.room import Room
from companion.saves.library import Library
from tests.phones.house import Handset, handsets
from tests.tiny_game.game import Setup, Step


@pytest.fixture
def referee(race):
    return Referee(race, Setup(goal=100))


@pytest.fixture
def phones(referee):
    return list(handsets(referee).values())


def news(phone):
    return [line for each in phone.look()["news"] for line in each["lines"]]


def vote(phone, agreed):
    phone.send(phone.message("vote", request=phone.look()["request"]["id"], agreed=agreed))


def test_a_late_press_is_not_played_in_the_seats_next_turn(referee, phones):
    late = phones[0].tap("hare:step", "2")
    referee.play(Step(runner="hare", spaces=2))
    referee.play(Step(runner="tortoise", spaces=1))
    with pytest.raises(Refusal, match="moved on"):
        phones[0].send(late)
    assert len(referee.entries) == 2


def test_a_press_made_on_a_move_that_was_then_undone_is_refused(referee, phones):
    referee.play(Step(runner="hare", spaces=1))
    late = phones[1].tap("tortoise:step", "1")
    referee.undo()
    referee.play(Step(runner="hare", spaces=3))
    with pytest.raises(Refusal, match="moved on"):
        phones[1].send(late)


def test_a_press_plays_once_and_in_its_turn_through_restarts(race, tmp_path):
    def restarted():
        return Handset(Room(library.open(id)), "hare")

    library = Library(tmp_path / "saves")
    id = library.create(race, Setup())
    press, lost = (restarted().tap("hare:step", button) for button in "23")
    for _ in range(2):
        restarted().send(press)
    library.open(id).play(Step(runner="tortoise", spaces=1))
    with pytest.raises(Refusal, match="moved on"):
        restarted().send(lost)
    assert library.open(id).state.spaces == {"hare": 2, "tortoise": 1}
    library.close()


def test_answers_go_once_their_move_is_played_from_anywhere(referee, phones):
    forms = {"hare:step": {"since": phones[0].look()["mark"], "answers": {"spaces": 2}}}
    assert phones[0].look(forms=forms)["lapsed"] == []
    referee.play(Step(runner="hare", spaces=2), Step(runner="tortoise", spaces=1))
    assert phones[0].look(forms=forms)["lapsed"] == ["hare:step"]


def test_a_seat_takes_back_its_own_last_move_and_every_phone_is_told(referee, phones):
    hare, tortoise = phones
    hare.press("hare:step", "1")
    tortoise.press("tortoise:step", "1")
    hare.press("hare:step", "2")
    take_back = hare.message("take_back")
    for _ in range(2):
        hare.send(take_back)
    assert referee.state.spaces == {"hare": 1, "tortoise": 1}
    assert news(tortoise) == ["Taken back: Hare steps 2", "Hare: space 3 → 1"]


def test_a_seat_that_has_not_moved_has_nothing_to_take_back(referee, phones):
    hare, tortoise = phones
    hare.press("hare:step", "1")
    assert tortoise.look()["take_back"] is None
    with pytest.raises(Refusal, match="nothing to undo"):
        tortoise.send(tortoise.message("take_back"))


@pytest.mark.parametrize(("agreed", "left"), [(True, 0), (False, 2)])
def test_once_another_has_moved_it_takes_that_seats_word(referee, phones, agreed, left):
    hare, tortoise = phones
    hare.press("hare:step", "1")
    tortoise.press("tortoise:step", "1")
    hare.send(hare.message("take_back"))
    vote(hare, True)
    assert len(referee.entries) == 2
    asked = tortoise.look()["request"]["lines"][0]
    assert asked == "Hare asks to take back “Hare steps 1”, and the 1 move since."
    vote(tortoise, agreed)
    assert len(referee.entries) == left
    assert hare.look()["request"] is None
    assert ("“Hare steps 1” stands." in news(hare)) is not agreed


def test_a_request_lapses_when_play_goes_on(referee, phones):
    hare, tortoise = phones
    hare.press("hare:step", "1")
    tortoise.press("tortoise:step", "1")
    hare.send(hare.message("take_back"))
    late = tortoise.message("vote", request=tortoise.look()["request"]["id"], agreed=True)
    hare.press("hare:step", "1")
    with pytest.raises(Refusal, match="moved on"):
        tortoise.send(late)


def test_every_phone_is_told_of_an_undo_or_an_amendment_on_the_laptop(referee, phones):
    referee.play(Step(runner="hare", spaces=1))
    referee.accept(referee.propose(0, 1, [Step(runner="hare", spaces=3)]))
    assert news(phones[1]) == ["The log was changed on the laptop.", "Hare: Space 1 → 3"]
    referee.play(Step(runner="tortoise", spaces=1))
    referee.undo()
    assert "Taken back: Tortoise steps 1" in news(Handset(phones[0].room, None))
