"""The library: resume, rename and delete saved games."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from companion import games
from companion.engine.text import Text, joined, listed, say, say_in, say_n, verbatim
from companion.saves.errors import UnusableFile
from companion.saves.saved_game import SavedGame
from ui.shell.common.frame import MenuButton, Option
from ui.shell.context import Context
from ui.shell.library.standing import standing
from ui.widgets.buttons import Action, Button
from ui.widgets.inputs import Field
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, column, holder, panel, row, scrolling
from ui.widgets.markers import Marker

PAGE = 8
LOOK_EVERY = 1000  # milliseconds, for what a command or another computer has changed


def name_of(saved: SavedGame) -> Text:
    if saved.name.strip():
        return verbatim(" ".join(saved.name.splitlines()))
    if saved.tutorial:
        return joined([games.title(saved.game), say("Practice")])
    seats = saved.summary.seats if saved.summary else ()
    players = joined((seat.player or seat.name for seat in seats), ", ")
    return joined([games.title(saved.game), players]) if seats else games.title(saved.game)


def progress_of(saved: SavedGame) -> Text:
    moment = QDateTime.fromSecsSinceEpoch(int(saved.played.timestamp()))
    parts: list[Text | str] = [games.title(saved.game)] if saved.name.strip() else []
    if saved.summary is None:
        parts.append(say("Cannot be read"))
    elif result := saved.summary.result:
        winners = [seat.title for seat in result.winners]
        won = say_n("{who} won", "{who} share the win", len(winners), who=listed(winners))
        parts.append(won if winners else say("Nobody wins"))
    else:
        parts.append(saved.summary.moment)
    return joined(
        [
            *parts,
            QLocale().toString(moment, QLocale.FormatType.ShortFormat),
            *filter(None, [saved.place]),
        ]
    )


class SavedGames(Slot):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self._offset = 0
        self._binned = False
        self._seen: object = None
        self._show()
        watch = QTimer(self, interval=LOOK_EVERY)
        watch.timeout.connect(self._follow_the_file)
        watch.start()

    def _show(self) -> None:
        self._seen = self._context.storage.stamp()
        try:
            self._draw()
        except UnusableFile as fault:
            from ui.shell.safety.unusable import unusable_panel

            self._context.storage.fault = fault
            self.put(unusable_panel(self._context, fault))

    def _follow_the_file(self) -> None:
        if (
            not self.isVisible()
            or self._context.storage.fault
            or self._context.storage.stamp() == self._seen
        ):
            return
        if not (QApplication.activePopupWidget() or self.findChild(Field)):  # not under a hand
            self._show()

    def _draw(self) -> None:
        library, binned = self._context.storage.library, self._binned
        total, in_bin = library.count(binned=binned), library.count(binned=True)
        self._offset = min(self._offset, max(0, total - 1) // PAGE * PAGE)
        found = library.games(limit=PAGE, offset=self._offset, binned=binned)
        last = None if binned or self._offset else library.last_unfinished()
        rows = [self._row(saved) for saved in found if last is None or saved.id != last.id]
        other = say("Saved games") if binned else say("Bin ({n})", n=in_bin)
        bar = row(
            Label(say("Bin") if binned else say("Saved games"), "caption"),
            STRETCH,
            Button(say("Empty the bin"), self._ask_to_empty, "link") if binned and total else None,
            self._turner(say("Newer"), -PAGE) if self._offset else None,
            self._turner(say("Older"), PAGE) if self._offset + PAGE < total else None,
            Button(other, self._switch, "link") if binned or in_bin else None,
            gap=14,
        )
        first = self._row(last, main=True) if last else None
        empty = None if total else self._nothing()
        lines = column(gap=6)
        self.put(holder(column(bar, (scrolling(lines), 1)), self))
        for line in filter(None, (first, *rows, empty)):  # last, so that each is styled once
            lines.addWidget(line)
        lines.addStretch(1)

    def _nothing(self) -> QWidget:
        if self._binned:
            return panel(Paragraph(say("The bin is empty."), "muted"), margin=20)
        promise = say(
            "Start a game and it appears here. Every move is saved as you make it, so you can "
            "close the laptop at any moment."
        )
        return panel(
            Label(say("No games yet"), "heading"),
            Paragraph(promise, "muted"),
            Paragraph(say("To bring a game from another computer, drop its record here."), "muted"),
            margin=20,
        )

    def _row(self, saved: SavedGame, *, main: bool = False) -> QWidget:
        name = Slot()
        name.put(Elided(name_of(saved), "heading" if main else "strong"))
        seats = saved.summary.seats if saved.summary and not main else ()
        progress = Paragraph(progress_of(saved), "small")
        detail = row(*(Marker(seat, 14) for seat in seats), (progress, 1), gap=4)
        open_it = partial(self._context.go.resume, saved.id)
        if saved.binned:
            button = Button(say("Restore"), partial(self._restore, saved))
        elif main:
            button = Button(say("Continue"), open_it, "primary", key="Ctrl+R")
        else:
            button = Button(say("Open"), open_it)
        button.setAccessibleDescription(tr(name_of(saved)))
        more = say_in("a menu of other actions", "More: {name}", name=name_of(saved))
        menu = None if saved.binned else MenuButton("more", more, partial(self._menu, saved, name))
        line = row((column(name, detail, gap=3), 1), button, menu)
        stands = standing(saved.summary) if main and saved.summary else None
        return panel(line, stands, look="lit" if main else "panel", margin=12 if main else 9)

    def _menu(self, saved: SavedGame, name: Slot) -> Iterator[Option | None]:
        yield Option(say("Rename"), partial(self._ask_name, saved, name))
        yield Option(say("Date, place and notes"), partial(self._context.go.details, saved.id))
        if saved.recorded:
            yield Option(say("Export…"), partial(self._context.go.export_game, saved))
        yield Option(say("Delete"), partial(self._delete, saved))

    def _ask_name(self, saved: SavedGame, name: Slot) -> None:
        field = Field(say("Name of this game"), saved.name)
        library = self._context.storage.library

        def rename() -> None:
            self._change(lambda: library.rename(saved.id, field.value))

        field.returnPressed.connect(rename)
        keep = Button(say("Cancel"), self._show, "quiet", key="Escape")
        name.put(row((field, 1), Button(say("Rename"), rename), keep), field)
        field.selectAll()

    def _delete(self, saved: SavedGame) -> None:
        if self._change(lambda: self._context.storage.library.discard(saved.id)):
            context = self._context

            def restore() -> None:
                context.storage.attempt(lambda: context.storage.library.restore(saved.id))
                context.storage.changed.emit()

            moved = say("“{name}” is in the bin.", name=name_of(saved))
            context.notice.tell(moved, Button(say("Restore"), restore))

    def _restore(self, saved: SavedGame) -> None:
        self._change(lambda: self._context.storage.library.restore(saved.id))

    def _ask_to_empty(self) -> None:
        context = self._context

        def empty() -> None:
            context.storage.attempt(context.storage.library.empty_bin)
            context.storage.changed.emit()

        question = say("The games in the bin will be erased. A backup is made first.")
        context.notice.warn(question, Button(say("Erase them"), empty, "danger"))

    def _change(self, change: Action) -> bool:
        done = self._context.storage.attempt(change)
        if done:
            self._show()
        return done

    def _turner(self, text: Text, step: int) -> Button:
        def turn() -> None:
            self._offset += step
            self._show()

        return Button(text, turn, "link", repeats=True)

    def _switch(self) -> None:
        self._binned, self._offset = not self._binned, 0
        self._show()
