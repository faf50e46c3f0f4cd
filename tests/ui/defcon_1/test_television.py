"""What the room sees."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QWidget

from companion.engine.translation import languages
from tests.games.defcon_1.evening import evening
from tests.games.defcon_1.table import AA, BOX, MAP, NAM, WP, Table
from tests.pace.defcon_1 import HABITS
from tests.ui.defcon_1.positions import sit
from ui.games.defcon_1.board.tiles import Tile
from ui.games.defcon_1.television import WarRoom
from ui.widgets.labels import Elided


def test_the_television_shows_the_tracks_and_every_bloc(qtbot):
    table, room = Table("coups", NAM, defcon=3), WarRoom()
    qtbot.addWidget(room)
    room.set(table.state)
    names = " | ".join(each.accessibleName() for each in room.findChildren(QWidget))
    for words in ("DEFCON 3, space 1", "China · Oil: 5", "Coups · Non-Aligned, China"):
        assert words in names


@pytest.mark.parametrize(("step", "tile"), [("research", "Politburo"), ("naval", "Polska")])
def test_the_television_shows_the_acting_blocs_tree_or_the_map(qtbot, step, tile):
    room = WarRoom()
    qtbot.addWidget(room)
    room.set(Table(step, WP, box=MAP).state)
    shown = [each for each in room.findChildren(QAbstractButton) if each.isVisibleTo(room)]
    assert tile in [each.accessibleName() for each in shown]


@pytest.mark.parametrize("language", languages())
def test_the_television_cuts_neither_a_players_name_nor_an_area_of_a_whole_map(launch, language):
    app, box = launch(language=language), HABITS.at_level(*evening(), False)[0].box
    players = {AA: "Jean-Baptiste", NAM: "Giovanna"}
    sit(app, Table("naval", box=BOX.merged(box), players=players))
    app.window.playing.show_scoreboard()
    app.settle()
    room = app.window.playing.scoreboard.projector.board
    names = room.findChildren(Elided)
    assert [name.text() for name in names if name.sizeHint().width() > name.width()] == []
    lines = [line for tile in room.findChildren(Tile) for part in tile.written() for line in part]
    assert len(lines) > 150
    assert [line for line in lines if "…" in line] == []
