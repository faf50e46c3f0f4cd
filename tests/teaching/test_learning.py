import pytest

from companion.engine.learning import Learning, Place
from companion.engine.referee import Referee
from companion.games.defcon.game import GAME
from tests.teaching.learner import read_all


class FirstGame:
    def __init__(self):
        self.referee = Referee(GAME, GAME.read_setup({"powers": ["america", "eurasia"]}))
        self.kept = Place(on=True)
        self.restart()

    def restart(self):
        self.learning = Learning(self.referee, GAME.course().lessons, self.kept, self._keep)

    def play(self, move, times=1, **fields):
        self.referee.play(*[GAME.read_move({"move": move, **fields})] * times)

    def read_all(self):
        return read_all(self.learning)

    @property
    def card(self):
        return self.learning.lesson and self.learning.lesson.id

    def _keep(self, place):
        self.kept = place


@pytest.fixture
def table():
    return FirstGame()


def test_each_idea_comes_once_and_only_when_it_matters(table):
    assert table.read_all() == ["goal", "rounds", "drawing", "playing_cards"]
    table.play("next_phase", 2)
    assert table.read_all() == ["budget", "troops", "shop"]
    table.play("buy", power="america", items={"sabotage": 1})
    table.play("next_phase")
    assert table.read_all() == ["turns", "invading", "battle", "aggression", "sabotage"]
    target = {"holder": "eurasia", "capitals": ["eurasia"]}
    table.play("land_attack", power="america", target=target, result="taken")
    assert table.read_all() == ["conquest", "capitals", "free_attacks"]
    table.play("pass", power="eurasia")
    table.play("pass", power="america")
    assert table.read_all() == ["redeploying", "paying", "initiative"]
    table.play("next_phase", 3)
    assert table.read_all() == []
    table.play("buy", power="america", items={"conventional_missile": 1, "nuclear_missile": 1})
    table.play("next_phase")
    assert table.read_all() == ["empty_land", "sea", "missiles", "nuclear"]
    table.play("correction", round=5)
    assert table.read_all() == ["final_count"]
    assert len(table.kept.read) == len(GAME.course().lessons)


def test_a_card_keeps_its_place_while_the_table_plays_on(table):
    table.learning.forward()
    table.play("next_phase", 3)
    assert table.card == "rounds"


def test_a_card_whose_moment_passed_unread_returns_when_it_is_next_due(table):
    table.read_all()
    table.play("next_phase", 3)
    assert "budget" not in table.read_all()
    table.play("correction", round=2, phase="investment")
    assert table.card == "budget"


def test_a_card_is_not_taken_from_its_reader_unless_another_is_due(table):
    table.read_all()
    table.play("next_phase", 2)
    table.referee.undo()
    assert table.card == "budget"


def test_lessons_put_away_resume_where_they_were_even_after_a_restart(table):
    table.learning.forward()
    table.learning.switch()
    table.restart()
    assert table.card is None
    table.learning.switch()
    assert table.card == "rounds"


def test_read_cards_can_be_turned_back_to(table):
    table.read_all()
    for _ in range(9):
        table.learning.back()
    assert table.read_all() == ["goal", "rounds", "drawing", "playing_cards"]


def test_two_players_who_put_the_same_card_away_skip_nothing(table):
    table.learning.forward("goal")
    table.learning.forward("goal")
    assert table.card == "rounds"


def test_a_finished_game_teaches_nothing(table):
    table.play("end_game")
    assert table.card is None
