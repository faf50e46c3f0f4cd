"""A message in a strip of its own under the screen, where it covers nothing and blocks nothing."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say, verbatim
from ui.widgets.buttons import Button
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import STRETCH, Look, Slot, column, flow, panel, row
from ui.widgets.speech import Subject, announce
from ui.widgets.theme import px

READING_TIME = 8000  # milliseconds
HEIGHT = 44  # with two lines of words, as much as a game's footer takes


class Notice(QWidget):
    toggled = Signal(bool)  # whether it shows

    def __init__(self) -> None:
        super().__init__()
        self._content = Slot()
        self._fade = QTimer(self, singleShot=True, interval=READING_TIME)
        self._fade.timeout.connect(self.dismiss)
        self.setLayout(column(self._content))
        self.hide()

    def tell(self, text: Text, *buttons: Button) -> None:
        """Good news, which goes by itself."""
        self._show("floating", text, buttons)
        self._fade.start()

    def warn(self, text: Text, *buttons: Button) -> None:
        """Stays until it is answered or play goes on. Any of its buttons closes it."""
        self._show("alert", text, buttons)

    def dismiss(self) -> None:
        self._fade.stop()
        if not self.isHidden():
            self.hide()
            self._content.put(None)
            self.toggled.emit(False)

    def _show(self, look: Look, text: Text, buttons: tuple[Button, ...]) -> None:
        self._fade.stop()
        close = Button(say("Close"), self.dismiss, hint=say("Close (Esc)"))
        words = Paragraph(text)
        line = row((words, 1), column(STRETCH, flow(*buttons, close), STRETCH, gap=0), gap=12)
        line.setContentsMargins(px(10), 0, px(2), 0)
        strip = panel(line, look=look, margin=0)
        strip.setObjectName("notice")
        strip.setMinimumHeight(px(HEIGHT - 6))
        self.setContentsMargins(px(8), 0, px(8), px(6))  # the scale may have changed
        self._content.put(strip)
        shown = self._content.content

        def answered() -> None:
            # Unless the button's own action has brought up another notice.
            if self._content.content is shown:
                self.dismiss()

        for button in buttons:
            button.clicked.connect(answered)
        self.setAccessibleName(tr(text))
        self.show()
        self.toggled.emit(True)
        offers = (verbatim(button.toolTip() or button.accessibleName()) for button in buttons)
        announce(self, Subject.NOTICE, text, *offers)
