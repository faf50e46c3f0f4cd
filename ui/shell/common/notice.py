"""A message that floats over the screen and blocks nothing."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from companion.engine.text import Text, say
from ui.widgets.buttons import Button
from ui.widgets.labels import Paragraph
from ui.widgets.language import tr
from ui.widgets.layout import Slot, column, flow, restyle
from ui.widgets.theme import px

READING_TIME = 8000  # milliseconds


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._content = Slot()
        self._fade = QTimer(self, singleShot=True, interval=READING_TIME)
        self._fade.timeout.connect(self.dismiss)
        self.setLayout(column(self._content, margin=14))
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

    def place(self) -> None:
        if self.isHidden():
            return
        # In the log's corner, clear of the buttons that play.
        room = self.window().size()
        wanted = max(px(286), min(px(400), room.width() * 22 // 100))
        width = min(max(wanted, self.minimumSizeHint().width()), room.width() - px(16))
        height = self.heightForWidth(width)
        self.setGeometry(
            room.width() - width - px(8), room.height() - height - px(8), width, height
        )

    def _show(self, look: str, text: Text, buttons: tuple[Button, ...]) -> None:
        self._fade.stop()
        close = Button(say("Close"), self.dismiss, hint=say("Close (Esc)"))
        content = column(Paragraph(text), flow(*buttons, close), gap=10)
        self._content.put(content)
        shown = self._content.content

        def answered() -> None:
            # Unless the button's own action has brought up another notice.
            if self._content.content is shown:
                self.dismiss()

        for button in buttons:
            button.clicked.connect(answered)
        restyle(self, "role", look)
        self.setAccessibleName(tr(text))
        self.show()
        self.raise_()
        self.place()
        self._announce(text)

    def _announce(self, text: Text) -> None:
        # PySide builds a class's enums on import, and these are too many for the first screen.
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, tr(text)))
