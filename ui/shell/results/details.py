"""When, how long and where a game was played, and the players' notes."""

from datetime import date, datetime, timedelta
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from companion.engine.text import Text, say, say_in
from companion.saves.record import LONGEST_NOTES
from companion.saves.saved_game import SavedGame
from ui.shell.context import Context
from ui.widgets.buttons import Button
from ui.widgets.inputs import Field, Number
from ui.widgets.labels import Label, Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Part, centred, column, panel, row
from ui.widgets.theme import px

FIRST_YEAR = 1972


class DetailsForm(QWidget):
    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__()
        self._context, self._saved = context, saved
        self._fault = Paragraph(role="danger")
        self._date = Field(say("Date"), saved.played.astimezone().date().isoformat(), longest=20)
        days = {say("Today"): 0, say("Yesterday"): 1, say("A week ago"): 7}
        offers = (Button(words, partial(self._ago, n), "quiet") for words, n in days.items())
        self._length = hours, minutes = divmod(round(saved.seconds / 60), 60)
        self._hours = Number(say("Hours"), 0, max(999, hours), hours)
        self._minutes = Number(say("Minutes"), 0, 999, minutes)
        place = say_in("where a game was played", "Place")
        self._place = Field(place, saved.place, longest=max(200, len(saved.place)))
        self._notes = QPlainTextEdit(saved.notes)
        self._notes.setAccessibleName(tr(say("Notes")))
        self._notes.setTabChangesFocus(True)
        self._notes.setFixedHeight(px(130))
        for field in (self._date, self._place):
            field.returnPressed.connect(self._save)
        length = row(
            self._hours, Label(say("Hours")), self._minutes, Label(say("Minutes")), STRETCH
        )
        form = panel(
            _titled(say("Date"), row((self._date, 1), *offers)),
            _titled(say("Time played"), length),
            _titled(place, self._place),
            _titled(say("Notes"), self._notes),
            row((self._fault, 1), Button(say("Save"), self._save, "primary", key="Ctrl+S")),
            gap=14,
            margin=18,
        )
        self.setLayout(column(centred(form, 680), STRETCH))
        self.setFocusProxy(self._date)

    def _ago(self, days: int) -> None:
        self._date.setText((datetime.now().astimezone().date() - timedelta(days=days)).isoformat())

    def _save(self) -> None:
        saved, notes = self._saved, self._notes.toPlainText().strip()
        if (day := _read_date(self._date.value)) is None:
            example = datetime.now().astimezone().date().isoformat()
            self._fault.set(say("Write the date as year, month and day: {date}.", date=example))
            self._date.setFocus()
            return
        if len(notes) > LONGEST_NOTES:
            self._fault.set(
                say(
                    "The notes have {n} characters; the limit is {most}.",
                    n=len(notes),
                    most=LONGEST_NOTES,
                )
            )
            return
        length = hours, minutes = self._hours.value(), self._minutes.value()
        describe = partial(
            self._context.storage.library.describe,
            saved.id,
            played=datetime.combine(day, saved.played.astimezone().time()).astimezone(),
            seconds=saved.seconds if length == self._length else 3600 * hours + 60 * minutes,
            place=self._place.value,
            notes=notes,
        )
        if self._context.storage.attempt(describe):
            self._context.go.back()


def _titled(title: Text, part: Part) -> Part:
    return column(Label(title, "caption"), part, gap=4)


def _read_date(typed: str) -> date | None:
    """Year first: 3/4/2030 is one day in London and another in Boston."""
    try:
        year, month, day = map(int, typed.replace("/", "-").replace(".", "-").split("-"))
        return date(year, month, day) if FIRST_YEAR <= year < 2999 else None
    except (ValueError, OverflowError):
        return None
