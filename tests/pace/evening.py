"""Enters a whole game in the real window, from its first screen, by the shortest way on show."""

import json
from collections import Counter
from importlib import import_module

from companion import games
from companion.engine import history
from companion.engine.history import Played
from companion.engine.recalling import ways
from companion.exchange.records import read_record
from tests.pace.hands import Hands
from tests.pace.planning import plan


class Habits:
    """What only one game knows about entering it. Each has `HABITS` in a module of its name."""

    def remember(self, app, setup, moves):
        """Leaves the library as the group's last evening would have: its setup and box facts."""

    def begin(self, app, setup):
        """From the first screen to the game, by clicks and keys."""
        raise NotImplementedError

    def at_level(self, game, setup, moves, light):
        """The setup and the moves as the table enters them: at the light level, less is asked."""
        return setup, moves

    def tracked(self, report, light):
        """The part of a report that the level must get right."""
        return report


def habits_of(game):
    return import_module(f"tests.pace.{game.id.replace('-', '_')}").HABITS


def read_game(content):
    """The window plays by the newest rules. A case may end on a move that they refuse."""
    data = json.loads(content.decode("utf-8-sig"))
    if "right" not in data:
        record = read_record(content)
        return games.load(record.game.id), record.setup, [each.move for each in record.moves]
    game = games.load(data["game"])
    moves = data["moves"][:-1] if data["right"] == "refused" else data["moves"]
    return game, game.read_setup(data["setup"]), [game.read_move(move) for move in moves]


def enter_game(app, game, setup, moves, light=False, tell=None, shots=None):
    """The inputs that each kind of decision took. Fails unless the game ends as the record does."""
    habits, wanted = habits_of(game), game.start(setup)
    for entry in history.unfold(game, wanted, map(Played, moves)):
        wanted = entry.after
    moves = begin_game(app, game, setup, moves, light)
    spent = Counter(setup=app.inputs)
    spent += enter_moves(app, moves, tell, shots)
    found, wanted = (habits.tracked(game.report(state), light) for state in (app.state, wanted))
    assert found == wanted, f"the window ends with\n{found}\nand the record with\n{wanted}"
    return spent


def begin_game(app, game, setup, moves, light):
    """Through the setup screen. Returns the moves that this level asks for."""
    habits = habits_of(game)
    setup, moves = habits.at_level(game, setup, moves, light)
    habits.remember(app, setup, moves)
    app.reopen()
    app.inputs = 0
    habits.begin(app, setup)
    return moves


def enter_moves(app, moves, tell=None, shots=None, by=Hands):
    table, spent, position = app.table, Counter(), 0
    while position < len(moves):
        hands, before = by(app), app.inputs
        found = ways(table.game, table.state, moves[position:], hands.panel.answering.context)
        plans = [each for way in found if (each := plan(way, table, hands.panel.devices))]
        assert plans, f"no form gives move {position + 1}, {moves[position]!r}"
        best = min(plans, key=lambda each: (each.cost / each.way.count, -each.way.count))
        decision = best.way.filled.decision
        hands.enter(best, shots and shots / f"{position + 1:03}-{decision.id}.png")
        position += best.way.count
        spent[decision.id] += app.inputs - before
        if tell:
            tell(f"{position:4} {decision.address}: {app.inputs - before} {best.steps}")
    return spent
