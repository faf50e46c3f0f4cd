"""The figures that the reference prints are the ones that the rules give."""

import re

import pytest

from companion import games
from companion.engine.translation import languages
from companion.games.defcon import components as defcon
from companion.games.defcon.rules import initiative, preparation, scoring
from companion.games.defcon_1 import moves as defcon_1
from companion.games.defcon_1.rules import ranking
from companion.games.one_more_barrel import components as barrel
from companion.games.one_more_barrel import moves as barrel_moves
from companion.games.one_more_barrel.rules import bombs, final_count
from companion.games.twilight_struggle.moves import Place
from companion.games.twilight_struggle.rules.scoring import score_now
from companion.games.twilight_struggle.rules.turn import military_shortfall
from tests.games.defcon import table as powers
from tests.games.defcon_1 import table as blocs
from tests.games.one_more_barrel import table as oilmen
from tests.games.twilight_struggle import table as superpowers


def figures(words):
    return [int(each.replace("−", "-")) for each in re.findall(r"−?\d+", words.replace("$", ""))]


def table(game_id, topic_id, part="example"):
    """The figures of each row under the header."""
    blocks = getattr(games.load(game_id).topic(topic_id), part)
    rows = next(block.rows for block in blocks if block.kind == "table")
    return [figures(" ".join(row)) for row in rows[1:]]


@pytest.mark.parametrize("game_id", games.listings())
@pytest.mark.parametrize("language", languages()[1:])
def test_tables_and_examples_have_the_same_figures_in_every_language(game_id, language):
    def printed(topic):
        blocks = (b for b in topic.blocks if b.kind == "table" or b in topic.example)
        return topic.id, [sorted(figures(block.words)) for block in blocks]

    game = games.load(game_id)
    assert list(map(printed, game.reference(language))) == list(map(printed, game.reference()))


def test_defcon_initiative():
    order = (powers.EURASIA, powers.AMERICA, powers.EASTASIA, powers.AFRICASIA)
    rows = dict(zip(order, table("defcon", "initiative"), strict=True))
    for box, land, *gdp, _ in rows.values():
        parts = [defcon.box_gdp(box), defcon.military_gdp(land)]
        assert gdp == [*parts, sum(parts)]
    game = powers.Table("conflict")
    for taker, loser in [(order[0], order[2]), (order[1], order[2]), (order[1], order[2])]:
        game.turn_of(taker).play(powers.attack(taker, loser))
    for power, (box, land, *_) in rows.items():
        assert scoring.tally(game.give(power, reputation=box).state, power).territories == land
    assert initiative.sorted_order(game.state) == order


def test_defcon_draws_and_prices():
    for box, kept, drawn in table("defcon", "preparation"):
        state = powers.Table().give(powers.AMERICA, reputation=box).state
        assert preparation.draw(state, powers.AMERICA, kept) == drawn
    items = map(defcon.Item, ("troop", "conventional_missile", "fortification", "aid"))
    for item, (count, cost) in zip(items, table("defcon", "investment"), strict=True):
        assert count * item.cost == cost


def test_defcon_aggression():
    me, victim = powers.AMERICA, powers.EURASIA
    game, invade = powers.Table("conflict").arm(me), powers.attack(me, victim)
    acts = (invade, invade, powers.missile(me, "conventional", victim), invade)
    for act, [aggression] in zip(acts, table("defcon", "aggression"), strict=True):
        game.turn_of(me).play(act)
        assert game[me].aggression == aggression
    assert game.end_round()[me].reputation == 4


def test_defcon_final_count():
    rows = zip(defcon.Power, table("defcon", "scoring"), strict=True)
    tallies = {scoring.Tally(power, *row[:3]): row[3:] for power, row in rows}
    assert [[*tally.points, tally.score] for tally in tallies] == list(tallies.values())
    assert [ranked.tally for ranked in scoring.places(list(tallies))] == list(tallies)


def test_twilight_struggle_influence():
    spent, cards = 0, {2: "fidel", 3: "comecon", 4: "red_scare"}
    for point, paid, *held in table("twilight-struggle", "influence"):
        spent += paid
        game = superpowers.table(iran=(3, 1)).ops(cards[spent])
        assert game.against(Place, countries=["iran"] * (point + 1))
        assert list(game.place(*["iran"] * point)["iran"]) == held


