"""The forms, filled without a window."""

import pytest

from companion.engine.deciding import offered
from companion.engine.decisions import When
from companion.engine.form_parts import Note
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Cost, NamedArea, Program, Stock, Tile
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.decisions.research import tree
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.rules import uses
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
)

OIL = m.Area(holder=AA, yields=("oil",))
PROGRESS = {AA: m.Progress(named_held=5, named_total=6, other_held=2, other_total=4)}
MOVES = (
    m.Develop(bloc=WP, technology="politburo", both_steps=True),
    m.Mission(
        bloc=WP, oil_sea=True, gain=Stock(oil=2), cards=1, units=("ssn",), actions=("control",)
    ),
    m.TakeControl(bloc=WP, area=m.Area(holder=AA, yields=("research",), missiles=1)),
    m.NextPhase(),
    m.Done(bloc=AA),
    m.Coup(
        bloc=WP, area=m.Area(yields=("oil",), unstable=True), opponent=FR, opponent_bid=1, bid=2
    ),
    m.Coup(bloc=WP, area=OIL.model_copy(update={"unstable": True}), opponent_bid=1),
    m.Destabilize(bloc=WP, area=OIL),
    m.Use(bloc=WP, ability="kgb_half", victim=FR),
    m.Satellite(bloc=WP, use="spy", victim=FR),
    m.CorrectTable(step="production", active=WP),
    m.Produce(bloc=WP, unit="cruiser", oil_sea=True),
    m.Upgrade(bloc=WP, to="mechanized"),
    m.Discard(bloc=WP, bonus="frigate", oil_sea=True),
    m.NextPhase(),
    m.Strike(
        bloc=WP,
        bomb="h_bomb",
        launch="ssbn",
        hits=(m.Hit(holder=FR, yields=("factory",), unit="bunker"), m.Hit(yields=("oil",))),
    ),
    m.NextPhase(),
    m.BuildMissile(bloc=WP, place="ssbn"),
    m.CorrectTable(step="naval", active=WP),
    m.OilSea(bloc=WP, leaves=True),
    m.Bombard(bloc=WP, ship="carrier", area=m.Area(holder=FR), destroys=("mechanized",)),
    m.NavalAttack(
        bloc=WP,
        ship="carrier",
        victim=FR,
        target="cruiser",
        support=("ssn", "ssbn"),
        defence=("ssn",),
        hunted_support="ssn",
        oil_sea=True,
        moves_in=True,
    ),
    m.LandAttack(bloc=WP, unit="armored", area=m.Area(holder=FR), target="armored", support=1),
    m.LandAttack(bloc=WP, unit="mechanized", area=m.Area(unstable=True)),
    m.Victory(bloc=FR, progress=PROGRESS),
)


def notes(filled):
    return [english(part.text) for part in filled.form.parts if isinstance(part, Note)]


def question(filled, id):
    return next(each for each in filled.form.questions if each.id == id)


def legal(filled, id):
    return [option.id for option in question(filled, id).options if option.legal]


def test_every_action_is_recalled_exactly_as_it_was_played():
    table = Table(bloc=WP, defcon=1)
    known = "kgb", "a_bomb", "h_bomb", "icbm"
    table.give(WP, *known, influence=10, oil=8, silo=1, aboard=1, ssbn=1, launcher=1, satellite=1)
    table.give(AA, "anti_submarine", silo=1, unstable=(m.Unrest(yields=("oil",), level=2),))
    table.give(WP, research=9)
    table.give(FR, ssn=1)
    table.play(m.CorrectTable(tecsat=3))
    for move in MOVES:
        assert_recalled(table, move)
        table.play(move, overrule=move.move == "produce")


