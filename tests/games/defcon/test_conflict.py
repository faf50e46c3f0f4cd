"""Land attacks, battles, missiles and sabotage."""

import random

import pytest

from companion.engine.errors import Impossible
from companion.games.defcon.components import Nobody
from companion.games.defcon.game import GAME
from companion.games.defcon.rules import attacks, dice, missiles
from companion.games.defcon.rules import land as territories
from companion.games.defcon.state import Outcome
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    battle,
    dice_due,
    english,
    hits,
    land,
    missile,
    move,
    sabotage,
)


@pytest.fixture
def table():
    return Table("conflict").arm(AMERICA)


def test_a_conquest_moves_both_military_markers_and_hands_the_turn_on(table):
    table.play(attack(AMERICA, EURASIA))
    assert table.told() == [
        "America: territories 8 → 9",
        "America: aggression 0 → 1",
        "Eurasia: territories 8 → 7",
    ]
    assert table.state.turn is EURASIA


def test_a_failed_attack_still_costs_aggression(table):
    table.play(attack(AMERICA, EURASIA, "held"))
    assert table.told() == ["America: aggression 0 → 1"]


def test_retaking_a_homeland_costs_no_aggression(table):
    table.play(attack(AMERICA, EURASIA), attack(EURASIA, land(AMERICA, EURASIA)))
    assert table[EURASIA].aggression == 0


def test_land_that_nobody_holds_cannot_be_taken(table):
    table.cannot(attack(AMERICA, land(EURASIA, AMERICA)), "no territory of America")
    table.cannot(attack(AMERICA, land(EURASIA, None, EASTASIA)), "not on that land")
    table.cannot(attack(AMERICA, land("neutral")), "no such territory")
    table.cannot(missile(AMERICA, "nuclear", land("irradiated", EURASIA)), "out of the game")


def test_a_power_cannot_attack_itself(table):
    assert table.objections(attack(AMERICA, AMERICA)) == ["own_side"]
    assert table.objections(missile(AMERICA, "nuclear", AMERICA)) == ["own_side"]
    assert table.objections(sabotage(AMERICA, AMERICA)) == ["own_side"]
    assert table.objections(move("naval_attack", AMERICA, victim=AMERICA)) == ["own_side"]


@pytest.mark.parametrize(
    ("box", "levels"), [(5, [1, 2, 0, 3, 0]), (4, [0, 2, 0, 3, 0]), (2, [0, 1, 0, 2, 0])]
)
def test_aggression_depends_on_the_act_and_the_victims_status(table, box, levels):
    table.give(EURASIA, reputation=box)
    acts = (
        attack(AMERICA, EURASIA),
        *(missile(AMERICA, kind, EURASIA) for kind in ("conventional", "bombing", "nuclear")),
        move("naval_attack", AMERICA, victim=EURASIA),
    )
    assert [table.preview(act).after.powers[AMERICA].aggression for act in acts] == levels


def test_a_missile_on_ones_lost_homeland_pays_in_full(table):
    table.correct(land={EURASIA: {AMERICA: 1}, AMERICA: {AMERICA: 7}})
    table.play(missile(AMERICA, "conventional", land(EURASIA, AMERICA)))
    assert table[AMERICA].aggression == 2


def test_a_preview_says_what_an_attack_will_cost(table):
    table.give(AMERICA, reputation=7).give(EURASIA, reputation=4)
    assert table.advice(attack(AMERICA, EURASIA)) == (
        "No aggression: Eurasia ranks as Threat to Peace."
    )
    assert "Reputation 7 → 4 at round’s end: 8 GDP less next round." in table.advice(
        missile(AMERICA, "nuclear", EURASIA)
    )


def test_a_chain_may_strike_any_rival_and_each_link_is_assessed(table):
    table.give(EURASIA, reputation=4).play(attack(AMERICA, EURASIA))
    table.play(attack(AMERICA, EASTASIA, chained=True))
    assert (table[AMERICA].aggression, table.state.turn) == (1, EURASIA)


