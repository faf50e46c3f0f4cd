"""A first game, from an empty library to the winner, with clicks and keys alone."""

from companion.games.one_more_barrel import box
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.rules import turns
from tests.games.one_more_barrel.playing import ADA, BEN, CY, made_up


def new_game(app):
    app.click("New game · One More Barrel")
    app.click("3", within="Players")
    for number, name in enumerate(("Ada", "Ben", "Cy"), 1):
        app.fill(f"Player {number}", name)
    app.key("Return")


def read_the_board(app, keys):
    for key in keys:
        if box.fact(key).guess is None:
            app.fill(box.fact(key).label, "End" if made_up(key) == "none" else made_up(key))
    app.key("Return")


def invade(app, name, production, needed):
    app.key("B", "Return", "Return")  # the space's size, then no purchase
    if app.state.regions:
        app.click("New region…")
    app.fill("Region’s name", name)
    app.fill("Production", production)
    app.fill("Logistics needed", needed)
    app.key("Return", "1", "Return", "H")  # no reinforcements, no more moves


def act(app, player):
    state = app.state
    own, wells = state.players[player], state.held_by(player)
    if own.oil and player is ADA:
        app.key("S", "Return")
    elif player is ADA and (own.actions or state.turn > 3):
        app.key("C")
    elif own.actions or player is CY:
        app.key("T" if player is CY and state.turn == 2 and not own.taxed else "P")
    elif state.turn == 1:
        invade(app, *(("North", 1, 1) if player is ADA else ("East", 2, 2)))
    elif wells and player is BEN and state.turn < 5:
        app.key("D", "1", "Return")
    else:
        app.key("P")


def rebel(app, player):
    if player is not CY and app.state.turn > 5:
        app.click("Lie low")
    elif not app.state.players[player].rebel_strength:
        if app.find_all("Region’s name"):
            app.type("Hills")
        app.key("Return")
    else:
        app.key("B", "1", "2", "Return")


def test_a_first_game_is_played_from_no_box_facts_to_the_winner(app):
    new_game(app)
    assert app.state.box == {}
    for name, troops, logistics in (("Ada", 3, 7), ("Ben", 3, 4)):
        app.fill(f"Troops · {name}", troops)
        app.fill(f"Logistics · {name}", logistics)
    app.key("Return")
    seen = set()
    while prompts := GAME.prompts(app.state):
        prompt, before = prompts[0], len(app.table.entries)
        seen.add(prompt.kind)
        if prompt.kind == "box_facts":
            read_the_board(app, turns.missing_facts(app.state))
        elif prompt.kind == "action":
            act(app, prompt.seat)
        elif prompt.kind == "battle":
            app.key("6", "1", "Return")
        elif prompt.kind == "rebels":
            rebel(app, prompt.seat)
        else:
            app.key("Return")
        assert len(app.table.entries) > before, prompt

    assert seen >= {"box_facts", "battle", "rebels", "check_pacifism", "set_price", "next_turn"}
    assert not any(entry.move.overruled for entry in app.table.entries)
    assert (app.state.turn, app.state.regions["North"].holder) == (12, ADA)
    assert app.state.government_oil == 4  # one barrel from North in each of the last four turns
    assert app.sees("Ada has the most money.")

    remembered = dict(app.state.box)
    app.reopen()
    new_game(app)
    assert app.state.box == remembered != {}