@pytest.mark.parametrize(
    "move",
    [
        m.CorrectBloc(bloc=FR, counts={"oil": 1}, areas={"factory": 3}, player="Ada", used=()),
        m.CorrectBloc(bloc=FR, unstable=(m.Unrest(yields=("oil", "oil"), level=2), m.Unrest())),
        m.CorrectBloc(bloc=FR, technologies={"rdp": "developed"}, elites={"rdp": "pool"}),
        m.CorrectTable(defcon=2, order=(PRC, NAM, FR, WP, AA), step="naval", active=FR),
        m.CorrectArea(name="Congo", holder=WP, unrest=1),
        m.BoxFacts(box=Box(costs={"france.h_bomb": Cost(first=2, second=1, requires="icbm")})),
        m.BoxFacts(box=Box(space={"7": Program(owner=FR, technology="pluton", last=True)})),
        m.BoxFacts(box=Box(tiles={"mirage": Tile(name="Mirage", phase=5, gain=Stock(oil=1))})),
        m.BoxFacts(box=Box(areas={"A.O.F.": NamedArea(yields=("oil",), colour=FR)})),
        m.EndGame(progress=PROGRESS),
        m.LowerTracking(),
    ],
)
def test_corrections_and_box_facts_have_forms_too(move):
    assert_recalled(Table(box=MAP), move)


def test_every_technologys_action_can_be_entered():
    table = Table("naval", defcon=2)
    for bloc in table.state.order:
        table.give(bloc, *(key for key, each in TECHNOLOGIES.items() if each.bloc == bloc))
    for bloc in table.state.order:
        options = question(form(table, f"{bloc}:use"), "ability").options
        assert {option.id for option in options} >= uses.owned(table.state, bloc).keys()


def test_a_dirty_bomb_asks_which_elite_it_destroys():
    table = Table(bloc=NAM)
    table.give(NAM, "dirty_bomb", dirty_bomb=1)
    table.give(FR, "foreign_legion")
    filled = form(table, f"{NAM}:use", {"ability": "dirty_bomb", "victim": FR})
    assert (legal(filled, "unit"), filled.automatic) == (["legion"], None)
    table.play(*filled.answering({"unit": "legion"}).form.leading.moves)
    assert table.state.blocs[FR].elites == {"legion": "pool"}


def test_a_described_area_may_be_in_a_core_territory():
    filled = form(Table("coups"), f"{AA}:destabilize", {"area.holder": WP, "area.core": True})
    assert [each.code for each in filled.preview.objections] == ["core"]


def test_a_blank_coup_is_no_move_even_if_only_a_neutral_area_could_have_one():
    assert not form(Table("coups"), f"{AA}:coup").form.leading.ready


def test_only_areas_that_the_rules_allow_are_lit():
    table = Table("coups", box=MAP)
    assert legal(form(table, f"{AA}:coup"), "area") == ["@Cuba", "other"]
    assert legal(form(table, f"{AA}:destabilize"), "area") == ["@Congo", "@Polska", "other"]
    table.go("naval")
    assert legal(form(table, f"{AA}:land_attack"), "area") == ["@Congo", "@Cuba", "other"]


def test_an_attack_is_one_pick_unless_the_defender_could_engage_a_launcher():
    table = Table("naval", box=MAP, defcon=2)
    assert form(table, f"{AA}:land_attack", {"area": "@Polska"}).automatic is not None
    table.give(WP, launcher=1)
    assert form(table, f"{AA}:land_attack", {"area": "@Polska"}).automatic is None


def test_a_power_struggle_proposes_the_winning_bid_if_it_can_be_paid():
    table, struggle = Table("coups", FR, box=MAP), {"area": "@Cuba", "opponent": WP}
    bids = [
        question(form(table, f"{FR}:coup", {**struggle, "opponent_bid": first}), "bid").answer
        for first in (0, 3, 4)
    ]
    assert bids == [1, 4, 0]


