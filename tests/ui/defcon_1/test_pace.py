"""Whole games by clicks and keys. The box facts, and the map's icons, are made up."""

import pytest

from companion.engine import history
from companion.engine.history import Played
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, box_of
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import dispatch, facts
from tests.games.defcon_1 import test_conformance
from tests.games.defcon_1.evening import evening
from tests.pace.defcon_1 import HABITS
from tests.pace.evening import enter_game, enter_moves


@pytest.mark.long
@pytest.mark.parametrize(("light", "most"), [(True, 250), (False, 700)])
def test_an_evening_of_four_blocs_and_six_turns_keeps_to_its_inputs(app, light, most):
    assert enter_game(app, *evening(), light).total() <= most


@pytest.mark.long
@pytest.mark.parametrize("light", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_any_legal_record_can_be_entered(app, seed, light):
    played = test_conformance.TestDefcon1.played(seed)
    enter_game(app, GAME, played.setup, [entry.move for entry in played.entries], light)
    assert app.state.ending


def as_a_first_game(setup, moves):
    """The same game with an empty box: each fact comes just before the move that needs it."""
    state, entered = GAME.start(setup.model_copy(update={"box": Box()})), []

    def fact(key):
        part, _, rest = key.partition(".")
        return Box(**{part: {rest: setup.box.fact(key)}})

    for move in moves:
        box = Box()
        for key in facts.wanted(state):
            box = box.merged(fact(key))
        while key := dispatch.missing_fact(GAME.apply(state, m.BoxFacts(box=box))[0], move):
            box = box.merged(fact(key))
        for each in [m.BoxFacts(box=box), move] if box.keys else [move]:
            state, _ = GAME.apply(state, each)
            entered.append(each)
    return entered


def one_turn(moves):
    second = [place for place, move in enumerate(moves) if isinstance(move, m.StartTurn)][1]
    return [*moves[: second + 1], moves[-1]]


@pytest.mark.parametrize(
    ("light", "whole"),
    [
        (True, False),
        *(pytest.param(light, True, marks=pytest.mark.long) for light in (True, False)),
    ],
)
def test_a_first_game_goes_from_no_box_facts_to_its_winner(app, light, whole):
    game, setup, moves = evening()
    moves = moves if whole else one_turn(moves)
    setup, moves = HABITS.at_level(game, setup, moves, light)
    if light:  # it asks for no cost, so each technology is one click
        moves = [
            e.move
            for e in history.unfold(game, game.start(setup), map(Played, moves))
            if not is_a_first_step(e)
        ]
    moves = as_a_first_game(setup, moves)
    HABITS.remember(app, setup.model_copy(update={"box": Box()}), moves)
    HABITS.begin(app, setup)
    assert app.state.box == Box()
    enter_moves(app, moves)
    assert game.result(app.state).ranking[0].seat.id == moves[-1].bloc
    assert not any(entry.move.overruled for entry in app.table.entries)
    assert box_of(app.table.facts.all()) == app.state.box


def is_a_first_step(entry):
    move = entry.move
    if not isinstance(move, m.Develop) or move.technology == "politburo":  # the book gives its cost
        return False
    return not entry.after.has(move.bloc, move.technology)
