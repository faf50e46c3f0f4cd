"""DEFCON 1's set-up steps, lessons and practice."""

from contextlib import suppress
from random import Random

import pytest

from companion.engine.errors import Refusal
from companion.engine.learning import Learning, Place, others_move
from companion.engine.lesson_cards import lesson_card
from companion.engine.referee import Referee
from companion.engine.translation import languages
from companion.games.defcon_1 import moves
from companion.games.defcon_1.box import Stock
from companion.games.defcon_1.components.pieces import UNSTABLE_AT_FIRST
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import named_areas
from companion.games.defcon_1.setup import Setup
from companion.games.defcon_1.teaching.checklist import PIECES
from companion.games.defcon_1.teaching.course import COURSE
from companion.games.defcon_1.teaching.practice import APP, PRACTICE, YOU
from tests.games.defcon_1.table import AA, BOX, FR, PRC, WP
from tests.teaching.learner import practising, read_all


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("players", COURSE.players)
def test_the_steps_place_the_pieces_of_the_blocs_that_play_and_no_others(players, language):
    cards = [lesson_card(GAME, id, language) for id in COURSE.steps_for(players)]
    words = " ".join(block.words for card in cards for block in card.blocks)
    for bloc, pieces in PIECES.items():
        placed = {area in words for areas in pieces.values() for area in areas.split(", ")}
        assert placed == {bloc in COURSE.setup_for(players).blocs}, bloc
    assert all(area in words for area in UNSTABLE_AT_FIRST)


@pytest.mark.parametrize("tracking", ["light", "full"])
def test_each_lesson_comes_with_the_phase_or_the_level_that_needs_it(tracking):
    referee = Referee(GAME, Setup(blocs=(AA, WP), tracking=tracking, box=BOX))
    learning = Learning(referee, COURSE.lessons, Place(on=True))
    start, onward, level = moves.StartTurn(), moves.NextPhase(), moves.CorrectTable
    assert read_all(learning) == [
        "goal",
        "turns",
        "resources",
        *["telling"] * (tracking == "light"),
    ]
    # Light tracking asks who raises the tension from the first Politics on.
    early, late = ("tension levels", "") if tracking == "light" else ("", "tension levels")
    for move, expected in [
        (start, "technologies booklet factories missions reward_icons"),
        (onward, f"coups struggle destabilizing {early} reward_land"),
        (onward, "producing adjacency upgrading rewards"),
        (onward, f"{late} sailing marching attacking"),
        (onward, "new_turn initiative"),
        (start, "using space"),
        (level(tecsat=1), "satellites"),
        (onward, "unrest_at_home"),
        (onward, ""),
        (onward, ""),
        (level(defcon=4), "sea_battle support"),
        (level(defcon=3), "missiles"),
        (level(defcon=2), "homelands"),
        (level(defcon=1), "strikes"),
    ]:
        referee.play(move)
        assert read_all(learning) == expected.split()
    unread = {lesson.id for lesson in COURSE.lessons} - {*learning.place.read, "telling"}
    assert unread == {"allies"}


def test_a_scenario_teaches_alliances_and_no_missions_if_it_has_none():
    setup = Setup(blocs=(AA, WP, FR, PRC), mode="east_vs_west", missions=False, box=BOX)
    referee = Referee(GAME, setup)
    referee.play(moves.StartTurn())
    read = read_all(Learning(referee, COURSE.lessons, Place(on=True)))
    assert read[:2] == ["goal", "allies"]
    assert not {"missions", "reward_icons"} & {*read}


def as_told(state):
    """The move that each task asks for."""
    cuba, argentina, guatemala, venezuela = (
        named_areas.area(state, name) for name in ("Cuba", "Argentina", "Guatemala", "Venezuela")
    )
    return {
        "try_research": moves.Develop(bloc=YOU, technology="heavy_units"),
        "try_discard": moves.Discard(bloc=YOU, bonus="research"),
        "try_icbm": moves.Develop(bloc=YOU, technology="icbm"),
        "try_space": moves.SpaceRace(bloc=YOU),
        "try_struggle": moves.Coup(bloc=YOU, area=cuba, opponent=APP, opponent_bid=1, bid=1),
        "try_destabilizing": moves.Destabilize(bloc=YOU, area=argentina),
        "try_producing": moves.Produce(bloc=YOU, unit="mechanized"),
        "try_upgrade": moves.Upgrade(bloc=YOU, to="mechanized"),
        "try_attack": moves.LandAttack(bloc=YOU, area=guatemala),
        "try_mission": moves.Mission(bloc=YOU, gain=Stock(oil=1)),
        "try_income": moves.StartTurn(),
        "try_finishing": moves.Develop(bloc=YOU, technology="heavy_units"),
        "try_coup": moves.Coup(bloc=YOU, area=argentina),
        "try_armour": moves.Produce(bloc=YOU, unit="armored"),
        "try_war": moves.LandAttack(bloc=YOU, area=venezuela),
        "try_onward": moves.Done(bloc=YOU),
    }


def test_a_learner_who_follows_the_tasks_wins_in_the_second_turn():
    (referee, learning), tasks = practising(GAME), []
    for _ in range(60):
        read_all(learning)
        if referee.state.ending:
            break
        tasks.append(learning.lesson.id)
        theirs = others_move(GAME, PRACTICE, referee.state, Random(0))
        referee.play(*(theirs or [as_told(referee.state)[tasks[-1]]]))
    told = [task for task in tasks if task not in ("try_onward", "try_watching")]
    assert told == [*list(as_told(referee.state))[:-1], "try_victory"]
    assert (referee.state.turn, referee.state.ending.winners) == (2, (YOU,))
    assert referee.state.ending.progress[APP].named_held == 1
    assert referee.state.count(YOU, "defcon_score") == 1


def whims(state, dice):
    """Anything that a learner might try, legal or not."""
    area = named_areas.area(state, dice.choice(list(state.box.areas)))
    yield from as_told(state).values()
    yield moves.Develop(bloc=YOU, technology=dice.choice(["icbm", "heavy_units", "a_bomb"]))
    yield moves.SpaceRace(bloc=YOU)
    yield moves.Discard(bloc=YOU, bonus="research")
    yield moves.Coup(bloc=YOU, area=area, opponent=APP, opponent_bid=dice.randint(0, 2))
    yield moves.Destabilize(bloc=YOU, area=area)
    yield moves.LandAttack(bloc=YOU, area=area)
    yield moves.NextPhase()


@pytest.mark.parametrize("seed", range(8))
def test_a_learner_who_strays_always_has_a_task_and_reaches_the_final_count(seed):
    dice, (referee, learning) = Random(seed), practising(GAME)
    for _ in range(600):
        read_all(learning)
        assert learning.lesson.task
        if referee.state.ending:
            break
        if dice.random() < 0.7 and (theirs := others_move(GAME, PRACTICE, referee.state, dice)):
            referee.play(*theirs)
        else:
            with suppress(Refusal):
                referee.play(dice.choice(list(whims(referee.state, dice))))
    assert learning.lesson.id == "try_done"
    assert APP in referee.state.ending.progress


def test_practice_never_asks_for_a_box_fact():
    state = practising(GAME)[0].state
    assert all(state.box.cost(bloc, key) for bloc in state.blocs for key in state.tree(bloc))
    assert [program.owner for program in state.box.space.values()] == [WP, AA, WP, FR]
