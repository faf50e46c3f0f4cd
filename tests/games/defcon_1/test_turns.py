from companion.engine.translation import translator
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, box_of, facts_of
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.moves import Area, Unrest
from companion.games.defcon_1.rules import dispatch, facts
from companion.games.defcon_1.setup import Setup
from tests.games.defcon_1.table import AA, BOX, FR, NAM, PRC, WP, Table


def order_of_play(table):
    seen = []
    while table.state.phase:
        seen.append((table.state.step, table.state.active))
        table.play(m.Done(bloc=table.state.active))
    return seen


def test_the_first_turn_has_no_phase_0_and_at_defcon_5_no_nuclear_phase():
    steps = ("research", "coups", "production", "naval")
    played = order_of_play(Table(blocs=(PRC, AA, FR)))
    assert played == [(step, bloc) for step in steps for bloc in (AA, FR, PRC)]


def test_all_strikes_come_before_any_production_in_defcon_score_order():
    table = Table("production", defcon=1, blocs=(AA, WP, FR))
    table.give(FR, defcon_score=4)
    nuclear = [turn for turn in order_of_play(table) if turn[0] not in ("production", "naval")]
    steps = ("strikes", "nuclear_production")
    assert nuclear == [(step, bloc) for step in steps for bloc in (FR, AA, WP)]


def test_defcon_3_opens_nuclear_production_and_no_strikes():
    steps = {step for step, _ in order_of_play(Table("production", defcon=3))}
    assert steps == {"production", "nuclear_production", "naval"}


def test_a_move_out_of_turn_or_out_of_phase_draws_an_objection():
    table = Table()
    assert table.objections(m.OpenFactory(bloc=WP)) == ["out_of_turn"]
    assert table.objections(m.Coup(bloc=AA, area=Area())) == ["wrong_phase"]


def test_a_second_sub_phase_closes_the_first_for_that_bloc_only():
    table = Table("coups")
    table.play(m.Destabilize(bloc=AA, area=Area()))
    assert table.objections(m.Coup(bloc=AA, area=Area())) == ["wrong_phase"]
    table.play(m.Done(bloc=AA))
    assert table.objections(m.Coup(bloc=WP, area=Area())) == []
    table = Table("naval", defcon=4)
    table.play(m.LandAttack(bloc=AA, unit="motorized", area=Area()))
    attack = m.NavalAttack(bloc=AA, ship="cruiser", victim=WP, target="frigate")
    assert table.objections(attack) == ["wrong_phase"]


def test_initiative_follows_influence_and_ties_keep_last_turns_order():
    table = Table()
    table.give(PRC, influence=6)
    table.next_turn()
    assert table.state.order == (PRC, AA, WP, FR, NAM)
    table.give(PRC, influence=7)
    table.next_turn()
    assert table.state.order == (PRC, AA, WP, FR, NAM)


def test_income_above_a_pool_limit_is_lost():
    table = Table()
    table.give(AA, oil=9)
    table.next_turn()
    assert table.count(AA, "oil", "research") == (10, 8)


def test_the_non_aligned_have_no_uranium_until_they_develop_it():
    table = Table(bloc=NAM)
    assert (table.count(NAM, "uranium"), table.income(NAM, "uranium")) == (0, 0)
    table.play(m.Develop(bloc=NAM, technology="uranium"))
    table.next_turn()
    assert table.count(NAM, "uranium") == 2


def test_initialization_refills_hands_and_readies_special_units():
    table = Table()
    table.give(WP, "politburo", missions=1, ssn=0, spent_ssn=1)
    table.give(AA, missions=0)
    table.next_turn()
    assert table.count(WP, "missions", "ssn", "spent_ssn") == (4, 1, 0)
    assert table.count(AA, "missions") == 3


def test_a_game_with_no_box_facts_asks_for_each_when_it_is_needed():
    state = GAME.start(Setup(blocs=(AA, WP)))
    [prompt] = GAME.prompts(state)
    assert prompt.kind == "box_facts"
    assert tuple(facts.wanted(state)) == tuple(
        f"{p}.{b}" for b in (AA, WP) for p in ("opening", "limits")
    )
    state = Table(box=Box(opening=BOX.opening, limits=BOX.limits)).state
    needs = {
        m.Develop(bloc=AA, technology="icbm"): None,
        m.Develop(bloc=AA, technology="a_bomb"): "costs.atlantic_alliance.a_bomb",
        m.SpaceRace(bloc=AA): "space.1",
        m.Produce(bloc=AA, unit="frigate"): "income.atlantic_alliance",
        m.LandAttack(bloc=AA, unit="armored", area=Area()): None,
        m.LandAttack(bloc=AA, unit="armored", area=Area(holder=WP)): "levels.5",
    }
    assert {move: dispatch.missing_fact(state, move) for move in needs} == needs


def test_areas_won_before_the_opening_income_is_entered_still_count():
    table = Table("coups", box=BOX.model_copy(update={"income": {}}))
    table.play(m.Coup(bloc=AA, area=Area(yields=("oil",))), m.BoxFacts(box=BOX))
    assert table.income(AA, "oil") == 3


def test_remembered_facts_come_back_whole_and_damaged_ones_are_left_out():
    facts = facts_of(BOX)
    assert box_of(facts) == BOX
    damaged = box_of({**facts, "limits.france.oil": "many", "space.1": 3, "elsewhere": None})
    assert set(BOX.keys) - set(damaged.keys) == {"limits.france", "space.1"}


def test_the_guide_warns_a_turn_ahead():
    table = Table("nuclear_production", defcon=3)
    table.give(AA, "a_bomb", "icbm")
    reminders = map(translator("en"), GAME.guide(table.state).reminders)
    assert "Build a missile now to fire next turn: you can afford 1." in reminders


def test_a_correction_sets_the_icons_held_and_can_be_undone():
    table = Table()
    table.play(m.CorrectBloc(bloc=FR, areas={"oil": 6}, unstable=(Unrest(yields=("oil",)),)))
    assert table.income(FR, "oil") == 5
    table.referee.undo()
    assert table.income(FR, "oil") == 2
