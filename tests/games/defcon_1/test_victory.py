import pytest

from companion.engine.errors import Unreadable
from companion.engine.translation import translator
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.moves import Area, Progress
from companion.games.defcon_1.setup import Setup
from companion.games.defcon_1.teaching.checklist import checklist
from tests.games.defcon_1.table import AA, FR, NAM, PRC, WP, Table

EXAMPLE = Progress(named_held=5, named_total=6, other_held=2, other_total=4)


def places(table):
    return {each.seat.id: each.place for each in GAME.result(table.state).ranking}


def listed_for(**setup):
    sections = checklist(Setup(**setup))
    return "\n".join(translator("en")(item) for section in sections for item in section.items)


def test_the_winner_scores_100_and_the_rulebooks_example_75():
    table = Table(blocs=(AA, WP, FR))
    table.play(m.Victory(bloc=WP, progress={AA: EXAMPLE}))
    ranking = [(each.seat.id, each.place, each.score) for each in GAME.result(table.state).ranking]
    assert ranking == [(WP, 1, 100), (AA, 2, 75), (FR, 3, None)]


def test_an_objective_does_not_win_without_the_core_area():
    assert Table().objections(m.Victory(bloc=AA, core_lost=True)) == ["core_lost"]


def test_allies_win_together_and_leave_each_other_alone():
    table = Table("naval", defcon=2, mode="1972")
    for area in (Area(holder=FR), Area(holder=WP, colour=PRC)):
        assert table.objections(m.LandAttack(bloc=AA, unit="armored", area=area)) == ["ally"]
    table.play(m.Victory(bloc=FR))
    assert places(table) == {AA: 1, FR: 1, PRC: 1, WP: 4, NAM: 4}


def test_a_wavering_china_ignores_defcon_draws_each_turn_and_shares_the_victory():
    table = Table("production", blocs=(AA, WP, PRC), mode="chinese_civil_war")
    table.play(m.NextPhase())
    assert (table.state.step, table.state.queue) == ("strikes", (PRC,))
    table.end_turn()
    assert table.objections(m.StartTurn()) == ["allegiance"]
    table.play(m.Allegiance(ally=AA, die=5), m.StartTurn())
    assert table.objections(m.Victory(bloc=AA)) == ["by_concession"]
    table.play(m.Concede(bloc=WP))
    assert places(table) == {AA: 1, PRC: 1, WP: 3}


def test_annihilation_goes_on_until_one_bloc_is_left():
    table = Table(blocs=(AA, WP, NAM), mode="annihilation", missions=False)
    table.play(m.Concede(bloc=AA))
    table.next_turn()
    assert (table.state.queue, table.count(WP, "missions")) == ((WP, NAM), 0)
    table.play(m.Concede(bloc=WP))
    assert places(table) == {NAM: 1, AA: 2, WP: 2}


def test_a_custom_scenario_has_its_own_sides():
    table = Table(blocs=(AA, FR, PRC), mode="custom", alliances=((FR, PRC),), goal="Hold Cuba")
    table.play(m.Concede(bloc=AA))
    assert places(table) == {FR: 1, PRC: 1, AA: 3}


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"blocs": [AA, AA]}, "only once"),
        ({"blocs": [AA, FR], "mode": "confrontation"}, "major blocs"),
        ({"blocs": [AA, WP], "mode": "1972"}, "is played by"),
        ({"blocs": [AA, WP], "missions": False}, "without missions"),
        ({"blocs": [AA, WP], "mode": "custom", "alliances": [[AA, WP]]}, "two sides"),
        ({"blocs": [AA, WP], "mode": "custom", "alliances": [[AA, FR]]}, "played blocs"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused_with_its_cause(setup, cause):
    with pytest.raises(Unreadable, match=cause):
        GAME.read_setup(setup)


def test_the_checklist_follows_the_blocs_and_the_mode():
    duel = listed_for(blocs=(WP, NAM), mode="confrontation")
    assert "Warsaw Pact: use objectives O5, O8, O9; take out missions M6, M7, M10" in duel
    assert "Mechanized corps: BRD II" in duel
    assert "Alaska" not in duel
    circle = listed_for(blocs=(AA, WP, NAM), mode="circle_of_death", alliance_target=NAM)
    assert "A Non-Aligned, B Pact, C Alliance" in circle
