"""The backups of the open file, and going back to one."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, joined, say, say_n, verbatim
from companion.saves import backups, retrieval
from companion.saves.backups import Backup, Occasion
from ui.shell.context import Context
from ui.shell.safety import switching
from ui.widgets.buttons import Button
from ui.widgets.labels import Elided, Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Slot, centred, column, flow, panel, row, scrolling


def when(backup: Backup) -> Text:
    moment, locale = QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp())), QLocale()
    day = locale.toString(moment.date(), QLocale.FormatType.LongFormat)
    return joined([day, locale.toString(moment.time(), QLocale.FormatType.ShortFormat)], ", ")


def contents(backup: Backup, games: int | None) -> Text:
    held = say("Cannot be read") if games is None else say_n("{n} game", "{n} games", games)
    return joined([backup.occasion.words, held])


def show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder.absolute())))


class BackupsPage(Slot):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._draw()

    def _draw(self) -> None:
        rows = [self._row(backup) for backup in backups.backups_of(self._context.storage.path)]
        none = panel(Paragraph(say("There is no backup yet."), "muted"), margin=20)
        listing = column(Label(say("Newest first"), "caption"), *(rows or [none]), STRETCH, gap=6)
        body = row((column(self._about(), STRETCH), 2), (scrolling(listing), 3), gap=20)
        self.put(centred(body, 1200))

    def _about(self) -> QWidget:
        context = self._context
        trouble = context.storage.library.keeper.trouble if context.storage.is_open else None
        now = Button(say("Back up now"), partial(context.storage.attempt, self._back_up), "primary")
        now.setEnabled(context.storage.fault is None)
        return panel(
            Label(say("Every move is saved as you make it"), "heading"),
            Paragraph(
                say(
                    "A checked copy of all your games is also kept every five minutes of play, on "
                    "closing, at each day’s first start, at the end of each game and before an "
                    "upgrade. Old copies make way for new."
                ),
                "muted",
            ),
            Label(say("Saved games"), "caption"),
            Elided(verbatim(str(context.storage.path))),
            Paragraph(trouble, "warning") if trouble else None,
            flow(
                now,
                Button(say("Show the folder"), partial(show_folder, context.storage.path.parent)),
                switching.open_another_button(context),
            ),
            gap=10,
            margin=16,
        )

    def _row(self, backup: Backup) -> QWidget:
        games = backup.count()
        restore = Button(say("Restore"), partial(self._ask, backup))
        restore.setAccessibleDescription(tr(when(backup)))
        restore.setEnabled(games is not None)
        words = column(
            Elided(when(backup), "strong"), Elided(contents(backup, games), "small"), gap=3
        )
        return panel(row((words, 1), restore), margin=9)

    def _back_up(self) -> None:
        self._context.storage.library.keeper.back_up(Occasion.MANUAL)
        self._draw()
        self._context.notice.tell(say("The backup is made and checked."))

    def _ask(self, backup: Backup) -> None:
        context = self._context
        if context.storage.fault:
            switching.start_from(context, backup)
            return
        question = say(
            "All games can go back to {when}; what you have now is backed up first. Or keep "
            "everything, and only add the games that you no longer have.",
            when=when(backup),
        )
        restore = partial(context.storage.attempt, partial(self._restore, backup))
        add = partial(context.storage.attempt, partial(self._add_missing, backup))
        context.notice.warn(
            question,
            Button(say("Add missing games"), add),
            Button(say("Go back to it"), restore, "danger"),
        )

    def _add_missing(self, backup: Backup) -> None:
        context = self._context
        added = retrieval.add_missing_games(backup, context.storage.library.keeper.database)
        if not added:
            context.notice.tell(say("You still have every game that is in this backup."))
            return
        context.go.home()
        context.notice.tell(
            say_n(
                "{n} game is back where it was, in the library or in its bin.",
                "{n} games are back where they were, in the library or in its bin.",
                added,
            )
        )

    def _restore(self, backup: Backup) -> None:
        context = self._context
        context.storage.library.keeper.restore(backup)
        context.go.home()
        context.notice.tell(say("The games are as they were on {when}.", when=when(backup)))
