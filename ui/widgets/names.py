"""A player's name, completed from the group's roster as it is typed."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter

from ui.widgets.inputs import Field


@runtime_checkable
class HasRoster(Protocol):
    def roster(self) -> list[str]:
        """Those who play most come first."""


class NameField(Field):
    """The rest of a known name appears selected: typing on replaces it, and Delete drops it."""

    _names: QStringListModel | None = None

    @property
    def value(self) -> str:
        typed = super().value
        known = self._names.stringList() if self._names else []
        return next((name for name in known if name.casefold() == typed.casefold()), typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Asked for only once typing begins, so that no form waits for the library.
        if event.text() and self.text() == self.selectedText():
            self._offer()
        super().keyPressEvent(event)

    def _offer(self) -> None:
        window = self.window()
        others = (each for each in window.findChildren(NameField) if each is not self)
        seated = {each.value.casefold() for each in others if each.isVisible()}
        names = window.roster() if isinstance(window, HasRoster) else []
        if self._names is None:
            self._names = QStringListModel(self)
            completer = QCompleter(self._names, self)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            self.setCompleter(completer)
        # One person may hold two seats, so a seated name still matches, last.
        self._names.setStringList(
            _whole_names_first(sorted(names, key=lambda n: n.casefold() in seated))
        )


def _whole_names_first(names: list[str]) -> list[str]:
    """Al comes before Alice, or nobody could type Al."""
    spelt = {name.casefold(): name for name in names}
    starts = (key[:end] for key in spelt for end in range(1, len(key) + 1))
    return [spelt[start] for start in dict.fromkeys(starts) if start in spelt]
