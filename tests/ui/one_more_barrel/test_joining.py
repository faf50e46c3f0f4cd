"""Joining the evening's game after four turns, with its group and box facts remembered."""

import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit

from companion.games.one_more_barrel.components import BUILDINGS
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.evening import evening
from tests.games.one_more_barrel.table import english
from tests.pace.one_more_barrel import HABITS, entries_of


def type_over(app, name, was, now, kind=QAbstractSpinBox):
    if now != was:
        field = app.find(name, kind)
        app.click_at(field, field.rect().center())
        app.type(now)


def choose(app, name, option):
    app.choose(name, option)
    app.inputs += 1  # the click that opens the list


def copy_the_tracks(app, ours, board):
    type_over(app, "Turn marker", ours.turn, board.turn)
    type_over(app, "Price space", ours.price_space, board.price_space)
    for place, (was, now) in enumerate(zip(ours.order, board.order, strict=True), 1):
        if now != was:
            choose(app, f"No. {place}", board.name(now))
    for colour, now in board.players.items():
        was = ours.players[colour]
        type_over(app, f"Media · {now.name}", was.media, now.media)
        type_over(app, f"Pacifism · {now.name}", was.pacifism, now.pacifism)
        if now.spoken:
            app.click(f"Speech made · {now.name}")


def copy_the_pieces(app, board):
    for now in board.players.values():
        type_over(app, f"Money · {now.name}", None, now.money, QLineEdit)
        for label, count in {
            "Barrels": now.oil,
            "Influence": now.influence,
            "Contracts space": now.contracts,
            "Border troops": now.border_troops,
            "Border logistics": now.border_logistics,
        }.items():
            type_over(app, f"{label} · {now.name}", 0, count)
    for name, region in board.regions.items():
        for colour, count in region.troops:
            type_over(app, f"Troops · {board.players[colour].name} · {name}", 0, count)
        type_over(app, f"Local army · {name}", 0, region.local_army or 0)
        if region.holder and [colour for colour, _ in region.troops] != [region.holder]:
            choose(app, f"Holder · {name}", board.name(region.holder))
        type_over(app, f"Logistics · {name}", 0, region.logistics)
        type_over(app, f"Barrels · {name}", 0, region.oil)
        for building in set(region.buildings):
            label = f"{english(BUILDINGS[building])} · {name}"
            type_over(app, label, 0, region.buildings.count(building))


@pytest.mark.parametrize(("level", "most"), [("light", 30), ("full", 83)])
def test_joining_takes_few_inputs(app, level, most):
    setup, moves = evening()
    board = next(entry.after for entry in entries_of(setup, moves) if entry.after.turn == 5)
    HABITS.remember(app, setup.model_copy(update={"tracking": level}), moves)
    app.click("New game · One More Barrel")
    app.click("Join a game in progress")
    copy_the_tracks(app, app.state, board)
    if level == "full":
        copy_the_pieces(app, board)
    app.click("Correct the table")
    print(f"{level}: {app.inputs} inputs")
    ours, theirs = (HABITS.tracked(GAME.report(s), level == "light") for s in (app.state, board))
    assert ours == theirs
    assert app.inputs <= most
