"""When the lessons come, and that practice can be played as its cards say."""

import re
from itertools import groupby
from random import Random

import pytest

from companion.engine.learning import Learning, Place, others_move
from companion.engine.lesson_cards import lesson_card
from companion.engine.referee import Referee
from companion.engine.story import story
from companion.engine.translation import languages
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.teaching import outlook
from companion.games.twilight_struggle.teaching.course import COURSE
from companion.games.twilight_struggle.teaching.practice import PRACTICE
from tests.games.twilight_struggle import random_player
from tests.games.twilight_struggle.table import english, table
from tests.teaching.learner import card_ids, practising, read_all


def play(card, use="ops"):
    return moves.Play(side="us", card=card, use=use)


def place(*countries):
    return moves.Place(side="us", countries=countries)


def as_told(die):
    """Each task, and the moves that it asks for."""
    realign = moves.Realign(side="us", country="cuba", dice=(die, 6))
    return {
        "try_headline": [moves.Headline(side="us", card="panama_canal")],
        "try_influence": [play("containment"), place("egypt", "egypt", "lebanon")],
        "try_scoring": [play("middle_east_scoring", "event")],
        "try_coup": [play("nuclear_test_ban"), moves.Coup(side="us", country="angola", die=die)],
        "try_enemy_card": [play("allende"), place("venezuela")],
        "try_your_event": [moves.Pick(side="us", countries=["brazil", "brazil"])],
        "try_space": [play("muslim_revolution", "space"), moves.Roll(side="us", dice=[die])],
        "try_realignment": [play("colonial_rear_guards"), realign, realign],
        "try_last_card": [play("marshall_plan"), place("mexico", "mexico", "france")],
    }


class Session:
    """A learner who reads every card, against the app."""

    def __init__(self, seed):
        self.dice = Random(seed)
        self.referee, self.learning = practising(GAME)
        self.play()

    @property
    def state(self):
        return self.referee.state

    def play(self, *mine):
        self.referee.play(*mine)
        while theirs := others_move(GAME, PRACTICE, self.state, self.dice):
            self.referee.play(*theirs)
        read_all(self.learning)


def first_read(seed, turns):
    """The turn, phase and round at which each lesson comes in a random game."""
    referee, rng, read = Referee(GAME, Setup()), Random(seed), {}
    learning = Learning(referee, COURSE.lessons, Place(on=True))
    while (state := referee.state).turn <= turns and not state.ending:
        while learning.lesson:
            read[learning.lesson.id] = (state.turn, state.phase, state.round)
            learning.forward()
        referee.play(random_player.choose(state, rng))
    return read


def test_each_idea_comes_before_the_decision_that_needs_it():
    read = first_read(1, turns=4)
    assert list(read)[:5] == ["goal", "control", "battlegrounds", "our_map", "free_influence"]
    assert {read[id] for id in ("cards", "scoring_cards", "headline")} == {(1, "headline", 0)}
    first_card = ("action_round", "enemy_events", "influence", "coup", "defcon")
    assert {read[id] for id in first_card} == {(1, "action", 1)}
    later = ("levels", "space", "military", "china", "realignment")
    assert max(read[id] for id in later) < read["turn_end"] == (1, "action", 5)
    assert read["new_turn"] == (2, "headline", 0)
    assert read["reshuffle"] == (3, "headline", 0)
    assert read["eras"] == (4, "headline", 0)
    assert "final_count" not in read


@pytest.mark.parametrize("die", range(1, 7))
def test_a_learner_who_does_as_told_meets_every_task_and_wins_whatever_the_dice(die):
    session = Session(die)
    for task, asked in as_told(die).items():
        for move in asked:
            assert session.learning.lesson.id == task
            session.play(move)
    assert session.learning.lesson.id == "try_done"
    assert (session.state.ending.winner, session.state.ending.reason) == ("us", "final_scoring")


