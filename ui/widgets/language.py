"""The window's language. Screens are built in it, and built again when it changes."""

import html

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from companion.engine.text import Text
from companion.engine.translation import ENGLISH, translator

_translate = translator(ENGLISH).for_a_screen()
_qt_catalogues: list[QTranslator] = []


def tr(text: Text) -> str:
    return _translate(text)


def tooltip(text: Text) -> str:
    """Qt reads a tooltip as markup, and a player's name must stay text."""
    return f"<qt>{html.escape(tr(text))}</qt>".replace("\n", "<br>")


def caption(text: Text) -> str:
    """Buttons and menus read & as a mnemonic."""
    return tr(text).replace("&", "&&")


def current() -> str:
    return _translate.language


def use(language: str) -> None:
    global _translate
    _translate = translator(language).for_a_screen()
    QLocale.setDefault(QLocale(language))
    while _qt_catalogues:
        QCoreApplication.removeTranslator(_qt_catalogues.pop())
    if language != ENGLISH:
        catalogue = QTranslator()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if catalogue.load(f"qtbase_{language}", folder):
            QCoreApplication.installTranslator(catalogue)
            _qt_catalogues.append(catalogue)
