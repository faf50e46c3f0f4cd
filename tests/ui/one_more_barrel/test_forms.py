from decimal import Decimal

import pytest

from companion.engine.text import say
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Building
from tests.games.one_more_barrel.playing import ADA, BEN, CY, DI, ED, FULL_BOX
from tests.ui.one_more_barrel.positions import CROWDED, held, idle, open_at


def test_money_is_covered_until_asked_for_and_covered_again(app):
    open_at(app, m.CorrectPlayer(player=ADA, money=137))
    app.key("T")
    assert not app.sees("142")
    app.key("Ctrl+1")
    assert app.sees("Ada · Money: $142")
    app.key("Esc", "Ctrl+M")
    assert not app.sees("142")


def test_a_taken_space_is_refused_and_can_be_overruled(app):
    open_at(app)
    app.click("Cash, space 1")
    app.click("Cash, space 1")
    assert app.sees("Ada has already taken that space.")
    app.click("Overrule")
    assert app.state.players[BEN].money == 7


def test_media_shows_its_cost_before_it_is_paid(app):
    open_at(app)
    app.key("M", "2")
    assert app.sees("Ada pays $3 (media)")
    app.key("Return")
    assert app.state.players[ADA].media == 2


def test_a_landing_names_a_region_prefilled_from_the_rulebook_and_an_ally_supports(app):
    open_at(app, facts={"purchases.1": 10, "moves.1": 3})
    app.key("B", "I")
    app.type("Bassora")
    assert app.sees("Prefilled from the rulebook.")
    app.fill("Troops · by air", 2)
    app.key("Return", "4", "Return", "A")
    app.click("Cy", within="Ally")
    app.key("Return")
    region = app.state.regions["Bassora"]
    assert (region.local_army, region.troops) == (5, ((ADA, 2), (CY, 3)))
    assert app.table.facts.all() == {"production.Bassora": 3, "logistics.Bassora": 4}


def test_a_new_region_without_its_numbers_says_what_is_missing(app):
    open_at(app, m.Buy(player=ADA, column=1))
    app.click("New region…")
    app.type("Dunes")
    app.key("Return")
    assert app.sees("Dunes: oil production: the value is missing")
    assert app.state.moves_left == 3


def test_troops_retreat_together_and_go_home(app):
    open_at(app, *CROWDED, m.Buy(player=ADA, column=1), players=5)
    app.key("R")
    app.click("Cy", within="Together with")
    app.click("Cy", within="Loses a troop")
    app.key("Return", "W", "Return")
    assert app.state.regions["Basra"].troops == ((ADA, 5), (CY, 3))
    assert (app.state.players[ADA].border_troops, app.state.moves_left) == (2, 1)


def test_developments_add_up_with_their_surcharge(app):
    open_at(app, held("East", ADA, 1, logistics=4))
    app.key("D", "3", "4", "2")
    assert app.sees("Ada pays $3 (repeated developments)")
    app.click("Remove Storage tank")
    app.key("Return")
    assert app.state.regions["East"].buildings == (Building.POLICE,)
    assert (app.state.players[ADA].influence, app.state.players[ADA].money) == (1, 5)


def test_a_trade_goes_both_ways_in_one_undo(app):
    open_at(app, held("East", BEN, 1))
    app.key("E")
    app.type("2,5")
    app.choose("Region", "East", within="Ben gives")
    app.key("Return")
    assert (app.state.players[BEN].money, app.state.regions["East"].holder) == (Decimal("7.5"), ADA)
    app.key("Ctrl+Z")
    assert (app.state.players[BEN].money, app.state.regions["East"].holder) == (5, BEN)


def test_the_app_rolls_a_battle_and_shows_the_dice(app, monkeypatch):
    monkeypatch.setattr("companion.engine.dice.roll", lambda count: (6,))
    conflict = m.CorrectRegion(region="Basra", troops={ADA: 2, CY: 4}, local_army=3)
    open_at(app, conflict, *idle())
    assert app.sees("6 against 3: ratio 2:1")
    app.click("Cy", within="Takes the region")
    app.key("Return")
    assert app.sees("Dice: 6, 6")
    assert (app.state.regions["Basra"].holder, app.state.regions["Basra"].troops) == (
        CY,
        ((CY, 4),),
    )


def test_an_attack_shows_exact_odds_first_and_the_damage_can_be_repaired(app):
    open_at(
        app,
        m.CorrectTable(turn=6),
        held("Basra", BEN, 3, buildings=["refinery"]),
        held("East", BEN, 4),
        m.CorrectPlayer(player=ADA, rebel_strength=1, rebel_region="Basra"),
        *idle(),
    )
    app.key("B")
    app.click("Refinery", within="Target")
    app.click("East", within="Next door")
    assert app.sees("Defence 6: troops there +3, troops next door +4, rebel strength −1")
    assert app.sees("The attack fails 15/36 · 42%")
    app.click("First die: 4")
    app.click("Second die: 4")
    app.key("Return")
    app.click("Repair for $2")
    assert (app.state.players[BEN].money, len(app.state.regions["Basra"].buildings)) == (3, 1)


def test_a_forced_sale_follows_the_troops_given_up(app):
    broke = m.CorrectPlayer(player=DI, money=0, pacifism=7, oil=9)
    open_at(app, broke, *idle(), m.CheckPacifism())
    assert app.sees("Di: barrels in reserve 9 → 3")
    app.fill("Troops · Border territory", 2)
    app.key("Return")
    assert (app.state.players[DI].oil, app.state.troops(DI)) == (7, 1)