def test_twilight_struggle_coups():
    for die, *_, us, ussr in table("twilight-struggle", "coups"):
        game = superpowers.table(pakistan=(2, 0)).ops("comecon").coup("pakistan", die)
        assert (game["pakistan"], game.state.military.ussr, game.state.defcon) == ((us, ussr), 3, 4)


def test_twilight_struggle_realignments():
    for us_die, ussr_die, _, _, *held in table("twilight-struggle", "realignments"):
        game = superpowers.table(egypt=(2, 1), libya=(0, 2), sudan=(0, 1), israel=(1, 0)).ops(
            "comecon"
        )
        assert list(game.realign("egypt", us_die, ussr_die)["egypt"]) == held


def test_twilight_struggle_scoring_and_military_operations():
    game = superpowers.table(japan=(4, 0), pakistan=(2, 0), afghanistan=(2, 0), north_korea=(0, 3))
    asia = score_now(game.state, "asia")
    totals = [row[-1] for row in table("twilight-struggle", "scoring")]
    assert [asia.us.points, asia.ussr.points] == totals
    (us, ussr), missing = zip(*table("twilight-struggle", "military"), strict=True)
    assert (
        military_shortfall(superpowers.table(defcon=3, military={"us": us, "ussr": ussr}).state)
        == missing
    )


def test_one_more_barrel_tables():
    for troops, local_army, *ratio in table("one-more-barrel", "battles"):
        assert list(barrel.ratio(troops, local_army)) == ratio
    for media, limit, troops, shift in table("one-more-barrel", "pacifism"):
        assert (barrel.media_limit(media), barrel.pacifism_shift(troops, media)) == (limit, shift)
    for *levels, fine in table("one-more-barrel", "fines", "rule"):
        assert set(map(barrel.fine, levels)) == {fine}
    for *faces, more in table("one-more-barrel", "local_army", "rule"):
        assert set(map(barrel.reinforcements, faces)) == {more}


def test_one_more_barrel_bomb():
    game, victim = oilmen.Table(), oilmen.BEN
    game.at(barrel.Stage.REBELS, turn=6)
    game.give(oilmen.ADA, rebel_strength=2, rebel_region="East")
    game.give(victim, influence=4)
    game.region("Basra", victim, {victim: 2}, buildings=(barrel.Building.POLICE,))
    game.region("East", victim, {victim: 1})
    game.region("West", troops={victim: 2}, local_army=2)
    aim = {"region": "Basra", "victim": victim, "target": "troops", "neighbours": ["East", "West"]}
    bomb = barrel_moves.Attack(player=oilmen.ADA, dice=(1, 1), **aim)
    defence = bombs.defence_total(game.state, bomb)
    for roll, damage, lost in table("one-more-barrel", "attacks"):
        assert roll - defence == damage
        assert bombs.harm(game.state, bomb, defence, roll) == bombs.Harm(lost)


def test_one_more_barrel_final_count():
    rows = table("one-more-barrel", "share_out")
    standings = [regions * final_count.REGION_WEIGHT + influence for regions, influence, *_ in rows]
    shared = final_count.share_out(40, standings)
    assert [[each, got] for each, (_, got) in zip(standings, shared, strict=True)] == [
        row[2:] for row in rows
    ]
    [cash], [barrels, price, _], [contracts], [pacifism, _], [total] = table(
        "one-more-barrel", "final_count"
    )
    holdings = final_count.Holdings(None, cash, barrels, contracts, pacifism, 0, 0)
    assert final_count.Account(holdings, price, 4, 0).money == total


def test_defcon_1_coups():
    for theirs, mine, *spent in table("defcon-1", "coups"):
        game, sides = blocs.Table("coups"), (blocs.AA, blocs.WP)
        bids = {"opponent": blocs.WP, "opponent_bid": theirs, "bid": mine}
        game.play(defcon_1.Coup(bloc=blocs.AA, area=defcon_1.Area(), **bids))
        assert [5 - game.count(bloc, "influence") for bloc in sides] == spent


def test_defcon_1_ranking():
    example = games.load("defcon-1").topic("ranking").example[1].text
    named, all_named, other, all_other, *_, score = figures(example)
    progress = defcon_1.Progress(
        named_held=named, named_total=all_named, other_held=other, other_total=all_other
    )
    assert ranking.percentage(progress) == score
