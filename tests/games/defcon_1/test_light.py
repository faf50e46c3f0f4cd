import pytest

from companion.engine.errors import Impossible
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box
from companion.games.defcon_1.components.pieces import ICONS
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import named_areas
from companion.games.defcon_1.setup import Setup
from tests.games.defcon_1.table import (
    AA,
    BOX,
    FR,
    MAP,
    NAM,
    PRC,
    WP,
    Table,
    assert_recalled,
    english,
    form,
    reminders,
    told,
)


def light(step="research", bloc=None, box=MAP):
    return Table(step, bloc, box=box, tracking="light")


def test_a_setup_that_names_no_level_is_tracked_in_full():
    assert Setup(blocs=(AA, WP)).tracking == "full"


def test_light_tracking_needs_no_pool_and_no_cost_but_keeps_the_books_prerequisites():
    table = light(bloc=FR, box=Box(income=BOX.income))
    assert table.objections(m.Develop(bloc=FR, technology="a_bomb")) == ["technology"]
    table.play(*(m.Develop(bloc=FR, technology=key) for key in ("civil_nuclear", "a_bomb")))
    assert table.state.has(FR, "a_bomb")
    assert table.state.blocs[FR].counts == {}


def test_tension_moves_the_track_and_the_blocs_score():
    table = light("naval")
    table.play(*[m.Tension(bloc=PRC)] * 3)
    assert (table.state.defcon, table.count(PRC, "defcon_score")) == (4, 3)


def test_a_calculator_counts_nothing_that_it_spends():
    table = light("coups")
    polska = named_areas.area(table.state, "Polska")
    table.play(m.Coup(bloc=AA, area=polska, opponent_bid=7, bid=7))
    assert table.state.blocs[AA].counts == {"defcon_score": 1}
    assert [table.income(bloc, "oil") for bloc in (AA, WP)] == [3, 1]


def test_the_table_adjusts_the_income_and_gives_the_order():
    table = light()
    table.end_turn()
    table.play(m.SetIncome(bloc=WP, income={"oil": 5}), m.StartTurn(order=(NAM, WP)))
    assert (table.income(WP, "oil"), table.state.order) == (5, (NAM, WP, AA, FR, PRC))


def test_full_tracking_works_the_order_out_by_itself():
    table = Table()
    table.end_turn()
    with pytest.raises(Impossible):
        table.play(m.StartTurn(order=(NAM,)))


def test_lowering_the_tracking_keeps_scores_technologies_and_incomes():
    table = Table("coups")
    table.give(WP, "kgb", unstable=(m.Unrest(yields=("oil",)),), defcon_score=2, spied_on=1)
    incomes = [table.income(WP, icon) for icon in ICONS]
    table.play(m.LowerTracking())
    assert [table.income(WP, icon) for icon in ICONS] == incomes
    assert (table.state.blocs[WP].counts, table.state.has(WP, "kgb")) == ({"defcon_score": 2}, True)


def test_the_table_corrects_its_factories_and_production_follows():
    table = light("production")
    filled = form(table, "set_factories", {f"{WP}.factory": 3})
    assert filled.form.leading.moves == (m.SetIncome(bloc=WP, income={"factory": 3}),)
    assert_recalled(table, *filled.form.leading.moves)
    table.play(*filled.form.leading.moves)
    assert [table.income(bloc, "factory") for bloc in (AA, WP)] == [1, 3]


@pytest.mark.parametrize(("tracking", "still_to_take"), [("light", False), ("full", True)])
def test_income_that_was_taken_to_count_the_influence_is_not_asked_for_again(
    tracking, still_to_take
):
    table = Table(tracking=tracking)
    table.end_turn()
    facts = table.referee.preview(m.StartTurn()).consequences
    assert {fact.on_board for fact in facts if "takes" in english(fact.words)} == {still_to_take}
    assert ("Recount" in english(GAME.guide(table.state).steps[3])) is not still_to_take


def test_the_right_to_fire_back_is_recalled_and_left_to_the_table():
    table = Table("strikes", WP, defcon=1, tracking="light")
    table.give(WP, "a_bomb")
    table.give(AA, "automatic_response")
    assert "If struck, Alliance may fire back at once." in reminders(table)
    strike = m.Strike(bloc=WP, bomb="a_bomb", hits=(m.Hit(holder=AA),))
    assert "Alliance: may fire back at once" in told(table, strike)
    table.play(strike)
    assert table.state.active == WP


def test_a_bloc_is_warned_in_research_until_it_has_light_units():
    table = light(box=Box(income=BOX.income))
    assert [line[:19] for line in reminders(table)] == [
        "Without Light Units",
        "If your board gives",
    ]
    table.play(m.Develop(bloc=AA, technology="light_units"))
    assert reminders(table) == []


@pytest.mark.parametrize("ability", ["kgb", "kgb_half"])
def test_a_pool_that_is_not_counted_is_never_said_to_be_empty(ability):
    table = light(bloc=WP)
    table.give(WP, "kgb")
    assert GAME.advise(table.state, m.Use(bloc=WP, ability=ability, victim=AA)) == ()
