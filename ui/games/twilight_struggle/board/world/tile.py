"""One country on the map: a button, so that the keyboard and screen readers reach it."""

from functools import lru_cache

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from companion.engine.text import joined, say, verbatim
from companion.engine.translation import translator
from companion.games.twilight_struggle.components.map import COUNTRIES, Country
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from ui.games.twilight_struggle.board.world.face import Face
from ui.widgets import language
from ui.widgets.language import tooltip, tr
from ui.widgets.pressing import PaintedButton


class Tile(PaintedButton):
    """The map paints it: 84 widgets that each paint themselves are too slow."""

    changed = Signal()
    taken_back = Signal()
    pointed = Signal(bool)

    def __init__(self, country: Country, parent: QWidget) -> None:
        super().__init__(parent)
        self.country = country
        self.face = Face()
        self.setUpdatesEnabled(False)
        self.setAccessibleName(tr(country.name))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._describe()

    def set(self, face: Face) -> None:
        self.face = face
        self._describe()

    def _describe(self) -> None:
        self.setAccessibleDescription(_facts(self.country.id, self.face, language.current()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()  # the map moves the focus by geography

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.taken_back.emit()
        else:
            super().mousePressEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        facts = verbatim(self.accessibleDescription())
        self.setToolTip(tooltip(joined((self.country.name, facts), "\n")))
        self.pointed.emit(True)
        self.changed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)
        self.changed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(True)
        self.changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(False)
        self.changed.emit()


@lru_cache(maxsize=1024)
def _facts(name: str, face: Face, in_language: str) -> str:
    country = COUNTRIES[name]
    facts = (
        say("US {us}, USSR {ussr}", us=face.us, ussr=face.ussr),
        say("{side} control", side=SIDE_NAMES[face.controller]) if face.controller else None,
        say("stability {n}", n=country.stability),
        say("battleground") if country.battleground else None,
        say("can be chosen") if face.light == "target" else None,
        face.tag,
    )
    return translator(in_language)(joined(fact for fact in facts if fact))
