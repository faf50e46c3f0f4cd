"""Whole evenings at the table, from the library to the winner."""

from collections import Counter

from PySide6.QtWidgets import QAbstractButton

from companion.games.defcon.components import Card, Phase, Power
from tests.ui.defcon.positions import AMERICA, EURASIA, overruled


def new_game(app):
    app.click("New game", nth=0)


def shop(app, **counts):
    for item, count in counts.items():
        app.fill(item.replace("_", " "), count)
    app.click(" is done")


def play_card(app, card, *answers):
    app.click("Card")
    app.pick(card.value[:5])
    for power in answers:
        app.click(power.label, within="Against")
    app.click("Play the card")


def test_four_powers_play_to_the_end_with_the_window_closed_in_mid_battle(app):
    new_game(app)
    app.fill("Player of Eurasia", "Ada")
    app.click("Start the game")
    for round_ in range(1, 6):
        assert (app.state.round, app.state.phase) == (round_, Phase.INITIATIVE)
        app.click("On to Preparation")
        app.key("Return")
        for _ in Power:
            shop(app, Troop=4)
        if round_ == 3:
            app.click("Eurasia", within="Against")
            app.click("Capital")
            app.click("Fight it here")
            app.fill("Attackers", 5)
            app.fill("Defenders", 3)
            app.click("Begin the battle")
            app.fill("Attacker’s hits", 2)
            app.fill("Defender’s hits", 1)
            app.key("Return")
            before = app.state
            app.reopen()
            app.click("Continue")
            assert app.state == before
            assert app.sees("Battle: America against Eurasia")
            assert app.sees("3 dice · Capital")
            app.type(1)
            app.key("Return")
            assert app.state.capitals_of(AMERICA) == (AMERICA, EURASIA)
        for _ in Power:
            app.click("Pass")
        app.click("End the game" if round_ == 5 else "End the round")
    ranking = app.table.game.result(app.state).ranking
    assert [(placing.seat.id, placing.score) for placing in ranking[:1]] == [("america", 30)]
    assert ranking[-1].seat.player == "Ada"
    assert app.sees("America wins")
    assert not overruled(app)


# Five a round; those that need a victim are marked.
CARDS = [
    (Card.PROPAGANDA, False),
    (Card.INTERNATIONAL_COURT, True),
    (Card.CONSCRIPTION, False),
    (Card.ESPIONAGE, True),
    (Card.NOBEL_PRIZE, False),
]


def test_a_busy_game_takes_at_most_350_inputs(app):
    new_game(app)
    for power, player in zip(Power, ("Ada", "Bo", "Cy", "Di"), strict=True):
        app.fill(f"Player of {power.name.title()}", player)
    app.click("Start the game")
    for _ in range(5):
        app.click("On to Preparation")
        app.click("On to Investment")
        for _ in Power:
            shop(app, Troop=3, Conventional_missile=1, Humanitarian_aid=1)
        for number, (card, aimed) in enumerate(CARDS):
            victim = max(app.state.rivals(app.state.turn), key=app.state.held)
            play_card(app, card, *[victim] * aimed)
            before = app.inputs
            app.click(victim.label, within="Against")
            app.click("Held" if number == 2 else "Taken")
            assert app.inputs - before <= 4
        app.click("Missile")
        app.click(app.state.rivals(app.state.turn)[0].label, within="Against")
        app.click("Launch")
        for _ in Power:
            app.click("Pass")
        app.click("End the")
    played = Counter(entry.move.move for entry in app.table.entries)
    assert app.state.over
    assert not overruled(app)
    assert (played["land_attack"], played["missile"], played["card"]) == (25, 5, 25)
    assert app.inputs <= 350


def test_a_whole_game_is_played_by_keyboard_alone(app, monkeypatch):
    monkeypatch.setattr(app, "click_at", None)
    app.tab_to("New game", QAbstractButton)
    app.key("Return")
    for left_out in ("Africasia", "Eastasia"):
        app.tab_to(left_out, QAbstractButton)
        app.key("Space")
    app.key("Return")
    for round_ in range(1, 6):
        app.key("Return", "D", "D")
        app.key(*"TTMS", "Return", *"TTA", "Return")
        if round_ == 1:
            app.key("S", "Return", "Z")  # sabotage, countered
            app.key("T", "X", "K", "H")  # a conquest, chained into the capital
            app.key("C")
            app.pick("nobel")
            app.key("Return", "B", "Return")  # Eurasia fights back, three against one
            app.key("0", "Tab", "1", "Return", "X")
            app.key("M", "B", "Return")
        app.key("P", "P", "Return")
    played = Counter(entry.move.move for entry in app.table.entries)
    assert app.state.over
    assert played >= Counter(
        sabotage=1, land_attack=2, card=2, land_battle=1, exchange=1, retreat=1, missile=1
    )
    assert (app.state.held(AMERICA), app.state.held(EURASIA)) == (9, 7)
