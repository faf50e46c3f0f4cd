"""The first screen: the games that can be played, and those that were."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from companion import games
from companion.engine.text import say
from companion.games import Listing
from ui import games as game_windows
from ui.shell import places
from ui.shell.canvas import PAGE, ROOM
from ui.shell.frame import MenuButton, Option, dice_button
from ui.widgets.buttons import Button, IconButton, shortcut
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, flow, panel, row, scrolling
from ui.widgets.theme import ICONS, px

if TYPE_CHECKING:
    from ui.shell.window import Window


class Home(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._saved = Slot()
        self.setAccessibleName(tr(say("Library")))
        self.setProperty(ROOM, PAGE)
        emblem = QLabel()
        emblem.setPixmap(QIcon(str(ICONS / "app.svg")).pixmap(px(36)))
        notice = say("Unofficial. You need the physical game to play.")
        bar = row(
            emblem,
            Label(say("DEFCON Companion"), "title"),
            (Elided(notice, "muted"), 1),
            dice_button(window),
            IconButton("chart", say("Statistics"), partial(places.statistics, window)),
            IconButton("settings", say("Settings"), partial(places.settings, window)),
            MenuButton("menu", say("Menu"), self._options, "F10"),
            gap=10,
        )
        listings = enumerate(games.listings().values())
        tiles = [self._tile(listing, main=place == 0) for place, listing in listings]
        shelf = column(Label(say("Games"), "caption"), *tiles, STRETCH)
        body = row((scrolling(shelf), 1), (self._saved, 1), gap=20)
        self.setLayout(column((centred(column(bar, (body, 1), gap=12), 1400), 1), margin=16))
        shortcut(self, "F1", partial(places.reference, window, next(iter(games.listings()))))
        window.library_changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        if fault := self._window.fault:
            from ui.shell.safety.unusable import unusable_panel

            self._saved.put(unusable_panel(self._window, fault))
        elif self._window.has_library:
            from ui.shell.saved_games import SavedGames

            self._saved.put(SavedGames(self._window))

    def _tile(self, listing: Listing, *, main: bool) -> QWidget:
        window, game = self._window, listing.id
        start = partial(places.new_game, window, game)
        buttons = [Button(say("New game"), start, "primary" if main else "plain")]
        if listing.has_tutorial:
            buttons.append(Button(say("Tutorial"), partial(places.tutorial, window, game), "quiet"))
        score = partial(places.scorekeeper, window, game)
        buttons.append(Button(say("Scorekeeper"), score, "quiet"))
        for button in buttons:
            button.setAccessibleName(f"{button.accessibleName()} · {tr(listing.title)}")
        more = say("More: {name}", name=listing.title)
        return panel(
            row(
                Label(listing.title, "display" if main else "heading"),
                (Elided(listing.credit, "small"), 1),
                gap=12,
            ),
            Paragraph(listing.blurb, "muted"),
            row((flow(*buttons), 1), MenuButton("more", more, partial(self._tools, game))),
            look="lit" if main else "panel",
            gap=8 if main else 4,
            margin=14 if main else 10,
        )

    def _tools(self, game_id: str) -> Iterator[Option | None]:
        yield Option(say("Rules"), partial(places.reference, self._window, game_id))
        for tool in game_windows.screens(game_id).tools:
            yield Option(tool.title, partial(places.tool, self._window, game_id, tool))

    def _options(self) -> Iterator[Option | None]:
        yield Option(say("Import a game…"), partial(places.import_game, self._window))
        yield Option(say("Backups"), partial(places.backups, self._window))
        yield None
        yield Option(say("Keyboard shortcuts"), partial(places.shortcuts, self._window), "F4")
        yield Option(say("Quit"), self._window.close, "Ctrl+Q")