def test_the_tree_puts_each_technology_after_the_one_it_needs():
    table = Table(bloc=FR)
    branches = {each.key: each for each in tree(table.state, FR)}
    first = [*branches].index("civil_nuclear")
    assert [*branches][first : first + 3] == ["civil_nuclear", "a_bomb", "h_bomb"]
    assert [english(name) for name in branches["a_bomb"].leads_to] == ["H-bomb"]
    assert (branches["civil_nuclear"].affordable, branches["a_bomb"].affordable) == (True, False)
    table.give(FR, research=0)
    assert not any(each.affordable for each in tree(table.state, FR))


def test_a_cost_that_cannot_be_paid_can_still_be_remembered():
    table = Table(box=Box(opening=BOX.opening, limits=BOX.limits))
    answers = {"technology": "heavy_units", f"costs.{AA}.heavy_units.first": 9}
    [facts] = form(table, f"{AA}:develop", answers).button("remember").moves
    assert GAME.facts_in(facts)[f"costs.{AA}.heavy_units"]["first"] == 9


def test_an_objective_is_checked_against_the_areas_held():
    table = Table("naval", box=MAP)
    table.play(m.CorrectArea(name="Congo", holder=AA))
    card = {"named": ["@Congo", "@Cuba"], "lists": True, "among": ["@Polska", "@USA I"]}
    filled = form(table, f"{AA}:victory", card)
    assert notes(filled) == ["Still to take: Cuba", "1 more among: Polska"]
    assert filled.form.leading is None


def test_a_mission_says_what_counts_and_what_its_reward_may_do():
    key, counts, allows = notes(form(Table(), f"{AA}:mission"))
    assert key == "The player aid in your box explains each reward icon."
    assert "2 Influence · 3 R&D · 2 Oil · 1 Uranium · 1 Factory" in counts
    assert allows.startswith("Until DEFCON 2")
    assert notes(form(Table(defcon=2), f"{AA}:mission"))[-1].startswith("A reward may now")


def test_a_phone_plays_only_its_own_bloc_and_replies_to_a_reward():
    table = Table("coups")
    table.play(m.Mission(bloc=WP, actions=("control",)))
    decisions = offered(GAME, table.state, WP)
    assert [d.id for d in decisions if d.when is When.REPLY] == [
        "take_control",
        "destabilize",
        "done",
    ]
    for decision in decisions:
        for button in form(table, decision.address, phone=WP).form.buttons:
            assert {GAME.actor(move) for move in button.moves} <= {WP, None}


def test_under_light_tracking_an_objective_counts_conquests_that_were_not_entered():
    card = {"named": ["@Congo", "@Cuba", "@USA I"], "changed": ["@Congo", "@USA I"]}
    filled = form(Table("naval", box=MAP, tracking="light"), f"{AA}:victory", card)
    assert notes(filled) == ["Still to take: Cuba, USA I"]


@pytest.mark.parametrize(
    ("name", "lit"),
    [("Rossiya II", False), ("ROSSIYA 3", False), ("Irân", False), ("Sibir I", True)],
)
def test_a_core_territory_is_known_by_its_name_even_if_it_was_not_ticked(name, lit):
    table = Table("coups", box=BOX.merged(Box(areas={name: NamedArea(colour=WP)})))
    assert (f"@{name}" in legal(form(table, f"{AA}:destabilize"), "area")) == lit


def test_an_area_is_not_named_twice():
    filled = form(Table(box=MAP), "name_an_area", {"name": "congo", "areas..colour": "nobody"})
    assert notes(filled) == ["That area is already named: pick it instead."]
    assert not filled.form.leading.ready


@pytest.mark.parametrize("marker", range(5))
def test_of_the_first_four_space_boxes_only_the_satellite_is_asked(marker):
    table = Table(box=BOX.model_copy(update={"space": {}}))
    table.give(AA, "icbm")
    table.play(m.CorrectTable(space=marker))
    asked = [each.id.split(".")[2] for each in form(table, f"{AA}:space_race").form.questions]
    assert asked == (["satellite"] if marker < 4 else ["owner", "satellite", "last"])


