import pytest

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.moves import Area, Hit, Unrest
from tests.games.defcon_1.table import AA, FR, NAM, PRC, WP, Table


def naval(bloc, ship, victim, target, **more):
    return m.NavalAttack(bloc=bloc, ship=ship, victim=victim, target=target, **more)


def test_a_cruiser_sinks_a_frigate_from_defcon_4():
    attack = naval(AA, "cruiser", PRC, "frigate")
    assert Table("naval").objections(attack) == ["defcon"]
    table = Table("naval", defcon=4)
    table.play(attack)
    assert (table.count(AA, "oil", "defcon_score"), table.state.defcon_space) == ((4, 1), 2)


def test_an_ssn_tips_a_fight_between_carriers_and_is_only_spent():
    table = Table("naval", WP, defcon=4)
    table.play(naval(WP, "carrier", FR, "carrier", support=("ssn",), oil_sea=True, moves_in=True))
    assert table.count(WP, "oil", "ssn", "spent_ssn", "defcon_score") == (4, 0, 1, 1)
    assert [table.income(bloc, "oil") for bloc in (WP, FR)] == [3, 1]


def test_equal_fleets_survive_and_the_defenders_ssn_is_destroyed():
    table = Table("naval", NAM, defcon=4)
    table.give(NAM, ssn=1)
    table.give(FR, ssn=1)
    table.play(naval(NAM, "cruiser", FR, "cruiser", support=("ssn",), defence=("ssn",)))
    assert table.count(NAM, "oil", "ssn", "spent_ssn", "defcon_score") == (4, 0, 1, 0)
    assert table.count(FR, "ssn", "spent_ssn") == (0, 0)


def test_missiles_sink_with_their_ssbn():
    table = Table("naval", defcon=4)
    table.give(WP, ssbn=1, aboard=2)
    table.play(naval(AA, "cruiser", WP, "frigate", defence=("ssbn",)))
    assert table.count(WP, "ssbn", "aboard") == (0, 0)


def test_taking_empty_guatemala_costs_oil_and_no_tension():
    table = Table("naval")
    table.play(m.LandAttack(bloc=AA, unit="motorized", area=Area()))
    assert table.count(AA, "oil", "defcon_score") == (4, 0)


def test_taking_france_ii_from_an_unplayed_france_raises_the_tension_at_any_level():
    table = Table("naval", NAM, blocs=(AA, NAM))
    table.play(m.LandAttack(bloc=NAM, unit="mechanized", area=Area(colour=FR), target="motorized"))
    assert table.count(NAM, "oil", "defcon_score") == (4, 1)


@pytest.mark.parametrize(("launchers", "score"), [(0, 0), (1, 1)])
def test_brasil_ii_falls_only_with_a_tactical_launcher(launchers, score):
    table = Table("naval", WP)
    table.give(WP, launcher=1)
    brasil = Area(holder=AA, yields=("oil",))
    table.play(
        m.LandAttack(bloc=WP, unit="armored", area=brasil, target="armored", support=launchers)
    )
    assert table.count(WP, "defcon_score", "spent_launcher") == (score, launchers)
    assert table.income(AA, "oil") == 2 - score


def test_a_main_area_is_safe_until_defcon_2_but_only_in_its_own_blocs_hands():
    def attack(colour):
        return m.LandAttack(bloc=AA, unit="armored", area=Area(holder=WP, colour=colour))

    assert Table("naval", defcon=3).objections(attack(WP)) == ["defcon"]
    assert Table("naval", defcon=2).objections(attack(WP)) == []
    assert Table("naval").objections(attack(AA)) == []


@pytest.mark.parametrize(("unit", "oil"), [("motorized", 1), ("mechanized", 2)])
def test_restoring_an_area_by_force_must_beat_the_marker(unit, oil):
    table = Table("naval")
    table.give(AA, unstable=(Unrest(yields=("oil",)),))
    own = Area(holder=AA, yields=("oil",), unstable=True)
    table.play(m.LandAttack(bloc=AA, unit=unit, area=own))
    assert (table.income(AA, "oil"), table.count(AA, "defcon_score")) == (oil, 0)


def test_the_marker_crosses_into_the_next_level_after_its_last_space():
    table = Table("naval")
    for level in (5, 5, 4):
        table.play(m.LandAttack(bloc=AA, unit="armored", area=Area(holder=WP)))
        assert table.state.defcon == level


@pytest.mark.parametrize(
    ("ship", "destroys", "plain", "tomahawk"),
    [
        ("frigate", ("motorized",), False, True),
        ("cruiser", ("motorized",), True, True),
        ("cruiser", ("mechanized",), False, True),
        ("carrier", ("motorized", "motorized"), True, True),
        ("carrier", ("armored",), False, True),
        ("carrier", ("bunker",), False, False),
    ],
)
def test_what_a_ship_can_bomb(ship, destroys, plain, tomahawk):
    table = Table("naval")
    bombing = m.Bombard(bloc=AA, ship=ship, area=Area(), destroys=destroys)
    assert (not table.objections(bombing)) == plain
    table.give(AA, "tomahawk")
    assert (not table.objections(bombing)) == tomahawk


