"""A bloc acts only with what it has, and only against its rivals."""

import pytest

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.moves import Area, Hit, Unrest
from companion.games.defcon_1.rules import elites
from tests.games.defcon_1.table import AA, FR, NAM, PRC, WP, Table

WEST = {"blocs": (AA, WP, FR, PRC), "mode": "east_vs_west"}


@pytest.mark.parametrize(
    ("bloc", "technologies", "move"),
    [
        (AA, (), m.Discard(bloc=AA, bonus="frigate")),
        (
            WP,
            ("heavy_industry", "submarine_force"),
            m.Use(bloc=WP, ability="industry_unit", unit="ssn"),
        ),
        (WP, ("heavy_industry",), m.Use(bloc=WP, ability="industry_upgrade")),
        (PRC, ("great_leap",), m.Use(bloc=PRC, ability="great_leap")),
    ],
)
def test_whatever_a_factory_makes_needs_a_working_one(bloc, technologies, move):
    table = Table("production", bloc)
    table.give(bloc, *technologies)
    assert table.objections(move) == []
    table.give(bloc, unstable=(Unrest(yields=("factory",)),))
    assert table.objections(move) == ["factories"]


@pytest.mark.parametrize(
    "move",
    [
        m.LandAttack(bloc=AA, unit="kotin", area=Area()),
        m.LandAttack(bloc=AA, unit="armored", area=Area(holder=WP), target="legion"),
        m.LandAttack(bloc=AA, unit="armored", area=Area(holder=FR), target="legion"),
        m.Bombard(bloc=AA, ship="cruiser", area=Area(holder=WP), destroys=("rdp",)),
        m.Mission(bloc=AA, units=("kotin",)),
    ],
)
def test_a_unique_unit_belongs_to_the_bloc_that_has_developed_it(move):
    assert Table("naval").objections(move) == ["technology"]


def test_no_unique_unit_and_no_ship_is_neutral():
    table = Table("strikes", AA, defcon=1)
    table.give(AA, "a_bomb", silo=1)
    for unit in ("legion", "frigate"):
        strike = m.Strike(bloc=AA, bomb="a_bomb", hits=(Hit(unit=unit),))
        assert table.objections(strike) == ["no_unit"]


def test_the_pact_has_one_kotin_which_fights_once_it_is_produced():
    table, kotin = Table("naval", WP), m.Produce(bloc=WP, unit="kotin")
    table.give(WP, "kotin")
    attack = m.LandAttack(bloc=WP, unit="kotin", area=Area())
    assert table.objections(attack) == ["no_unit"]
    table.go("production", WP)
    table.play(m.CorrectBloc(bloc=WP, areas={"factory": 2}), kotin)
    assert table.objections(kotin) == ["no_unit"]
    table.go("naval", WP)
    assert table.objections(attack) == []


def test_france_produces_its_legion_again_only_once_it_is_destroyed():
    table, legion = Table("production", FR), m.Produce(bloc=FR, unit="legion")
    table.give(FR, "foreign_legion")
    assert table.objections(legion) == ["no_unit"]
    table.go("naval", AA)
    table.play(m.LandAttack(bloc=AA, unit="armored", area=Area(holder=FR), target="legion"))
    table.go("production", FR)
    assert table.objections(m.Use(bloc=FR, ability="foreign_legion")) == ["no_unit"]
    assert table.objections(legion) == []


def test_a_strike_removes_the_legion_for_good_and_spares_the_kotin():
    table = Table("strikes", AA, defcon=1)
    table.give(AA, "h_bomb", silo=1)
    table.give(FR, "foreign_legion")
    table.play(
        m.CorrectBloc(bloc=WP, technologies={"kotin": "developed"}, elites={"kotin": "play"})
    )
    hits = Hit(holder=FR, unit="legion"), Hit(holder=WP, unit="kotin")
    table.play(m.Strike(bloc=AA, bomb="h_bomb", hits=hits))
    assert elites.of(table.state, FR) == {"legion": "removed"}
    assert elites.of(table.state, WP) == {"kotin": "play"}


def test_an_area_holds_only_missiles_that_its_holder_has_built():
    table, area = Table("naval"), Area(holder=WP, missiles=2)
    table.play(m.Mission(bloc=AA, actions=("control",)))
    moves = m.LandAttack(bloc=AA, unit="armored", area=area), m.TakeControl(bloc=AA, area=area)
    table.give(WP, silo=1)
    assert [table.objections(move) for move in moves] == [["short"], ["short"]]
    table.give(WP, silo=2)
    assert [table.objections(move) for move in moves] == [[], []]
    assert table.objections(m.TakeControl(bloc=AA, area=Area(missiles=1))) == ["no_missile"]


def test_the_areas_of_one_strike_share_their_holders_missiles():
    table, hit = Table("strikes", AA, defcon=1), Hit(holder=WP, missiles=1)
    table.give(AA, "h_bomb", silo=1)
    table.give(WP, silo=1)
    assert table.objections(m.Strike(bloc=AA, bomb="h_bomb", hits=(hit, hit))) == ["short"]