def test_the_combat_calculator_asks_nothing_again_about_a_named_area():
    table = Table("naval", box=MAP, tracking="light")
    filled = form(table, f"{AA}:land_attack", {"area": "@Congo"})
    assert [each.id for each in filled.form.questions] == ["details", "differs", "area", "unit"]
    fought = filled.answering({"unit": "mechanized", "target": "mechanized"})
    assert english(fought.form.leading.label) == "2 against 2: it fails"
    retaken = m.Area(name="Congo", holder=WP, yields=("uranium",))
    assert_recalled(table, m.LandAttack(bloc=AA, area=retaken))
    assert_recalled(table, m.LandAttack(bloc=AA, area=retaken, unit="armored"))


def test_the_first_politics_opens_on_coups_while_a_trouble_spot_has_no_name():
    table = Table("coups", box=BOX.merged(Box(areas={"Angola": NamedArea()})))
    due = [d.id for d in offered(GAME, table.state, None) if d.when is When.DUE]
    assert due == ["coup", "done"]


def test_an_area_being_named_asks_for_what_is_required_before_what_may_be_left():
    answers = {"area.name": "Angola", "area.holder": "nobody"}
    filled = form(Table("naval", blocs=(AA, WP)), f"{AA}:land_attack", answers)
    asked = [each.id for each in filled.form.questions]
    assert question(filled, "area.colour").waiting
    assert asked.index("area.colour") == asked.index("area.holder") + 1


def test_the_tree_says_when_a_click_finishes_a_technology_whatever_its_steps():
    unpriced = Table(box=Box(income=BOX.income), tracking="light")
    assert notes(form(unpriced, f"{AA}:develop"))[0].startswith("Click a technology once it is")
    priced = Table(tracking="light")
    assert notes(form(priced, f"{AA}:develop"))[0].endswith("pays a technology's next step.")


def test_light_tracking_tells_the_two_nuclear_rounds_apart():
    tables = [Table(step, defcon=1, tracking="light") for step in ("strikes", "nuclear_production")]
    headings = [english(form(table, "tension").decision.heading) for table in tables]
    assert headings == ["Nuclear strikes · Alliance", "Nuclear production · Alliance"]


def test_a_mission_under_light_tracking_recalls_that_its_conquests_raise_the_tension():
    rewards = question(form(Table(tracking="light"), f"{AA}:mission"), "rewards")
    assert "raises the tension" in english(rewards.hint)


def test_a_new_turn_shows_the_initiative_that_the_clicks_so_far_would_give():
    table = Table(blocs=(AA, WP, FR), tracking="light")
    table.end_turn()
    filled = form(table, "start_turn", {"order": [FR]})
    assert notes(filled)[-1] == "Initiative: France › Alliance › Pact"


@pytest.mark.parametrize(
    ("answers", "ships"),
    [
        ({"hit0": "@Polska"}, False),
        ({"hit0": "other", "hit0.holder": WP, "hit0.colour": WP}, False),
        ({"hit0": "other", "hit0.holder": WP, "hit0.yields": ["uranium"]}, False),
        ({"hit0": "other", "hit0.holder": WP, "hit0.yields": ["oil"]}, True),
    ],
)
def test_a_strike_offers_ships_only_where_there_may_be_a_sea(answers, ships):
    filled = form(Table("strikes", defcon=1, box=MAP), f"{AA}:strike", answers)
    assert ("cruiser" in [each.id for each in question(filled, "hit0.unit").options]) is ships


def test_rewording_a_technology_leaves_it_on_its_own_tree_with_its_effect():
    table = Table()
    filled = form(table, "box_facts", {"facts": ["tiles.kgb"], "tiles.kgb.name": "Committee"})
    table.play(*filled.form.leading.moves)
    table.give(WP, "kgb")
    assert "kgb" not in table.state.tree(AA)
    assert table.state.applies(WP, "kgb")
