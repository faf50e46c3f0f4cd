import pytest
from PySide6.QtWidgets import QApplication, QLineEdit


def test_the_scorekeeper_shows_each_step_as_figures_are_typed(app):
    app.click("Scorekeeper · One More Barrel")
    app.fill("Government oil", 50)
    assert app.sees("Oil price: the value is missing")
    app.fill("Oil price", "2,5")
    for player in ("Player 1", "Player 2"):
        app.fill(f"Regions · {player}", 2)
    app.fill("Pacifism · Player 1", 4)
    assert app.sees("Oil: (0 owned + 14 from the government) × $2.50\n$35")
    assert app.sees("Pacifism 4: 10 × the fine of $1\n−$10")
    assert app.sees("Blue has the most money.")
    assert app.faults() == []


@pytest.mark.parametrize(
    "headers",
    [
        "Joueur;Argent;Barils;Appels d'offre;Pacifisme;Régions;Influence",
        "Giocatore;Contanti;Barili;Appalti;Pacifismo;Regioni;Influenza",
        "Nome;Soldi;Petrolio;Contratti;Pacifismo;Territori;Influenza",
    ],
)
def test_the_scorekeeper_takes_a_pasted_french_or_italian_sheet(app, headers):
    app.click("Scorekeeper · One More Barrel")
    app.fill("Oil price", 1)
    app.fill("Government oil", 0)
    lines = [headers]
    lines += [f"{name};{cash},5;1;0;0;0;0" for cash, name in enumerate(("A", "B", "C", "Zoé"))]
    QApplication.clipboard().setText("\n".join(lines))
    app.click("Paste a sheet")
    assert app.sees("Zoé has the most money.")
    assert app.sees("$4.50")


def put(app, name, value):
    track = app.find(name)
    app.click_at(track, track.space(value).center().toPoint())


def type_along(app, *values):
    app.type(values[0])
    for value in values[1:]:
        app.key("Tab")
        app.type(value)


def test_the_manuals_example_is_scored_in_28_inputs(app):
    app.click("Scorekeeper · One More Barrel")
    type_along(app, 35, "2.5", "Ada", "10.5", 3, 12)
    put(app, "Pacifism · Player 1", 7)
    app.key("Tab")
    type_along(app, "Ben", 4)
    name = app.find("Player 3")
    app.click_at(name, name.rect().center())
    type_along(app, "Cy", 20, 1)
    put(app, "Pacifism · Player 3", 4)
    put(app, "Regions · Player 1", 3)
    put(app, "Regions · Player 2", 2)
    put(app, "Influence · Player 2", 2)
    put(app, "Influence · Player 3", 5)
    assert all(map(app.sees, ("Ada has the most money.", "$27.50", "$25", "$24")))
    assert app.inputs == 28


def test_with_no_government_oil_regions_are_asked_only_to_break_a_tie(app):
    app.click("Scorekeeper · One More Barrel")
    app.type(0)
    app.fill("Cash · Player 1", 5)
    assert app.sees("Orange has the most money.")
    assert not app.sees("Regions · Player 1")
    assert not app.find("Oil price", QLineEdit).isEnabled()
    app.fill("Cash · Player 4", 5)
    put(app, "Regions · Player 4", 1)
    assert app.sees("Red wins on regions.")
    assert not app.sees("Influence")


def test_a_pacifism_of_18_names_no_winner_until_it_is_mended(app):
    app.click("Scorekeeper · One More Barrel")
    app.type(0)
    app.fill("Cash · Player 1", 5)
    app.fill("Pacifism · Player 1", 18)
    app.key("Tab")
    assert app.sees("Pacifism · Player 1: 18 is outside 0 to 15")
    assert not app.find("Save to the library").isEnabled()
    put(app, "Pacifism · Player 1", 0)
    assert app.sees("Orange has the most money.")
