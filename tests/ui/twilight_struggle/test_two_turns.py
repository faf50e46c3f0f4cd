from companion.games.twilight_struggle.game import GAME
from ui.games.twilight_struggle.board.world.tile import Tile


def play(app, card, key, *countries, dice=""):
    app.pick(card)
    app.key(key)
    for country in countries:
        app.click(app.find(country, Tile))
    app.key(*dice)


def test_two_full_turns_through_the_window(app):
    app.window.pages.new_game(GAME.id)
    app.settle()
    app.fill("US player", "Ada")
    app.click("Start the game")
    for country in ["pol"] * 4 + ["east g", "aus"] + ["west g"] * 4 + ["ita"] * 3:
        app.pick(country)

    app.pick("vietnam rev")
    app.pick("captured")
    assert (app.state.vp, app.state.space, app.state.influence["vietnam"]) == (2, (1, 0), (0, 2))
    play(app, "comecon", "C", "Iran", dice="4")
    assert (app.state.influence["iran"], app.state.defcon) == ((0, 2), 4)
    play(app, "containment", "I", "France", "France", "France")
    play(app, "fidel", "E")
    play(app, "nato", "C", "Iraq", dice="1")
    play(app, "duck", "S", dice="2")
    play(app, "romanian", "E")
    app.pick("egypt")
    play(app, "korean war", "E", dice="6")
    app.pick("europe sc")
    app.pick("middle east sc")
    play(app, "truman", "I", "Japan")
    play(app, "nasser", "I", "Thailand", "Thailand")
    play(app, "defectors", "I", "Japan", "Japan")
    state = app.state
    assert (state.turn, state.phase, state.defcon, state.military) == (2, "headline", 4, (0, 0))
    assert state.influence["south_korea"] == (0, 1)
    assert state.controller("japan") == "us"
    assert state.controller("thailand") == "ussr"
    # Space +2 −1, the war −2, Europe 10 − 5, the Middle East 0 − 4; both met DEFCON 3.
    assert state.vp == 0

    app.pick("red scare")
    app.pick("olympic")
    app.key("1", "3", "2")
    play(app, "china", "I", "Pakistan", "Pakistan", "Afghanistan", "Afghanistan", "Laos")
    play(app, "marshall", "I", "Taiwan", "Taiwan", "Taiwan")
    play(app, "blockade", "E")
    app.pick("us/japan")
    play(app, "independent", "R", "Cuba", dice="61")
    play(app, "de gaulle", "C", "Panama", dice="3")
    play(app, "formosan", "C", "Syria", dice="6")
    play(app, "decolonization", "E", "Algeria", "Angola", "Nigeria", "Malaysia")
    play(app, "cia", "I", "Egypt")
    app.pick("asia sc")
    play(app, "five year", "I", "Libya", "Libya")
    play(app, "warsaw", "I", "Iraq", "Iraq", "South Korea")
    play(app, "un interv", "I", "Egypt")
    state = app.state
    # The Olympics +2, Asia 4 − 10, and the US two military operations short.
    assert (state.vp, state.defcon, state.china, state.china_face_up) == (-6, 4, "us", True)
    assert [state.influence[c] for c in ("cuba", "panama", "syria")] == [(0, 0), (0, 1), (2, 0)]
    assert (state.turn, state.phase) == (3, "headline")
    assert not any(entry.move.overruled for entry in app.table.entries)
    app.reopen()
    app.key("Ctrl+R")
    assert app.state == state
