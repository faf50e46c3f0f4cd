"""Choosing a country by typing the start of its name."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent

from companion.engine.text import folded, initials, say
from companion.engine.translation import bare_spellings
from companion.games.twilight_struggle.components.map import COUNTRIES
from companion.games.twilight_struggle.components.nicknames import COUNTRY_NICKNAMES
from ui.games.twilight_struggle.board.world.chart import SHORT_NAMES
from ui.widgets.buttons import ENTER
from ui.widgets.inputs import Field
from ui.widgets.language import tr
from ui.widgets.layout import restyle


def matching(typed: str) -> list[str]:
    """Best first. Any word of the name will do, in any language, or its short form or initials."""
    typed = folded(typed)
    ranked = []
    for key, country in COUNTRIES.items():
        shown = folded(tr(country.name))
        names = bare_spellings(country.name) | bare_spellings(SHORT_NAMES.get(key, country.name))
        names |= set(COUNTRY_NICKNAMES.get(key, ()))
        spelt = any(f" {typed}" in f" {name}" for name in names)
        if typed and (spelt or typed in map(initials, names)):
            fit = (typed not in names, not spelt)
            ranked.append(((*fit, not shown.startswith(typed), shown), key))
    return [key for _, key in sorted(ranked)]


class Finder(Field):
    """Enter picks the match, and Up and Down go through the others."""

    moved = Signal()
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__(say("Country"), placeholder=say("Click or type a country"))
        self.matches: list[str] = []
        self.textChanged.connect(self._search)

    @property
    def match(self) -> str | None:
        return self.matches[0] if self.matches else None

    def _search(self) -> None:
        self.matches = matching(self.value)
        self._moved()

    def _moved(self) -> None:
        restyle(self, "unmatched", bool(self.value and not self.match))
        found = COUNTRIES[self.match].name if self.match else say("No country has that name.")
        self.setAccessibleDescription(tr(found) if self.value else "")
        self.moved.emit()

    def event(self, event: QEvent) -> bool:
        """While something is typed, Enter and Esc are the field's and not the page's."""
        asking = event.type() == QEvent.Type.ShortcutOverride and self.text()
        if asking and isinstance(event, QKeyEvent) and event.key() in (*ENTER, Qt.Key.Key_Escape):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, match = event.key(), self.match
        if key in ENTER and self.text():
            if match:
                self.clear()
                self.picked.emit(match)
            else:
                self.selectAll()  # the next try replaces it
        elif key == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and match:
            turn = 1 if key == Qt.Key.Key_Down else -1
            self.matches = self.matches[turn:] + self.matches[:turn]
            self._moved()
        else:
            super().keyPressEvent(event)
