"""The window's language. Screens are built in it, and built again when it changes."""

import re
import textwrap
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from companion.engine.text import Text
from companion.engine.translation import ENGLISH, translator

_TOOLTIP_LETTERS = 64
_MARKUP = re.compile("<|&(?=lt;)")

_translate = translator(ENGLISH).for_a_screen
_qt_catalogues: list[QTranslator] = []


def tr(text: Text) -> str:
    return _translate(text)


def tooltip(text: Text) -> str:
    """Never markup, which a screen reader would be given raw; so the lines are broken here.

    Qt guesses whether a tooltip is markup. A word joiner keeps a player's <b> from being a tag.
    """
    return "\n".join(map(_tooltip_line, tr(text).split("\n")))


@lru_cache(maxsize=256)
def _tooltip_line(line: str) -> str:
    wrapped = textwrap.fill(line, _TOOLTIP_LETTERS) if line[_TOOLTIP_LETTERS:] else line
    return _MARKUP.sub("\\g<0>\u2060", wrapped)


def caption(text: Text) -> str:
    """Buttons and menus read & as a mnemonic."""
    return tr(text).replace("&", "&&")


def current() -> str:
    return _translate.language


def use(language: str) -> None:
    global _translate
    _translate = translator(language).for_a_screen
    QLocale.setDefault(QLocale(language))
    while _qt_catalogues:
        QCoreApplication.removeTranslator(_qt_catalogues.pop())
    if language != ENGLISH:
        from PySide6.QtCore import QLibraryInfo

        catalogue = QTranslator()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if catalogue.load(f"qtbase_{language}", folder):
            QCoreApplication.installTranslator(catalogue)
            _qt_catalogues.append(catalogue)
