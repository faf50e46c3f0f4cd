from companion.games.defcon.components import Nobody, Phase, Power
from tests.ui.defcon.positions import AFRICASIA, AMERICA, EASTASIA, EURASIA


def new_game(app):
    app.click("New game", nth=0)


def test_the_defaults_reach_round_one_in_two_inputs(app):
    new_game(app)
    assert app.sees("ARMAGEDDON")
    assert not app.sees("Track forces")
    app.click("Start the game")
    assert (app.inputs, app.state.round, app.state.order) == (2, 1, tuple(Power))


def test_an_order_rolled_on_the_table_is_clicked_from_first_to_last(app):
    new_game(app)
    app.click("Africasia")
    for name in ("Eastasia", "Eurasia"):
        app.click(name, within="Order of initiative")
    app.click("Aggression is free in round 5")
    app.click("More options")
    app.click("Uses the turn")
    app.fill("Starting reputation box", 5)
    app.click("Start the game")
    assert app.state.order == (EASTASIA, EURASIA, AMERICA)
    assert (app.state.options.armageddon, app.state.options.sabotage_uses_turn) == ("no_loss", True)
    assert app.state.reputation(AMERICA) == 5


def test_one_power_is_not_a_game(app):
    new_game(app)
    for name in ("America", "Eurasia", "Africasia"):
        app.click(name)
    app.key("Return")
    assert app.sees("Choose at least two powers.")
    assert app.window.playing is None


def test_the_opening_roll_asks_for_the_die_once_and_sets_the_order(app):
    new_game(app)
    app.click("Roll for the order")
    assert app.sees("3 is our guess")
    app.fill("Hit faces", 2)
    app.click("Roll with this die")
    assert len(app.find_all("Dice: ")) >= 4
    first = app.find_all("1. ")[0].accessibleName()
    app.click("Start the game")
    assert app.state.hit_faces == 2
    assert first == f"1. {app.state.order[0].name.title()}"
    app.reopen()
    new_game(app)
    app.click("Roll for the order")
    assert not app.sees("our guess")


def test_a_die_that_always_hits_is_asked_for_again(app):
    new_game(app)
    app.click("Roll for the order")
    app.fill("Hit faces", 6)
    app.click("Roll with this die")
    assert app.sees("cannot settle the order")
    app.click("Start the game")
    assert app.state.hit_faces is None


def test_joining_in_round_three_takes_about_twenty_inputs(app):
    new_game(app)
    app.click("Join a game in progress")
    app.choose("Round", "Round 3")
    app.choose("Phase", "Investment")
    for name in ("Eurasia", "America", "Eastasia"):
        app.click(name, within="Order of initiative")
    for name, box in {"America": 5, "Eurasia": 8, "Africasia": 3, "Eastasia": 4}.items():
        app.fill(f"{name}: Reputation box", box)
    app.fill("America, Africasia colour", 2)
    app.fill("America, Eastasia colour", 1)
    app.fill("Eurasia, America colour", 1)
    app.fill("Irradiated land, Eastasia colour", 1)
    app.choose("Africasia’s capital: Held by", "America")
    app.fill("Eurasia: Nuclear missiles", 1)
    app.fill("Eastasia: Sabotage tokens", 2)
    assert app.sees("Everything adds up.")
    app.click("Apply")
    state = app.state
    assert app.inputs <= 20
    assert (state.round, state.phase, state.turn) == (3, Phase.INVESTMENT, EURASIA)
    assert state.order == (EURASIA, AMERICA, EASTASIA, AFRICASIA)
    assert [state.held(holder) for holder in (*Power, Nobody.IRRADIATED)] == [10, 9, 6, 6, 1]
    assert [state.budget(power) for power in Power] == [28, 28, 16, 16]
    assert state.capitals_of(AMERICA) == (AMERICA, AFRICASIA)
    assert app.sees("14 troops")
