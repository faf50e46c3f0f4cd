"""Tables to open the window at."""

from companion.games.defcon_1.game import GAME


def sit(app, table):
    app.start(GAME, table.referee.setup, [entry.move for entry in table.referee.entries])


def new_game(app):
    app.window.pages.new_game(GAME.id)
    app.settle()
