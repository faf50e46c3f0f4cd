"""Controls that show what has been picked, where the options are found elsewhere."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QScrollArea

from companion.engine.text import Text, say, verbatim
from ui.widgets.buttons import ENTER
from ui.widgets.choices import Item
from ui.widgets.forms.chips import OptionChips
from ui.widgets.forms.controls import NOTHING, Control, Surroundings
from ui.widgets.inputs import Field
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.layout import column, restyle, row
from ui.widgets.picker import Picker, matching
from ui.widgets.speech import Subject, announce
from ui.widgets.theme import px


class _Searched(Control):
    """Too many options to lay out: only those picked are, each to be taken back by a click."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.picks = OptionChips(around.cut, repeats=True)
        self.picks.picked.connect(lambda id: self.answering.take_back(self.question, id))

    def draw(self) -> None:
        ids = [option.id for option in self.question.chosen]
        picks = [
            replace(o, key=None, tag=_times(ids.count(id)), hint=say("Take back"))
            for id, o in {option.id: option for option in self.question.chosen}.items()
        ]
        self.picks.light(picks, ids)

    def items(self) -> list[Item[str]]:
        options = self.question.options_for(tr)
        return [
            Item(o.id, o.label, o.seat, o.hint or o.tag, o.legal, also=o.also)
            for o in sorted(options, key=lambda option: not option.legal)
        ]


class Listed(_Searched):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.picker: Picker[str] = Picker(say("Search"), (), self._pick)
        self.picker.list.setMinimumHeight(px(70))
        self.picker.search.textEdited.connect(self._show_the_matches)
        self.setLayout(column((self.picker, 1), self.picks, gap=4))

    def _show_the_matches(self) -> None:
        """A search on the last line in sight would have them under the fold."""
        above = self.parentWidget()
        while above is not None and not isinstance(above, QScrollArea):
            above = above.parentWidget()
        if above is not None and (body := above.widget()) is not None:
            foot = self.picker.list.mapTo(body, QPoint(0, self.picker.list.minimumHeight()))
            above.ensureVisible(foot.x(), foot.y(), 0, 0)

    def draw(self) -> None:
        super().draw()
        self.stretches = self.question.kind != "pick" or self.question.answer is None
        self.entry = self.picker.search if self.stretches else None
        self.picker.setHidden(not self.stretches)
        if self.stretches:
            self.picker.search.setAccessibleName(tr(self.question.label))
            self.picker.offer(self.items())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.picker.search.value:
            self.picker.search.clear()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # a search does not outlive its form
            self.picker.search.clear()

    def _pick(self, id: str) -> None:
        self.picker.search.clear()
        self.answering.pick(self.question, id)


class Found(_Searched):
    """The board shows the options. Here one is found by typing, for those with no mouse."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._matches: list[Item[str]] = []
        self._about: object = None
        self.entry = self._field = Field(NOTHING, "", self._narrow)
        self.invite(typing=True)
        self._field.installEventFilter(self)
        self._match = Elided(role="accent")
        self.picks.setMinimumHeight(px(32))
        self._match.setMinimumHeight(px(32))
        self._match.hide()
        if around.narrow:
            self.setLayout(column(self._field, (self._match, 1), (self.picks, 1), gap=5))
        else:
            # The field takes its width first, and gives way only to a pick that would be cut.
            self._field.setMaximumWidth(px(200))
            self.setLayout(row((self._field, 99), (self._match, 1), (self.picks, 1), gap=5))

    @property
    def match(self) -> str | None:
        return self._matches[0].value if self._matches else None

    def invite(self, *, typing: bool) -> None:
        """While letters are the form's keys, a name typed straight away could play a move."""
        at_once, later = say("Click it, or type its name"), say("Click it, or type here")
        self._field.setPlaceholderText(tr(at_once if typing else later))

    def draw(self) -> None:
        super().draw()
        about = self.answering.opening, self.question.id, self.question.answer
        if about != self._about:  # a search does not outlive its question
            self._about = about
            self._field.clear()

    def _narrow(self) -> None:
        self._matches = []
        if self._field.value:
            found = matching(self._field.value, self.items())
            new = [Item(o.id, o.label) for o in self.question.options if o.named_in and o.legal]
            self._matches = found + [n for n in new if all(n.value != f.value for f in found)]
        self._name_the_match()

    def _pick(self, id: str, typed: str) -> None:
        question = self.question
        option = next(option for option in question.options if option.id == id)
        if option.named_in and not matching(typed, [Item(id, option.label)]):
            self.answering.answer(option.named_in, typed, typing=True)
        self.answering.pick(question, id)

    def _name_the_match(self) -> None:
        match = self._matches[0].text if self._matches else say("Nothing matches.")
        if self._field.value and (self._match.isHidden() or tr(match) != self._match.text()):
            announce(self, Subject.MATCH, match)
        self._match.set(match)
        restyle(self._match, "role", "accent" if self._matches else "danger")
        self._match.setHidden(not self._field.value)
        self.picks.setHidden(bool(self._field.value))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        pressed, key = event.type() == QEvent.Type.KeyPress, event.key()
        if not self._field.value:
            if pressed and key == Qt.Key.Key_Backspace:
                self.answering.take_back(self.question)
            return False
        if key not in (*ENTER, Qt.Key.Key_Down, Qt.Key.Key_Escape):
            return False
        event.accept()
        if pressed and key == Qt.Key.Key_Down:
            self._matches = self._matches[1:] + self._matches[:1]
            self._name_the_match()
        elif pressed and ((match := self.match) or key not in ENTER):
            typed = self._field.value
            self._field.clear()
            if match and key in ENTER:
                self._pick(match, typed)
            else:
                self.answering.changed.emit(True)  # the letters are the form's keys again
        elif pressed:
            self._field.selectAll()  # the next try replaces it
        return True


class Repeated(_Searched):
    """A sequence of picks among few options."""

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.chips = OptionChips(around.cut, repeats=True)
        self.chips.picked.connect(lambda id: self.answering.pick(self.question, id))
        self.picks.setMinimumHeight(px(32))
        self.setLayout(column(self.chips, self.picks, gap=5))

    def draw(self) -> None:
        super().draw()
        self.chips.light(self.question.options, ())


def _times(count: int) -> Text | None:
    return verbatim(f"×{count}") if count > 1 else None
