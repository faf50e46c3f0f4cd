"""The first screen: the games that can be played, and those that were."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from companion import games
from companion.engine.text import say, say_in
from companion.games import Listing
from ui import games as game_windows
from ui.shell.common.canvas import PAGE, ROOM
from ui.shell.common.frame import MenuButton, Option, dice_button
from ui.shell.context import Context
from ui.shell.library.cover import Cover
from ui.widgets.buttons import Button, IconButton, shortcut
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, flow, holder, panel, row, scrolling
from ui.widgets.pictures import drawing
from ui.widgets.theme import ICONS, px


class Home(QWidget):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._saved = Slot()
        self.setAccessibleName(tr(say("Library")))
        self.setProperty(ROOM, PAGE)
        emblem = QLabel()
        icon = QSvgRenderer((ICONS / "app.svg").read_bytes())
        emblem.setPixmap(drawing(QSize(px(36), px(36)), self.devicePixelRatio(), icon.render))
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
        # Qt styles a whole tree again for each new parent, so the tiles come last.
        cards = QGridLayout()
        cards.setSpacing(px(12))
        cards.setContentsMargins(0, 0, 0, 0)
        body = row((scrolling(cards), 63), (self._saved, 37), gap=16)
        page = holder(column(bar, (body, 1), gap=10), self)
        self.setLayout(column((centred(page, 1800), 1), margin=14))
        for place, listing in enumerate(games.listings().values()):
            cards.addWidget(self._tile(listing, main=place == 0), *divmod(place, 2))
            cards.setRowStretch(place // 2, 1)
            cards.setColumnStretch(place % 2, 1)
        shortcut(self, "F1", partial(context.go.reference, next(iter(games.listings()))))
        context.storage.changed.connect(self._list)
        self._list()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():  # by another screen, and on the way back it is listed afresh
            self._saved.put(None)

    def _list(self) -> None:
        if fault := self._context.storage.fault:
            from ui.shell.safety.unusable import unusable_panel

            self._saved.put(unusable_panel(self._context, fault))
        elif self._context.storage.is_open:
            from ui.shell.library.saved_games import SavedGames

            self._saved.put(SavedGames(self._context, self._saved))

    def _tile(self, listing: Listing, *, main: bool) -> QWidget:
        context, game = self._context, listing.id
        start = partial(context.go.new_game, game)
        buttons = [Button(say("New game"), start, "primary" if main else "plain")]
        if listing.has_course:
            buttons.append(Button(say("Learn"), partial(context.go.learn, game), "quiet"))
        score = partial(context.go.scorekeeper, game)
        buttons.append(Button(say("Scorekeeper"), score, "quiet"))
        for button in buttons:
            button.setAccessibleName(f"{button.accessibleName()} · {tr(listing.title)}")
        more = say_in("a menu of other actions", "More: {name}", name=listing.title)
        blurb = Paragraph(listing.blurb)
        blurb.setAlignment(Qt.AlignmentFlag.AlignTop)
        blurb.setMinimumHeight(px(35))  # two lines, so that the pictures line up
        about = column(Elided(listing.credit, "small"), blurb, gap=2)
        words = column(
            about,
            STRETCH,
            row(
                (flow(*buttons, gap=0), 1),
                MenuButton("more", more, partial(self._tools, game)),
                gap=0,
            ),
            gap=4,
            margin=10,
        )
        return panel((Cover(listing), 1), words, gap=0, margin=0)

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
