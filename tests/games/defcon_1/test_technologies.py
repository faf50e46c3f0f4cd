import pytest

from companion.engine.translation import translator
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Cost, Stock, Tile
from companion.games.defcon_1.components.abilities import ABILITIES
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.game import GAME
from companion.games.defcon_1.moves import Area, Unrest
from companion.games.defcon_1.rules import operations
from tests.games.defcon_1.table import AA, BOX, FR, NAM, PRC, WP, Table


def holding(technology, step="research", **more):
    bloc = TECHNOLOGIES[technology].bloc
    table = Table(step, bloc, **more)
    table.give(bloc, technology)
    return table


def test_the_drafts_technologies_are_all_in_the_reference_as_the_drafts():
    drafted = [topic for topic in GAME.reference() if topic.source == "draft"]
    assert len(drafted) == 10 + 10 + 9 + 11 + 8 + 10  # common, then each bloc


def test_every_technology_can_be_developed():
    table = Table()
    table.play(m.CorrectTable(space=6))
    for key, technology in TECHNOLOGIES.items():
        bloc = technology.bloc or PRC
        table.go("research", bloc)
        table.give(bloc, research=10)
        if not table.state.has(bloc, key):
            table.play(m.Develop(bloc=bloc, technology=key, both_steps=True))
        assert table.state.has(bloc, key)


def test_a_once_a_turn_use_is_spent_and_refreshed():
    table = holding("kgb")
    kgb = m.Use(bloc=WP, ability="kgb", victim=AA)
    table.play(kgb)
    assert table.objections(kgb) == ["used"]
    table.play(m.Use(bloc=WP, ability="kgb_half", victim=FR))
    assert [table.count(bloc, "influence") for bloc in (WP, AA, FR)] == [1, 4, 2]
    table.next_turn()
    table.go("research", WP)
    assert table.objections(kgb) == []


@pytest.mark.parametrize(
    ("ability", "step", "details", "whose", "expected"),
    [
        ("embargo_half", "research", {"victim": WP}, WP, {"oil": 2}),
        ("pacifism", "coups", {"amount": 2}, NAM, {"oil": 3, "influence": 8, "research": 8}),
        ("socialist_market", "coups", {}, PRC, {"influence": 3, "oil": 6}),
        ("disband_army", "coups", {}, PRC, {"influence": 7}),
        ("opec", "production", {}, NAM, {"oil": 3, "research": 5}),
        ("fireship", "naval", {"victim": FR, "unit": "carrier"}, NAM, {"oil": 3}),
        (
            "coastal_artillery",
            "naval",
            {"victim": FR, "unit": "carrier"},
            PRC,
            {"oil": 2, "defcon_score": 1},
        ),
    ],
)
def test_what_an_action_costs_and_gives(ability, step, details, whose, expected):
    table = holding(ABILITIES[ability].technology, step, defcon=4)
    table.play(m.Use(bloc=table.state.active, ability=ability, **details))
    assert {track: table.count(whose, track) for track in expected} == expected


def test_pacifism_opens_the_phase_and_bars_conquest_by_force():
    table = holding("pacifism", "coups")
    table.play(m.Coup(bloc=NAM, area=Area()))
    assert table.objections(m.Use(bloc=NAM, ability="pacifism")) == ["too_late"]
    table.referee.undo()
    table.play(m.Use(bloc=NAM, ability="pacifism"))
    table.go("naval", NAM)
    assert table.objections(m.LandAttack(bloc=NAM, unit="armored", area=Area())) == ["pacifism"]


def test_the_13th_rdp_raids_by_itself_and_cannot_destabilize_instead():
    table = Table("naval", FR)
    table.give(FR, "rdp")
    table.play(m.Use(bloc=FR, ability="rdp_raid"))
    assert table.objections(m.Destabilize(bloc=FR, area=Area(), reward=True)) == ["no_reward"]
    raid = m.LandAttack(bloc=FR, unit="armored", area=Area(), reward=True)
    assert table.objections(raid) == ["raid"]
    table.play(raid.model_copy(update={"unit": "rdp"}))
    assert (table.count(FR, "oil"), table.state.rewards) == (4, ())


def test_logistics_adds_one_factory_for_the_whole_game():
    table = holding("logistics", "production")
    table.play(m.Use(bloc=AA, ability="logistics"))
    table.next_turn()
    table.go("production", AA)
    assert table.income(AA, "factory") == 2
    assert table.objections(m.Use(bloc=AA, ability="logistics")) == ["used"]


