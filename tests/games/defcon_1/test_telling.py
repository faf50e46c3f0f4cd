import pytest

from companion.engine.story import story
from companion.engine.translation import translator
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.setup import Setup
from tests.games.defcon_1.table import AA, BOX, NAM, PRC, WP, Table, english, reminders, told


def test_the_guide_asks_for_the_allegiance_before_the_first_turn_too():
    state = GAME.start(Setup(blocs=(AA, WP, PRC), mode="chinese_civil_war", box=BOX))
    assert english(GAME.guide(state).reminders[0]) == "Draw this turn's allegiance first."


def test_a_pass_names_its_phase():
    headline = GAME.describe(Table("coups").state, m.NextPhase())
    assert english(headline) == "Politics · Everybody else passes"


def test_a_free_action_is_recalled_until_it_is_played_or_lost():
    table = Table()
    table.play(m.Mission(bloc=AA, actions=("control",)))
    assert "Play this now, or lose it with the phase: Take control." in reminders(table)
    assert told(table, m.Done(bloc=AA)) == ["Alliance: left unused: Take control"]


def test_a_claim_of_victory_shows_the_scores_before_it_is_made():
    progress = {WP: m.Progress(named_held=5, named_total=6, other_held=2, other_total=4)}
    lines = told(Table(), m.Victory(bloc=AA, progress=progress))
    assert lines == ["The game ends. Victory: Atlantic Alliance", "Pact 75%"]


def test_the_story_tells_the_escalation_and_not_a_race_for_the_defcon_score():
    table = Table("naval", defcon=2)
    table.play(*[m.LandAttack(bloc=AA, unit="armored", area=m.Area(holder=WP))] * 4)
    table.give(WP, "a_bomb", silo=2)
    table.go("strikes", WP)
    table.play(*[m.Strike(bloc=WP, bomb="a_bomb", hits=(m.Hit(holder=AA),))] * 2)
    table.play(m.Victory(bloc=AA))
    looking_back = story(table.referee)
    assert english(looking_back.title) == "DEFCON scores by turn"
    assert [(each.seat.id, english(each.headline)) for each in looking_back.turning_points] == [
        (AA, "The world goes to DEFCON 1"),
        (WP, "The first missile is fired"),
    ]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("fr", ["C’est d’abord au Pacte de Varsovie de jouer.", "Les Non-alignés n’ont pas"]),
        ("it", ["Prima tocca al Patto di Varsavia.", "I Non allineati non hanno"]),
    ],
)
def test_a_sentence_agrees_with_its_bloc(language, lines):
    seen = Table("production", WP).referee.preview(m.Produce(bloc=NAM, unit="armored"))
    said = " ".join(translator(language)(each.text) for each in seen.objections)
    assert [line for line in lines if line not in said] == []
