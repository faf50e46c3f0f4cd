"""Forms are built once and kept: building one takes longer than a click may."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from ui.games.twilight_struggle.forms.form import Desk, Form, QuestionT
from ui.widgets.ahead import BuildAhead
from ui.widgets.layout import column

PAUSE_MS = 150


class Shelf(QWidget):
    """Shows one form. The others stay out of the layout, where nothing can find their inputs."""

    redrawn = Signal()  # by one of its forms

    def __init__(self, desk: Desk, ahead: Iterable[type[Form[Any]]]) -> None:
        """The kinds in `ahead` are built one at a time, in the pauses between clicks."""
        super().__init__()
        self._desk = desk
        self._forms: dict[type[Form[Any]], Form[Any]] = {}
        self._shown: Form[Any] | None = None
        self._layout = column()
        self.setLayout(self._layout)
        self._ahead = BuildAhead(self, ahead, self._forms, self._built, PAUSE_MS)
        self._ahead.postpone()

    def open(self, kind: type[Form[QuestionT]], question: QuestionT) -> Form[QuestionT]:
        """The form of that kind, blank, for this question."""
        if self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.setFocus()  # or hiding a part would send the keyboard astray
        self._ahead.postpone()
        form, before = self._built(kind), self._shown
        self._shown = form
        if form is not before:
            if before is not None:
                self._layout.removeWidget(before)
                before.hide()
            self._layout.addWidget(form)
        form.ask(question)
        form.show()
        return form

    def _built(self, kind: type[Form[Any]]) -> Form[Any]:
        if kind not in self._forms:
            self._forms[kind] = form = kind(self._desk)
            form.setParent(self)
            form.hide()
            form.redrawn.connect(self.redrawn)
        return self._forms[kind]