def test_the_great_leap_lets_a_factory_produce_twice():
    table = holding("great_leap", "production")
    produce = m.Produce(bloc=PRC, unit="motorized")
    table.play(m.Use(bloc=PRC, ability="great_leap"), produce, produce)
    assert table.objections(produce) == ["factories"]


def test_the_sdece_costs_one_turns_influence_and_piracy_lasts_until_it_moves():
    table = holding("diplomatic_network", "coups", defcon=2)
    table.give(NAM, "piracy")
    table.play(m.Use(bloc=FR, ability="sdece", victim=WP), m.Done(bloc=FR))
    table.play(m.Use(bloc=NAM, ability="piracy", victim=WP))
    table.next_turn()
    assert table.count(WP, "influence", "oil") == (6, 6)
    assert (table.income(WP, "influence"), table.income(WP, "oil")) == (2, 1)


def test_a_dirty_bomb_is_built_then_raises_the_tension_at_any_level():
    table = holding("dirty_bomb", "production")
    table.give(NAM, uranium=3)
    table.play(*(m.Use(bloc=NAM, ability=each) for each in ("build_dirty_bomb", "dirty_bomb")))
    assert table.count(NAM, "uranium", "dirty_bomb", "defcon_score") == (0, 0, 1)


def test_china_copies_only_what_another_bloc_has():
    table = holding("industrial_espionage")
    copy = m.Use(bloc=PRC, ability="industrial_espionage", technology="icbm")
    assert table.objections(copy) == ["nothing_to_copy"]
    table.give(AA, "icbm")
    table.play(copy)
    assert (table.state.has(PRC, "icbm"), table.count(PRC, "research")) == (True, 5)


def test_manipulation_lifts_instability_i_and_the_legion_either():
    table = holding("manipulation")
    table.give(FR, "foreign_legion", unstable=(Unrest(yields=("oil",), level=2),))
    area = Area(holder=FR, yields=("oil",))
    assert table.objections(m.Use(bloc=AA, ability="calm", area=area)) == ["too_unstable"]
    table.go("research", FR)
    table.play(m.Use(bloc=FR, ability="foreign_legion", area=area))
    assert table.income(FR, "oil") == 2


def test_scuds_return_in_production_and_engineering_adds_research():
    table = holding("scuds", "production")
    table.give(FR, "engineering")
    table.next_turn()
    assert table.count(FR, "research") == 9
    while (table.state.step, table.state.active) != ("production", NAM):
        table.play(m.Done(bloc=table.state.active))
    assert table.count(NAM, "launcher") == 1


def test_shkval_exocet_and_submarine_hunting_change_a_naval_combat():
    table = holding("shkval", "naval", defcon=4)
    table.give(FR, "exocet")
    table.give(AA, "anti_submarine")
    attack = m.NavalAttack(bloc=WP, ship="frigate", victim=FR, target="frigate", support=("ssn",))
    assert operations.naval_strengths(table.state, attack) == (3, 2)
    table.play(attack.model_copy(update={"hunted_support": "ssn"}))
    assert table.count(WP, "ssn", "spent_ssn", "defcon_score") == (0, 0, 0)
    assert table.count(AA, "research") == 4


def test_a_technology_that_changes_no_count_is_recalled_in_its_phase():
    def recalled(step):
        reminders = GAME.guide(holding("jugaad", step).state).reminders
        return any(translator("en")(text).startswith("Jugaad") for text in reminders)

    assert (recalled("production"), recalled("naval")) == (True, False)


def test_the_owner_adds_a_technology_with_its_own_use():
    tile = Tile(
        name="Mirage", bloc=FR, once_a_turn=True, price=Stock(oil=1), gain=Stock(research=2)
    )
    table = Table(
        bloc=FR, box=BOX.merged(Box(tiles={"x": tile}, costs={"france.x": Cost(first=3)}))
    )
    use = m.Use(bloc=FR, ability="own.x")
    table.play(m.Develop(bloc=FR, technology="x"), use)
    assert (table.count(FR, "research", "oil"), table.objections(use)) == ((4, 4), ["used"])


@pytest.mark.parametrize(("as_drafted", "research"), [(True, 4), (False, 3)])
def test_a_corrected_technology_keeps_the_drafts_effect_only_if_asked(as_drafted, research):
    table = holding("engineering")
    tile = Tile(name="Génie", bloc=FR, as_drafted=as_drafted)
    table.play(m.BoxFacts(box=Box(tiles={"engineering": tile})))
    assert table.income(FR, "research") == research