def test_missiles_at_sea_need_an_ssbn_and_only_those_aboard_sink():
    table = Table("strikes", AA, defcon=1)
    table.give(AA, "a_bomb", aboard=1)
    strike = m.Strike(bloc=AA, bomb="a_bomb", launch="ssbn", hits=(Hit(),))
    assert table.objections(strike) == ["no_ssbn"]
    table.go("naval", AA)
    table.give(WP, ssbn=2, aboard=1)
    attack = m.NavalAttack(
        bloc=AA, ship="carrier", victim=WP, target="frigate", defence=("ssbn",), defence_missiles=2
    )
    assert table.objections(attack) == ["short"]


@pytest.mark.parametrize(("bloc", "objections"), [(WP, []), (FR, ["ally"]), (AA, ["own"])])
def test_the_alliance_shoots_down_and_hunts_only_its_rivals(bloc, objections):
    table = Table("strikes", bloc, defcon=1, **WEST)
    table.give(AA, "star_wars", "anti_submarine")
    table.give(bloc, "a_bomb", silo=1, ssn=1)
    strike = m.Strike(bloc=bloc, bomb="a_bomb", hits=(Hit(),))
    assert table.objections(strike.model_copy(update={"intercepted": True})) == objections
    assert bool([*GAME.amendments(table.state, strike, ())]) == (not objections)
    table.go("naval", bloc)
    victim = table.state.rivals(bloc)[0]
    hunt = m.NavalAttack(
        bloc=bloc,
        ship="cruiser",
        victim=victim,
        target="cruiser",
        support=("ssn",),
        hunted_support="ssn",
    )
    assert table.objections(hunt) == objections


def test_no_technology_calms_an_allys_area_or_copies_from_an_ally():
    table = Table(**WEST)
    table.give(AA, "manipulation")
    table.give(FR, unstable=(Unrest(),))
    calm = m.Use(bloc=AA, ability="calm", area=Area(holder=FR, unstable=True))
    assert table.objections(calm) == ["ally"]
    table.go("research", PRC)
    table.give(PRC, "industrial_espionage")
    table.give(WP, "icbm")
    copy = m.Use(bloc=PRC, ability="industrial_espionage", technology="icbm")
    assert table.objections(copy) == ["nothing_to_copy"]


def test_the_sdece_goes_where_there_is_influence_to_stop():
    table = Table("coups", FR, defcon=2)
    table.give(FR, "diplomatic_network")
    table.play(m.CorrectBloc(bloc=WP, areas={"influence": 0}))
    assert table.objections(m.Use(bloc=FR, ability="sdece", victim=WP)) == ["not_held"]


@pytest.mark.parametrize(
    ("holder", "colour", "objections"),
    [(WP, WP, ["core"]), (WP, None, ["core"]), (None, PRC, ["core"]), (WP, PRC, [])],
)
def test_a_core_territory_is_destabilized_only_under_an_outsider(holder, colour, objections):
    area = Area(holder=holder, colour=colour, core=True)
    table = Table("coups", blocs=(AA, WP, NAM))
    assert table.objections(m.Destabilize(bloc=AA, area=area)) == objections
    table.go("coups", NAM)
    table.give(NAM, "kamikaze")
    assert table.objections(m.Use(bloc=NAM, ability="kamikaze", area=area)) == ["core"]


@pytest.mark.parametrize(("rules", "markers"), [(1, 2), (2, 1)])
def test_an_unstable_area_takes_no_second_marker(rules, markers):
    table = Table("coups", rules=rules)
    table.give(WP, unstable=(Unrest(yields=("oil",)),))
    again = m.Destabilize(bloc=AA, area=Area(holder=WP, yields=("oil",), unstable=True))
    assert table.objections(again) == ["unstable"]
    table.play(again, overrule=True)
    assert len(table.state.blocs[WP].unstable) == markers


def test_an_attack_meets_only_a_marker_that_is_there_and_no_unit_under_it():
    table, area = Table("naval"), Area(holder=WP, unstable=True)
    assert table.objections(m.LandAttack(bloc=AA, unit="motorized", area=area)) == ["stable"]
    table.give(WP, unstable=(Unrest(),))
    attack = m.LandAttack(bloc=AA, unit="armored", area=area, target="motorized")
    assert table.objections(attack) == ["unstable"]


def test_the_missile_in_a_conquered_silo_is_destroyed():
    table = Table("naval")
    table.give(WP, silo=3)
    table.play(m.LandAttack(bloc=AA, unit="armored", area=Area(holder=WP, missiles=2)))
    assert (table.count(WP, "silo"), table.count(AA, "silo")) == (1, 0)


def test_a_bombed_rdp_returns_to_the_pool():
    table = Table("naval")
    table.give(FR, "rdp")
    table.play(m.Bombard(bloc=AA, ship="cruiser", area=Area(holder=FR), destroys=("rdp",)))
    assert elites.of(table.state, FR) == {"rdp": "pool"}


def test_missions_buy_a_frigate_only_in_production_and_operations():
    frigate = m.Discard(bloc=AA, bonus="frigate")
    steps = "research", "coups", "production", "nuclear_production", "naval"
    allowed = [step for step in steps if not Table(step, defcon=3).objections(frigate)]
    assert allowed == ["production", "naval"]


def test_a_strike_at_sea_hits_one_area_whatever_the_bomb():
    table = Table("strikes", AA, defcon=1)
    table.give(AA, "h_bomb", silo=1)
    hits = Hit(holder=WP, unit="frigate"), Hit(holder=WP)
    assert table.objections(m.Strike(bloc=AA, bomb="h_bomb", hits=hits)) == ["blast"]