def test_a_chain_ends_with_a_failure_or_once_another_power_acts(table):
    link = attack(AMERICA, EURASIA, chained=True)
    assert table.objections(attack(AMERICA, EURASIA, "held"), link) == ["no_chain"]
    assert table.objections(attack(AMERICA, EURASIA), move("pass", EURASIA), link) == ["no_chain"]


def test_a_captured_capital_scores_for_its_holder_and_can_be_retaken(table):
    table.play(attack(AMERICA, land(EURASIA, None, EURASIA)))
    assert GAME.scores(table.state)[AMERICA] == 30
    offered = [english(territories.label(t)) for t in territories.targets(table.state, EURASIA)]
    assert offered[:3] == [
        "America",
        "America (its capital)",
        "America (Eurasia’s colour, capital of Eurasia)",
    ]
    table.play(attack(EURASIA, land(AMERICA, EURASIA, EURASIA)))
    assert table.state.capitals_of(EURASIA) == (EURASIA,)


def test_a_fort_and_a_capital_add_five_dice_to_every_exchange(table):
    table.play(battle(AMERICA, land(EURASIA, None, EURASIA), 10, 3, fort=True))
    assert dice_due(table) == (10, 8)
    table.play(hits(AMERICA, 1, 4))
    assert dice_due(table) == (6, 7)


def test_excess_hits_are_lost_but_no_side_has_more_hits_than_dice(table):
    table.play(battle(AMERICA, EURASIA, 4, 1))
    assert table.objections(hits(AMERICA, 0, 2)) == ["too_many_hits"]
    table.play(hits(AMERICA, 4, 1))
    assert (table.state.attack.outcome, table.state.attack.spare) == (Outcome.TAKEN, 2)


def test_the_attacker_may_retreat_only_after_a_roll(table):
    table.play(battle(AMERICA, EURASIA, 4, 2))
    assert table.objections(move("retreat", AMERICA)) == ["too_soon"]
    table.cannot(move("retreat", EURASIA), "attacker in this battle is America")
    table.play(hits(AMERICA, 1, 1), move("retreat", AMERICA))
    assert table.told() == ["3 troops go to transit."]
    assert (table.state.territories(EURASIA), table.state.turn) == (8, EURASIA)


def test_nobody_acts_in_mid_battle_unless_overruled_and_then_it_counts_as_a_retreat(table):
    table.play(battle(AMERICA, EURASIA, 4, 2))
    assert table.objections(move("pass", AMERICA)) == ["mid_battle"]
    table.play(move("pass", EURASIA), overrule=True)
    assert (table.state.battle, table.state.turn) == (None, AFRICASIA)


def test_an_empty_territory_falls_without_dice(table):
    table.play(battle(AMERICA, EURASIA, 1, 0))
    assert (table.state.territories(AMERICA), table[AMERICA].aggression) == (9, 1)
    assert attacks.chainer(table.state) is None


@pytest.mark.parametrize(("scored", "outcome"), [(1, Outcome.TAKEN), (2, Outcome.HELD)])
def test_an_empty_fort_rolls_once_and_any_survivor_conquers(table, scored, outcome):
    table.play(battle(AMERICA, EURASIA, 2, 0, fort=True))
    assert dice_due(table) == (0, 3)
    table.play(hits(AMERICA, 0, scored))
    assert table.state.attack.outcome is outcome


def test_only_an_empty_territory_may_decline_to_roll(table):
    declined = move("exchange", AMERICA, declined=True)
    assert table.objections(battle(AMERICA, EURASIA, 2, 0, fort=True), declined) == []
    assert table.objections(battle(AMERICA, EURASIA, 2, 1), declined) == ["must_roll"]


def test_only_survivors_carry_on_and_those_left_as_a_garrison_do_not(table):
    table.play(battle(AMERICA, EURASIA, 5, 1), hits(AMERICA, 1, 1))
    table.play(move("garrison", AMERICA, troops=1))
    assert table.objections(battle(AMERICA, EURASIA, 2, 1, chained=True)) == []
    assert table.objections(battle(AMERICA, EURASIA, 3, 1, chained=True)) == ["no_survivors"]
    table.cannot(move("garrison", AMERICA, troops=3), "2 troops")