def test_two_missiles_cost_six_uranium_and_cannot_fire_this_turn():
    table = Table("nuclear_production", defcon=1)
    build = m.BuildMissile(bloc=AA)
    assert table.objections(build) == ["technology", "technology"]
    table.give(AA, "a_bomb", "icbm", uranium=6)
    assert table.objections(m.BuildMissile(bloc=AA, place="ssbn")) == ["no_ssbn"]
    table.play(build, build)
    assert table.count(AA, "uranium", "silo") == (0, 2)
    assert table.objections(m.Strike(bloc=AA, bomb="a_bomb", hits=(Hit(),))) == ["wrong_phase"]


def armed():
    table = Table("strikes", WP, defcon=1)
    table.give(WP, "a_bomb", "h_bomb", "tsar_bomba", silo=1, ssbn=1, aboard=2)
    return table


def test_the_pact_devastates_north_america_for_good():
    table = armed()

    def hits(*icons):
        return tuple(Hit(holder=AA, yields=(icon,), unit="mechanized") for icon in icons)

    sea = Hit(holder=AA, yields=("oil",), unit="cruiser")
    table.play(
        m.Strike(bloc=WP, bomb="tsar_bomba", hits=hits("factory", "research", "influence")),
        m.Strike(bloc=WP, bomb="h_bomb", launch="ssbn", hits=hits("uranium", "oil")),
        m.Strike(bloc=WP, bomb="h_bomb", launch="ssbn", hits=(sea,)),
    )
    assert table.count(WP, "silo", "aboard", "ssbn", "defcon_score") == (0, 0, 1, 0)
    table.next_turn()
    assert table.count(AA, "influence", "research", "oil", "uranium") == (6, 7, 5, 3)
    assert (table.income(AA, "factory"), table.count(AA, "removed")) == (0, 6)


def test_an_a_bomb_hits_one_area_and_spares_its_yield():
    table = armed()
    table.give(AA, silo=2)
    hit = Hit(holder=AA, yields=("oil",), missiles=1)
    assert table.objections(m.Strike(bloc=WP, bomb="a_bomb", hits=(hit, hit))) == ["blast"]
    table.play(m.Strike(bloc=WP, bomb="a_bomb", hits=(hit,)))
    assert (table.income(AA, "oil"), table.count(AA, "silo")) == (2, 1)


def test_a_ruined_unstable_area_is_not_deducted_twice():
    table = armed()
    table.give(AA, unstable=(Unrest(yields=("oil",)),))
    hit = Hit(holder=AA, yields=("oil",), unstable=True)
    table.play(m.Strike(bloc=WP, bomb="h_bomb", hits=(hit,)))
    assert (table.income(AA, "oil"), table.state.blocs[AA].unstable) == (1, (Unrest(),))


def test_the_tsar_bomba_is_not_fired_from_an_ssbn():
    strike = m.Strike(bloc=WP, bomb="tsar_bomba", launch="ssbn", hits=(Hit(),))
    assert armed().objections(strike) == ["too_heavy"]


def test_automatic_response_fires_a_missile_that_was_about_to_be_destroyed():
    table = armed()
    table.give(AA, "automatic_response", "a_bomb", silo=3)
    table.play(m.Strike(bloc=WP, bomb="a_bomb", hits=(Hit(holder=AA, missiles=2),)))
    assert table.objections(m.Strike(bloc=AA, bomb="a_bomb", hits=(Hit(),))) == ["response"]
    table.play(m.Strike(bloc=AA, bomb="a_bomb", hits=(Hit(holder=WP),)), m.Done(bloc=AA))
    assert (table.count(AA, "silo"), table.state.active) == (1, WP)


def test_star_wars_shoots_a_missile_down_for_3_research():
    table = armed()
    table.give(AA, "star_wars")
    hits = (Hit(holder=FR, yields=("oil",)),)
    table.play(m.Strike(bloc=WP, bomb="h_bomb", hits=hits, intercepted=True))
    assert (table.count(AA, "research"), table.count(WP, "silo")) == (2, 0)
    assert table.income(FR, "oil") == 2


@pytest.mark.parametrize(
    "move",
    [
        m.LandAttack(bloc=AA, unit="armored", area=Area(holder=WP, yields=("uranium",))),
        m.Destabilize(bloc=AA, area=Area(holder=WP, yields=("uranium",))),
    ],
)
def test_a_bloc_cannot_lose_an_icon_that_it_lacks_and_never_owes_one(move):
    table = Table("naval" if move.move == "land_attack" else "coups")
    table.play(move)
    assert table.objections(move) == ["not_held"]
    table.play(move, overrule=True)
    table.go("naval", WP)
    table.play(m.LandAttack(bloc=WP, unit="armored", area=Area(yields=("uranium",))))
    assert table.income(WP, "uranium") == 1
