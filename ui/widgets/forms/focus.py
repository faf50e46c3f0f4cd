"""Where the keyboard goes in a form, and what is scrolled into sight for it."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QWidget
from shiboken6 import isValid

from companion.engine.form_parts import Question
from ui.widgets.forms.controls import Control, Surroundings
from ui.widgets.forms.keys import Keys
from ui.widgets.forms.searches import Found, Listed
from ui.widgets.inputs import Number
from ui.widgets.keyboard import DIGITS
from ui.widgets.layout import reveal
from ui.widgets.tabbing import first_tab_stop
from ui.widgets.table import Table


class Focus:
    """While the `panel` itself has the keyboard, letters and digits are the form's `keys`."""

    def __init__(
        self,
        panel: QWidget,
        scroll: QScrollArea,
        table: Table[Any],
        around: Surroundings,
        keys: Keys,
    ) -> None:
        self._panel, self._scroll, self._table, self._keys = panel, scroll, table, keys
        self._answering, self._controls = around.answering, around.controls
        self._opening: object = None
        self._asked: set[str] = set()
        self._awaited: str | None = None

    def control(self, id: str) -> Control | None:
        asking = (each for each in self._controls if each.question.id == id and isValid(each))
        return next((each for each in asking if each.isVisibleTo(self._panel)), None)

    def start_at_the_top(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)
        self._awaited = None

    def follow(self, focused: QWidget | None, *, moving_on: bool) -> None:
        """Once the form is drawn. `focused` had the keyboard before that."""
        opening, questions = self._answering.opening, self._answering.questions
        same, self._opening = opening == self._opening, opening
        added = [q for q in questions if same and q.id not in self._asked]
        self._asked = {question.id for question in questions}
        was_in_sight = focused and focused.visibleRegion().boundingRect() == focused.rect()
        self._show_what_is_awaited()
        lost = focused is not None and self._panel.isAncestorOf(focused) and not focused.isVisible()
        stays = focused if same and focused and self._scroll.isAncestorOf(focused) else None
        name = self._first(q for q in added[:1] if q.kind == "words" and q.answer is None)
        if moving_on and name and name.entry:  # or its letters would be keys
            self._go_to(name.entry)
        elif lost or (moving_on and not (stays and self._has_more_to_enter(stays))):
            self.give()
        elif stays and was_in_sight:  # a warning may have come and taken its room
            reveal(self._scroll, stays)

    def give(self, *, on_request: bool = False) -> None:
        """To the first answer that must be typed; but a search must not swallow a form's keys."""
        panel = self._panel
        # The log keeps the keyboard while somebody steps through it.
        if not (panel.isEnabled() and panel.isVisible()) or QApplication.activePopupWidget():
            return
        control = (self._waiting() if on_request else None) or self._open() or self._dice_to_amend()
        entry = control and control.entry
        if isinstance(control, Found):
            typing = control.question.chosen and panel.window().focusWidget() is entry
            if self._lettered and not typing:
                entry = None
            control.invite(typing=entry is not None)
        if control and entry and (on_request or not control.question.later):
            self._go_to(entry)
            return
        if control and on_request:
            reveal(self._scroll, control, 60)
        panel.setFocus(Qt.FocusReason.OtherFocusReason)

    def tab_in(self) -> bool:
        """To the question after the last answer, or else to the first that has none."""
        filled, questions = self._answering.filled, self._answering.questions
        given = filled.answers if filled else {}
        answered = (n for n, q in enumerate(questions, 1) if q.id in given and not q.habit)
        blank = (n for n, q in enumerate(questions) if q.answer is None)
        onward = max(answered, default=next(blank, 0))
        ordered = questions[onward:] + questions[:onward]
        controls = (self.control(question.id) for question in ordered)
        if stop := next(filter(None, map(first_tab_stop, controls)), None):
            self._go_to(stop, Qt.FocusReason.TabFocusReason)
        return stop is not None

    def search_for_a_name(self) -> QLineEdit | None:
        control = self._open()
        if control is None and self._table.amending and not self._lettered:
            # An amended move has every answer: a name typed replaces the one picked from a list.
            picks = self._picks()
            if listed := next((each for each in picks if isinstance(each, Listed)), None):
                self._answering.take_back(listed.question)
                control = self._open()
        entry = control.entry if isinstance(control, Found | Listed) else None
        return entry if isinstance(entry, QLineEdit) else None

    def _has_more_to_enter(self, focused: QWidget) -> bool:
        """Somebody who goes down a sheet by Tab, or lists several names, keeps their place."""
        questions = self._answering.questions
        if isinstance(focused, QLineEdit | Number):
            lists = (self.control(q.id) for q in questions if q.kind == "several")
            return any(each and each.entry is focused for each in lists)
        return not any(q.waiting and not q.later for q in questions)

    def _show_what_is_awaited(self) -> None:
        """A `later` question never takes the keyboard, so it could wait unseen below the fold."""
        question = next((q for q in self._answering.questions if q.waiting), None)
        before, self._awaited = self._awaited, question.id if question else None
        moved_on = question and question.later and before not in (None, question.id)
        if question and moved_on and (control := self.control(question.id)):
            reveal(self._scroll, control, 30)  # with its hint

    def _go_to(
        self, field: QWidget, reason: Qt.FocusReason = Qt.FocusReason.OtherFocusReason
    ) -> None:
        field.setFocus(reason)
        reveal(self._scroll, field)

    @property
    def _lettered(self) -> bool:
        return any(len(key) == 1 for key in self._keys.meanings)

    def _first(self, questions: Iterable[Question]) -> Control | None:
        return next(filter(None, (self.control(question.id) for question in questions)), None)

    def _waiting(self) -> Control | None:
        return self._first(q for q in self._answering.questions if q.waiting)

    def _open(self) -> Control | None:
        return self._first(
            q for q in self._answering.questions if q.waiting or q.kind == "sequence"
        )

    def _picks(self) -> Iterable[Control]:
        picks = (q for q in self._answering.questions if q.kind == "pick")
        return filter(None, (self.control(question.id) for question in picks))

    def _dice_to_amend(self) -> Control | None:
        """An editor that reads digits by itself gets none unless it has the keyboard."""
        picks = self._picks() if self._table.amending else ()
        return next((each for each in picks if each.entry and each.entry.property(DIGITS)), None)
