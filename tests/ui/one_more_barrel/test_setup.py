from tests.games.one_more_barrel.table import ADA, BEN, CY, DI


def test_the_order_is_rolled_and_the_last_player_gets_two_dollars_more(app, monkeypatch):
    rolls = iter([(3, 3), (2, 4), (1, 1), (6, 6), (1, 1), (6, 6), (2, 2), (3, 3)])
    monkeypatch.setattr("companion.engine.dice.roll", lambda count: next(rolls))
    app.click("New game · One More Barrel")
    app.fill("Player 1", "Ada")
    app.click("Roll for the order")
    app.click("15 turns")
    assert app.faults() == []
    app.click("Start the game")
    assert (app.state.order, app.state.last_turn) == ((BEN, DI, CY, ADA), 15)
    assert (app.state.players[ADA].name, app.state.players[ADA].money) == ("Ada", 12)


def test_taking_somebodys_colour_swaps_with_them_and_a_game_can_be_joined(app):
    app.click("New game · One More Barrel")
    app.choose("Colour 1", "Blue")
    app.click("Player 4 goes earlier")
    app.click("Join a game in progress")
    app.fill("Turn marker", 7)
    app.click("Correct the table")
    assert app.state.order == (BEN, ADA, DI, CY)
    assert app.sees("Guerrilla 7")


def test_names_are_typed_with_tab_between_them_and_offered_next_time(app):
    app.click("New game · One More Barrel")
    for name in ("Ada", "Ben", "Cy"):
        app.type(name)
        app.key("Tab")
    app.type("Di")
    app.tab_to("Colour 1")
    app.tab_to("Start the game")
    app.key("Return")
    assert [player.name for player in app.state.players.values()] == ["Ada", "Ben", "Cy", "Di"]
    assert app.state.light
    app.reopen()
    app.click("New game · One More Barrel")
    app.key("Return")
    assert [player.name for player in app.state.players.values()] == ["Ada", "Ben", "Cy", "Di"]


def test_a_game_is_joined_in_mid_turn_and_each_pawn_counts_as_an_action(app):
    app.click("New game · One More Barrel")
    app.click("Full")
    app.click("Join a game in progress")
    app.choose("Cash, space 1", "Blue")
    app.choose("Media, space 2", "Orange")
    app.click("Correct the table")
    assert app.state.taken == {("cash", 1): BEN, ("media", 2): ADA}
    assert app.sees("Green: action 1")
    app.key("Ctrl+M")
    app.fill("Turn marker", 6)
    app.click("Rebels", within="Step of the turn")
    app.click("Orange", within="Done with this step")
    app.click("Correct the table")
    assert app.sees("Blue · Rebels")