def test_no_task_shows_during_the_apps_round_only_to_vanish_before_it_can_be_done():
    session, shown = Session(1), []
    session.referee.subscribe(
        lambda *_: shown.append(next(each.id for each in session.learning.waiting if each.task))
    )
    for asked in as_told(1).values():
        for move in asked:
            session.play(move)
    assert [id for id, _ in groupby(shown)] == [*list(as_told(1))[1:], "try_done"]


def test_the_middle_east_pays_what_its_picture_shows():
    session, told = Session(1), as_told(1)
    for move in (*told["try_headline"], *told["try_influence"]):
        session.play(move)
    before = session.state.vp
    session.play(*told["try_scoring"])
    assert session.state.vp - before == 8 - 5


def test_a_played_card_leaves_the_hand_that_is_shown():
    session = Session(1)
    assert "Panama Canal" in english(*PRACTICE.board(session.state))
    session.play(*as_told(1)["try_headline"])
    assert "Panama Canal" not in english(*PRACTICE.board(session.state))


def test_a_learner_who_keeps_the_scoring_card_loses():
    session = Session(1)
    session.play(moves.Correct(round=7, phasing="us"))
    session.play(play("marshall_plan"), place("mexico"))
    assert (session.state.ending.winner, session.state.ending.reason) == ("ussr", "held_scoring")


@pytest.mark.parametrize("seed", range(20))
def test_a_learner_who_plays_at_random_reaches_the_end(seed):
    session = Session(seed)
    for _ in range(60):
        if not session.state.ending:
            move = random_player.answer(session.state, session.dice)
            assert move.side == "us"
            session.play(move)
    assert session.learning.lesson.id == "try_done"


def test_military_operations_are_taught_as_soon_as_their_marker_moves():
    (lesson,) = (each for each in COURSE.lessons if each.id == "military")
    game = table("ussr", turn=1, iran=(1, 0))
    assert not lesson.due(game.state)
    assert lesson.due(game.ops("comecon").coup("iran", 4).state)


def test_the_position_that_practice_starts_from_is_no_turning_point():
    session = Session(1)
    for asked in as_told(1).values():
        for move in asked:
            session.play(move)
    moments = [english(point.moment) for point in story(session.referee).turning_points]
    assert moments
    assert all(moment.startswith("Turn 10") for moment in moments)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_reminds_a_newcomer_of_military_operations_before_their_lesson(seed):
    (lesson,) = (each for each in COURSE.lessons if each.id == "military")
    state, rng, taught, reminded = GAME.start(Setup()), Random(seed), False, False
    while state.turn == 1 and not state.ending:
        taught = taught or lesson.due(state)
        said = filter(None, (outlook.military(state), *GAME.guide(state).reminders))
        reminded = reminded or any("ilitary operation" in english(words) for words in said)
        assert reminded == bool(taught)
        state = GAME.apply(state, random_player.choose(state, rng))[0]
    assert reminded


def test_practice_explains_military_operations_as_soon_as_it_shows_them():
    session = Session(1)
    assert outlook.military(session.state) is None
    session.play(*as_told(1)["try_headline"])
    assert outlook.military(session.state)
    assert "military" in session.learning.place.read


@pytest.mark.parametrize("language", languages())
def test_a_picture_has_numbered_discs_only_if_its_card_refers_to_them(language):
    for id in card_ids(GAME, language):
        card = lesson_card(GAME, id, language)
        picture = (GAME.folder / "pictures" / f"{card.picture}.svg").read_text("utf-8")
        discs = re.findall(r'r="9.5" fill="\$accent".*\n.*>(\d)</text>', picture)
        listed = [n for b in card.blocks if b.kind == "steps" for n in range(1, len(b.rows) + 1)]
        cited = re.findall(r"\((\d)\)", " ".join(block.words for block in card.blocks))
        assert {*discs} <= {*map(str, listed), *cited}, id


def test_realignment_is_taught_before_its_first_roll():
    (lesson,) = (each for each in COURSE.lessons if each.id == "realignment")
    game = table("ussr", turn=1, round=2)
    assert not lesson.due(game.state)
    assert lesson.due(game.ops("comecon").state)


def test_practice_says_what_ops_and_events_are_before_its_first_task():
    assert "cards" in Session(1).learning.place.read
