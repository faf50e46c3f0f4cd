"""Forms are built once and kept: building one takes longer than a click may."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from ui.games.twilight_struggle.forms.form import Desk, Form, QuestionT
from ui.widgets.layout import column


class Shelf(QWidget):
    """Shows one form. The others stay out of the layout, where nothing can find their inputs."""

    redrawn = Signal()  # by one of its forms

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._forms: dict[type[Form[Any]], Form[Any]] = {}
        self._shown: Form[Any] | None = None
        self._layout = column()
        self.setLayout(self._layout)

    def open(self, kind: type[Form[QuestionT]], question: QuestionT) -> Form[QuestionT]:
        """The form of that kind, blank, for this question."""
        if self.isAncestorOf(QApplication.focusWidget() or self.window()):
            self.setFocus()  # or hiding a part would send the keyboard astray
        if kind not in self._forms:
            self._forms[kind] = kind(self._desk)
            self._forms[kind].redrawn.connect(self.redrawn)
        form, before = self._forms[kind], self._shown
        self._shown = form
        if form is not before:
            if before is not None:
                self._layout.removeWidget(before)
                before.hide()
            self._layout.addWidget(form)
        form.ask(question)
        form.show()
        return form