def test_a_naval_battle_has_no_chain_no_aggression_and_no_score(table):
    table.play(move("naval_battle", AMERICA, victim=EURASIA, attackers=3, defenders=1))
    table.play(hits(AMERICA, 1, 0))
    assert table.told() == ["Eurasia: defenders 1 → 0", "America wins the sea zone."]
    assert attacks.chainer(table.state) is None


def test_real_and_app_dice_mix_and_the_app_needs_the_dies_faces_first(table):
    table.play(battle(AMERICA, EURASIA, 9, 9))
    assert "die" in [prompt.kind for prompt in GAME.prompts(table.state)]
    with pytest.raises(Impossible, match="faces"):
        dice.exchange(table.state, attacker_hits=2)
    table.play(move("die", hit_faces=2))
    rolled = dice.exchange(table.state, attacker_hits=2, source=random.Random(1))
    assert (rolled.attacker_faces, len(rolled.defender_faces)) == ((), 9)
    assert rolled.defender_hits == sum(face >= 5 for face in rolled.defender_faces)
    assert table.objections(rolled) == []
    assert table.objections(rolled.model_copy(update={"defender_hits": 9})) == ["wrong_hits"]


def test_a_missile_must_be_in_the_arsenal_and_an_overruled_one_leaves_no_debt(table):
    table.give(AMERICA, nuclear_missiles=0)
    assert missiles.kinds(table.state, AMERICA) == ["conventional", "bombing"]
    assert table.objections(missile(AMERICA, "nuclear", EURASIA)) == ["not_owned"]
    table.play(missile(AMERICA, "nuclear", EURASIA), overrule=True)
    assert table[AMERICA].nuclear_missiles == 0


def test_a_nuke_irradiates_the_land_and_its_owners_capital_moves(table):
    table.play(missile(AMERICA, "nuclear", land(EURASIA, None, EURASIA)))
    state = table.state
    assert (state.territories(EURASIA), state.territories(AMERICA)) == (7, 8)
    assert (state.held(Nobody.IRRADIATED, EURASIA), state.capitals_of(EURASIA)) == (1, (EURASIA,))


def test_a_nuked_captured_capital_is_its_captors_trophy_even_if_the_owner_fired(table):
    table.arm(EURASIA).play(attack(AMERICA, land(EURASIA, None, EURASIA)))
    table.play(missile(EURASIA, "nuclear", land(AMERICA, EURASIA, EURASIA)))
    assert table.state.capitals_of(AMERICA) == (AMERICA, EURASIA)
    table.cannot(attack(AFRICASIA, land(AMERICA, None, EURASIA)), "not on that land")


def test_a_capital_nuked_with_its_last_territory_scores_for_nobody(table):
    table.correct(land={EURASIA: {EURASIA: 1}, AMERICA: {EURASIA: 7}})
    table.play(missile(AMERICA, "nuclear", EURASIA))
    assert table.state.capitals[EURASIA].holder is None
    assert table.state.last_round


def test_sabotage_is_free_and_can_open_the_way_to_an_unpunished_invasion(table):
    table.give(EURASIA, reputation=5)
    assert "Invading Eurasia now costs no aggression" in table.advice(sabotage(AMERICA, EURASIA))
    table.play(sabotage(AMERICA, EURASIA), attack(AMERICA, EURASIA), sabotage(AMERICA, EASTASIA))
    assert (table[AMERICA].aggression, table[AMERICA].sabotage_tokens) == (0, 0)


def test_each_saboteur_hits_a_victim_once_a_round_and_a_resisted_attempt_counts(table):
    table.arm(AFRICASIA).play(sabotage(AMERICA, EURASIA, countered=True))
    assert table.objections(sabotage(AMERICA, EURASIA)) == ["sabotaged_twice"]
    assert table.turn_of(AFRICASIA).objections(sabotage(AFRICASIA, EURASIA)) == []
    table.end_round().go_to("conflict")
    assert table.objections(sabotage(AMERICA, EURASIA)) == []


def test_sabotage_can_be_made_to_use_the_turn():
    table = Table("conflict", sabotage_uses_turn=True).arm(AMERICA)
    table.play(sabotage(AMERICA, EURASIA))
    assert table.objections(sabotage(AMERICA, EASTASIA)) == ["out_of_turn"]
