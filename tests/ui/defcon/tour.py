"""Walks through every DEFCON screen at its fullest, in any language, naming each stop."""

from companion.engine.text import say
from companion.games.defcon.components import Card, Power
from ui.widgets.language import tr


def play_card(app, card, *keys):
    app.key("C")
    app.pick(tr(card.label)[:6])
    app.key(*keys, "Return")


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
    app.key("Return")
    play_card(app, Card.COUP, "3")
    yield "preparation"
    app.key("Return", *"TTTTMA")
    yield "investment"
    app.key("Return", *"TTTTTTNS", "Return", *"TTTTFMS", "Return", *"TTTLAA", "Return")
    yield "conflict"
    app.key("2")
    yield "land"
    app.key("K", "B")
    yield "land-odds"
    app.key("K")
    app.fill(say("Defenders"), 3)
    app.key("Return")
    yield "battle"
    app.fill(say("Attacker’s hits"), 1)
    app.key("Return")
    yield "battle-exchange"
    app.key("C")
    yield "cards"
    app.key("Escape")
    app.fill(say("Attacker’s hits"), 2)
    app.key("Return")
    yield "conquest"
    app.key("X", "B", "3")
    yield "chain"
    app.key("T")
    yield "losses"
    app.key("Return", "M", "1", "K")
    yield "missile"
    app.key("Return", "S", "4")
    yield "sabotage"
    app.key("Return")
    play_card(app, Card.BLESSING)
    play_card(app, Card.ECO_CITY)
    for card in (Card.ULTIMATUM, Card.TREASON, Card.INFILTRATION, Card.SECURITY_COUNCIL):
        app.key("C")
        app.pick(tr(card.label)[:6])
        app.key(*{Card.ULTIMATUM: "1A", Card.INFILTRATION: "1"}.get(card, ""))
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
    app.key("Escape", *"PPPP")
    yield "reorganization"
    app.key("Return")
    yield "second-round"
    app.menu(say("Battle odds"))
    yield "odds"
