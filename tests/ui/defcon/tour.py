"""Walks through every DEFCON screen at its fullest, in any language, naming each stop."""

from companion.engine.text import say
from companion.games.defcon.components import Card, Power
from tests.ui.defcon.positions import tile


def tour(app):
    app.window.pages.new_game("defcon")
    app.settle()
    yield "setup"
    app.fill(say("Player of {power}", power=Power.EURASIA.label), "Ada")
    app.fill(say("Player of {power}", power=Power.AMERICA.label), "Maximilienne de la Tour")
    app.click(say("Roll for the order"))
    yield "setup-die"
    app.click(say("Roll with this die"))
    app.click(say("More options"))
    app.click(say("Track forces"))
    yield "setup-more"
    for power in Power:
        app.click(power.label, within=say("Order of initiative"))
    app.click(say("Start the game"))
    yield "initiative"
    app.click(Card.COUP.label)
    yield "coup"
    app.key("1", "3")
    yield "preparation"
    app.key("Return", *"TTTTMA")
    yield "investment"
    app.key("Return", *"TTTTTTNS", "Return", *"TTTTFMS", "Return", *"TTTLAA", "Return")
    yield "conflict"
    tile(app, Power.EURASIA, 5)
    yield "land"
    app.key("B")
    app.answer("defenders", 3)
    yield "land-odds"
    app.key("Return")
    yield "battle"
    app.key("1", "0")
    yield "battle-exchange"
    app.key("C")
    yield "cards"
    app.key("Escape", "2", "0")
    yield "conquest"
    app.key("X", "B")
    yield "chain"
    app.key("T")
    yield "losses"
    app.key("Return", "M")
    tile(app, Power.AMERICA, 1)
    yield "missile"
    app.key("Return")
    yield "capital"
    tile(app, Power.AMERICA, 4)
    app.key("S")
    yield "sabotage"
    app.key("4")
    app.click(Card.BLESSING.label, within=app.board.cards)
    app.click(Card.ECO_CITY.label, within=app.board.cards)
    for card in (Card.ULTIMATUM, Card.TREASON, Card.INFILTRATION, Card.SECURITY_COUNCIL):
        app.click(card.label, within=app.board.cards)
        yield card.value
        app.key("Escape")
    app.key("N", "1", "B")
    yield "naval"
    app.key("Return", "R")
    yield "dice"
    if app.state.battle:
        app.key("X")
    app.key("Ctrl+M")
    yield "match"
    app.key("Escape", "Ctrl+T")
    yield "options"
    app.key("Escape", "Ctrl+D")
    yield "luck"
    app.key("Escape", "E")
    yield "reorganization"
    app.key(*["Return"] * 4)
    yield "second-round"
    app.key("Ctrl+T")
    app.click(say("Scores only"))
    app.key("Return", "Return")
    yield "quick-shop"
    app.key("Return", "2", "B")
    yield "light-attack"
    app.key("T")
    yield "light-conflict"
    app.key("E")
    yield "between"
    app.key(*["Return", "Return", "E"] * 2, "Return", "Return")
    yield "last-round"
    app.key("E")
    yield "last-reckoning"
    app.key("Return")
    app.click(say("Final table"))
    yield "final-table"
    app.menu(say("Battle odds"))
    yield "odds"