def test_a_pipeline_brings_one_more_barrel_from_a_region_said_to_be_adjacent(app):
    wells = held("Basra", ADA, 1, oil=4), held("East", ADA, 1, buildings=["pipeline"])
    open_at(app, *wells, *idle(), m.CheckPacifism(), m.SetPrice())
    app.click("Basra", within="Next to the pipeline in East")
    app.key("Return")
    assert (app.state.players[ADA].oil, app.state.regions["Basra"].oil) == (3, 1)


def test_matching_the_board_corrects_only_what_was_changed(app):
    open_at(app, held("East", BEN, 1))
    played = len(app.table.entries)
    app.key("Ctrl+M")
    app.fill("Money · Cy", "12.5")
    app.fill("Name · East", "Far East")
    app.click("Basra", within="Region")
    app.click("Add the region")
    app.choose("Holder · Basra", "Di")
    app.fill("Troops · Di · Basra", 2)
    app.click("Correct the table")
    assert app.table.entries[played].move == m.CorrectPlayer(player=CY, money="12.5")
    assert {r.name: r.holder for r in app.state.regions.values()} == {"Far East": BEN, "Basra": DI}
    assert app.table.facts.get("production.Far East") == 2
    assert app.board.isVisible()


def test_the_remembered_facts_change_later_games_and_the_games_own_change_this_one(app):
    open_at(app, m.CorrectTable(price_space=1))
    app.menu("Remembered box facts")
    app.fill("Oil price, 1 up from the first space", "0.8")
    app.click("Remember")
    assert (app.table.facts.get("price.1"), app.state.price) == ("0.8", 1)
    app.click("Back")
    app.key("Ctrl+B")
    app.fill("Oil price, 1 up from the first space", "0.9")
    app.click("Remember")
    assert (app.table.facts.get("price.1"), app.state.price) == ("0.9", Decimal("0.9"))


def test_the_past_cannot_be_played_in(app):
    open_at(app, m.Tax(player=ADA), m.Tax(player=BEN))
    app.click_line("Log", "Ada levies a new tax")
    app.key("T")
    assert len(app.table.referee.entries) == 6
    assert not app.board.desk.isEnabled()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_screen_of_a_crowded_turn_fits_a_small_window(launch, language):
    app = launch(language=language)
    open_at(app, *CROWDED, players=5)
    for keys in ("", "M", "BI", "D", "P", "S", "E"):
        app.key(*keys)
        assert app.faults() == [], keys
        app.key("Esc")
    for key in ("Ctrl+M", "Ctrl+B"):
        app.key(key)
        assert app.faults() == [], key
        app.click(say("Back to the board"))
    app.table.play(m.Buy(player=ADA, column=1))
    app.settle()
    assert app.faults() == []
    app.table.play(m.Halt(player=ADA), *idle(5)[1:])
    app.settle()
    steps = ["1", "1", "Return", "B", "Esc", "G", *"LLLL", "Return"]
    for key in steps:
        assert app.faults() == [], key
        app.key(key)
    assert app.state.players[ED].owes
    for _ in ("fine", "price", "collection", "order"):
        assert app.faults() == []
        app.key("Return")
    assert (app.state.turn, app.state.troops(ED)) == (10, 0)


def test_a_page_opened_again_takes_the_keyboard_again(app):
    open_at(app)
    for _ in range(2):
        app.key("Ctrl+M")
        assert app.focus.isAncestorOf(app.find("Correct the table"))
        app.key("Esc")


def test_enter_ends_the_moves_once_every_unit_is_in_a_conflict(app):
    attack = m.March(player=ADA, origin="border", destination="Basra", troops=3, logistics=2)
    open_at(app, m.Buy(player=ADA, column=1), attack)
    app.key("6")
    assert app.sees("3 against 6: ratio 1:2")
    app.key("Return", "A", "Return")
    assert app.state.regions["Basra"].logistics == 2  # Ben sent troops, and kept his logistics
    assert app.sees("No unit is free to move.")
    app.key("Return")
    assert app.sees("Ben: action 1")


def test_a_price_that_makes_the_track_fall_is_remembered_only_if_overruled(app):
    open_at(app, m.CorrectTable(price_space=4), facts={"price.2": 2})
    app.type("1")
    app.key("Return")
    assert app.sees("The track would fall from $2 to $1 on the way up.")
    assert app.table.facts.get("price.4") is None
    app.click("Overrule")
    assert app.table.facts.get("price.4") == app.state.price == 1


def test_the_results_go_by_players_names_and_not_by_colours(app):
    open_at(app, m.Tax(player=ADA), m.EndGame())
    assert app.sees("Victory for Ada")
    assert app.scroll_to("Ada takes the lead for good")
    assert not app.sees("Orange (Ada)")


def test_the_die_of_a_crash_is_shown_with_the_fall_and_not_with_what_followed(app):
    crash = m.CorrectTable(turn=9, price_space=8, sellers=[ADA, BEN, CY, DI])
    resting = [m.RestRebels(player=colour) for colour in (ADA, BEN, CY, DI)]
    facts = {key: value for key, value in FULL_BOX.items() if key != "crash.5"}
    idle_region = held("East", BEN, 1), m.CorrectPlayer(player=BEN, money=0)
    open_at(app, crash, *idle_region, *idle(), *resting, m.CheckPacifism(), facts=facts)
    app.key("5", "Return", "2", "Return")
    assert app.sees("die 5 · Crash: 3 spaces down, and 2 more for the die · Oil price marker: −5")
    assert app.sees("The new oil price is read off the board")
