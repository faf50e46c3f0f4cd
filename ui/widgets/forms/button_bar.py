"""A form's buttons, which never scroll away. The main one always has the same corner."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from companion.engine import form_parts
from companion.engine.text import joined
from ui.widgets.buttons import Button
from ui.widgets.layout import Flow, column, holder, row
from ui.widgets.theme import px


class ButtonBar(QWidget):
    pressed = Signal(str)

    def __init__(self, *, narrow: bool) -> None:
        super().__init__()
        self._width = 225 if narrow else 300
        self._shown: dict[Button, tuple[form_parts.Button, str | None]] = {}
        self._others: list[Button] = []
        self._flow = Flow(gap=5)
        self._main = self._build(main=True)
        others = holder(self._flow)
        self.setLayout(
            bar := column(others, self._main, gap=5) if narrow else row((others, 1), self._main)
        )
        if not narrow:
            bar.setAlignment(self._main, Qt.AlignmentFlag.AlignBottom)
        self.setMinimumHeight(px(34))

    def set(
        self,
        buttons: Sequence[form_parts.Button],
        leading: form_parts.Button | None,
        *,
        enter: bool,
        chosen: str | None,
    ) -> None:
        """`chosen` is the button that stands for an amended move's replacement."""
        # A main button that waits, while another is ready, would only be in the way.
        others = [b for b in buttons if b is not leading and (b.ready or not b.main)]
        while len(self._others) < len(others):
            self._others.append(self._build(main=False))
            self._flow.addWidget(self._others[-1])
        wanted = dict(zip(self._others, others, strict=False))
        wanted |= {self._main: leading} if leading else {}
        before, self._shown = self._shown, {}
        for widget in (*self._others, self._main):
            if (button := wanted.get(widget)) is not None:
                key = button.key or ("Return" if button is leading and enter else None)
                self._shown[widget] = button, key
                old, old_key = before.get(widget, (None, None))
                if old is None or (old.label, old.hint, old_key) != (
                    button.label,
                    button.hint,
                    key,
                ):
                    widget.show_key(key)
                    widget.set(button.label, button.hint)
                    widget.wrap(self._width - 16 * bool(key))
                widget.setEnabled(button.ready)
                widget.setCheckable(chosen is not None)
                widget.setChecked(button.id == chosen)
            widget.setHidden(button is None)

    def widget(self, id: str) -> Button:
        return next(widget for widget, (button, _) in self._shown.items() if button.id == id)

    def _build(self, *, main: bool) -> Button:
        widget = Button(joined(()), None, "primary" if main else "plain")
        widget.clicked.connect(partial(self._press, widget))
        return widget

    def _press(self, widget: Button, _checked: bool = False) -> None:
        self.pressed.emit(self._shown[widget][0].id)
