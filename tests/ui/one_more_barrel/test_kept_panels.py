"""The desk keeps its panels, and none may hand one player's answers to the next."""

from companion.games.one_more_barrel import moves as m
from tests.games.one_more_barrel.playing import ADA, BEN, CY
from tests.ui.one_more_barrel.positions import held, idle, open_at


def test_a_route_given_up_is_not_offered_to_the_next_player(app):
    open_at(app, held("East", CY, 0), m.Buy(player=ADA, column=1))
    app.click("New region…")
    app.type("Dunes")
    app.fill("Production", 4)
    app.click("East", within="To")
    app.click("Leave the region to its holder")
    app.fill("Moves used", 2)
    app.fill("Troops", 1)
    app.click("No more moves")
    app.key("B", "Return", "Return")
    assert app.sees("Choose where.")
    app.click("New region…")
    assert [app.find(name).text() for name in ("Region’s name", "Production")] == ["", ""]
    app.click("East", within="To")
    app.key("Return")
    everything = m.March(player=BEN, origin="border", destination="East", troops=3, logistics=2)
    assert app.table.entries[-1].move == everything


def test_the_next_battle_starts_with_no_dice_and_no_terms(app, monkeypatch):
    monkeypatch.setattr("companion.engine.dice.roll", lambda count: (2,))
    fronts = [
        m.CorrectRegion(region=name, troops={ADA: 2, CY: 4}, local_army=3)
        for name in ("Basra", "East")
    ]
    open_at(app, *fronts, *idle())
    app.click("Cy", within="Takes the region")
    app.click("Cy", within="First losses")
    app.key("6", "5", "4", "Return", "1", "Return")
    assert app.table.entries[-1].move == m.Battle(region="East", player_die=1, local_die=2)


def test_a_die_entered_before_an_undo_is_forgotten(app):
    crash = m.CorrectTable(stage="price", sellers=[ADA, BEN, CY])
    open_at(app, crash, players=3)
    app.table.play(m.CorrectPlayer(player=ADA, oil=1))
    app.key("5")
    assert not app.sees("Enter your own dice, or let the app roll.")
    app.key("Ctrl+Z")
    assert app.sees("Enter your own dice, or let the app roll.")


def test_each_fine_asks_only_about_its_own_players_troops(app):
    broke = [m.CorrectPlayer(player=c, money=0, pacifism=7, oil=9) for c in (ADA, BEN)]
    open_at(app, held("East", ADA, 1), *broke, *idle(), m.CheckPacifism())
    app.fill("Troops · East", 1)
    app.fill("Troops · Border territory", 2)
    app.key("Return")
    assert not app.sees("Troops · East")
    app.key("Return")
    assert app.table.entries[-1].move == m.PayFine(player=BEN, barrels=6)


def test_a_long_list_of_regions_opens_unchosen_each_time(app):
    names = [f"Province {letter}" for letter in "ABCDEFGH"]
    facts = {f"{kind}.{name}": 1 for name in names for kind in ("production", "logistics")}
    open_at(app, m.BoxFacts(facts=facts), m.Buy(player=ADA, column=1))
    app.choose("To", "Province C")
    app.click("No more moves")
    app.key("B", "Return", "Return")
    assert app.sees("Choose where.")
    app.choose("To", "Province B")
    app.key("Return")
    assert app.table.entries[-1].move.destination == "Province B"
