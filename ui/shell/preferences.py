"""How this user likes the window. Losing them loses no game, so they have their own file."""

from pathlib import Path
from typing import TypeVar

from platformdirs import user_config_path
from PySide6.QtCore import QByteArray, QLocale, QSettings

from companion.engine.translation import best_language, languages
from ui.widgets.theme import THEMES

T = TypeVar("T", str, int)

TEXT_SIZES = (100, 90, 110, 125, 150, 200)  # per cent; the first of each is the default
TURN_SECONDS = (0, 30, 60, 120, 180, 300)
FOLLOW_THE_SYSTEM = ""


class Preferences:
    def __init__(self, path: Path | None = None, *, language: str | None = None) -> None:
        path = path or user_config_path("defcon-companion", appauthor=False) / "settings.ini"
        self._file = QSettings(str(path), QSettings.Format.IniFormat)
        self._asked_language = language  # by --lang, for this run only

    @property
    def chosen_language(self) -> str:
        return self._asked_language or self._one_of("language", (FOLLOW_THE_SYSTEM, *languages()))

    @property
    def language(self) -> str:
        return self.chosen_language or best_language(*QLocale.system().uiLanguages())

    @property
    def theme(self) -> str:
        return self._one_of("theme", tuple(THEMES))

    @property
    def text_size(self) -> int:
        return self._one_of("text_size", TEXT_SIZES)

    @property
    def turn_seconds(self) -> int:
        return self._one_of("turn_seconds", TURN_SECONDS)

    def is_on(self, name: str) -> bool:
        """Switches start on."""
        return bool(self._one_of(name, (1, 0)))

    def words(self, name: str) -> str:
        stored = self._file.value(name)
        return stored if isinstance(stored, str) else ""

    def layout(self, name: str) -> QByteArray:
        stored = self._file.value(name)
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def set(self, name: str, value: str | int | QByteArray) -> None:
        if name == "language":
            self._asked_language = None
        self._file.setValue(name, int(value) if isinstance(value, bool) else value)

    def flush(self) -> None:
        self._file.sync()

    def _one_of(self, name: str, choices: tuple[T, ...]) -> T:
        stored = str(self._file.value(name))
        return next((choice for choice in choices if str(choice) == stored), choices[0])
