"""The first screen: the games that can be played, and those that were."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from companion import games
from companion.engine.text import say
from companion.games import Listing
from ui import games as game_windows
from ui.shell.common.canvas import PAGE, ROOM
from ui.shell.common.frame import MenuButton, Option, dice_button
from ui.shell.context import Context
from ui.widgets.buttons import Button, IconButton, shortcut
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, flow, panel, row, scrolling
from ui.widgets.theme import ICONS, px


class Home(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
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
            dice_button(context.go),
            IconButton("chart", say("Statistics"), context.go.statistics),
            IconButton("settings", say("Settings"), context.go.settings),
            MenuButton("menu", say("Menu"), self._options, "F10"),
            gap=10,
        )
        listings = enumerate(games.listings().values())
        tiles = [self._tile(listing, main=place == 0) for place, listing in listings]
        offered = column(Label(say("Games"), "caption"), *tiles, STRETCH)
        body = row((scrolling(offered), 1), (self._saved, 1), gap=20)
        self.setLayout(column((centred(column(bar, (body, 1), gap=12), 1400), 1), margin=16))
        shortcut(self, "F1", partial(context.go.reference, next(iter(games.listings()))))
        context.storage.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        if fault := self._context.storage.fault:
            from ui.shell.safety.unusable import unusable_panel

            self._saved.put(unusable_panel(self._context, fault))
        elif self._context.storage.is_open:
            from ui.shell.library.saved_games import SavedGames

            self._saved.put(SavedGames(self._context))

    def _tile(self, listing: Listing, *, main: bool) -> QWidget:
        context, game = self._context, listing.id
        start = partial(context.go.new_game, game)
        buttons = [Button(say("New game"), start, "primary" if main else "plain")]
        if listing.has_tutorial:
            buttons.append(Button(say("Tutorial"), partial(context.go.tutorial, game), "quiet"))
        score = partial(context.go.scorekeeper, game)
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
        yield Option(say("Rules"), partial(self._context.go.reference, game_id))
        for tool in game_windows.screens(game_id).tools:
            yield Option(tool.title, partial(self._context.go.tool, game_id, tool))

    def _options(self) -> Iterator[Option | None]:
        yield Option(say("Import a game…"), self._context.go.import_game)
        yield Option(say("Backups"), self._context.go.backups)
        yield None
        yield Option(say("Keyboard shortcuts"), self._context.go.shortcuts, "F4")
        yield Option(say("Quit"), self.window().close, "Ctrl+Q")
