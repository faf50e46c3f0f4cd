"""Five blocs, from an empty memory to a victory, by clicks and keys. The box facts are made up."""

from PySide6.QtWidgets import QLineEdit

from companion.games.defcon_1.rules import income
from tests.games.defcon_1.table import AA, PRC, WP


def answer(app, *figures):
    """Opens the question that the form's button offers, and types the figures into it."""
    app.click("Enter it from the box")
    for place, figure in enumerate(figures):
        if place:
            app.key("Tab")
        app.type(figure)
    app.key("Return")


def until(app, step, bloc):
    while (app.state.step, app.state.active) != (step, bloc):
        if app.state.active:
            app.key("P")
        elif app.find_all("Opening income · Factory", QLineEdit):
            for place, figure in enumerate([2, 2, 3, 3, 1] * 5, 1):
                app.type(figure)
                app.key("Tab" if place < 25 else "Return")
        else:
            app.key("Return")


def develop(app, name, cost=None):
    app.key("D")
    app.pick(name)
    if cost is not None:
        answer(app, cost)
    app.key("Return")


def test_five_blocs_go_from_no_box_facts_through_a_nuclear_strike_to_a_victory(app):
    app.window.pages.new_game("defcon-1")
    app.settle()
    app.fill("Warsaw Pact · Player", "Ada")
    app.click("Start the game")
    assert app.table.facts.all() == {}
    for place in range(40):
        app.type(5 if place % 8 < 4 else 9)
        app.key("Tab" if place < 39 else "Return")
    app.click("Start turn 1")

    until(app, "research", WP)
    for name in ("ICBM", "A-bomb", "H-bomb"):
        develop(app, name, cost=1)
    assert app.state.count(WP, "research") == 2

    until(app, "naval", WP)
    for level in (5, 4, 3, 2):
        app.click("China", within="Held by")
        answer(app, 1)
        app.key("Return")
        assert app.state.defcon == level - 1
    assert app.sees("DEFCON 1, space 1. Allowed: Coups")

    until(app, "nuclear_production", WP)
    assert app.sees("Build missiles now to fire next turn: you can afford 2.")
    app.key("Return")
    until(app, "strikes", WP)
    assert app.state.turn == 3
    app.click("Alliance", within="Held by")
    app.click("Oil", within="It yields")
    app.choose("Unit there", "Armored army")
    assert app.sees("Alliance: Oil income 3 → 2")
    app.key("Return")
    assert (income.income(app.state, AA, "oil"), app.state.count(WP, "silo")) == (2, 0)

    app.key("V")
    for name, figure in [
        ("Named areas held", 5),
        ("Named areas asked for", 6),
        ("Other areas held", 2),
        ("Other areas asked for", 4),
    ]:
        app.fill(f"China · {name}", figure)
    app.click("Claim victory")
    ranking = app.table.game.result(app.state).ranking
    assert [(each.seat.id, each.score) for each in ranking[:2]] == [(WP, 100), (PRC, 75)]
    assert app.sees("Objective fulfilled: Warsaw Pact.")
    assert app.sees("Warsaw Pact (Ada)")
    assert not any(entry.move.overruled for entry in app.table.entries)

    app.window.pages.new_game("defcon-1")
    app.settle()
    app.click("Start the game")
    assert not app.find_all("Pool limits", QLineEdit)
    app.click("Start turn 1")
    until(app, "research", WP)
    develop(app, "ICBM")
    assert app.state.has(WP, "icbm")
