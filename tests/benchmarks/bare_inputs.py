"""A floor for an input: stock Qt widgets show a game's recorded screens, and nothing is worked out.

It has no rules, forms, translation or layouts, and its widgets are made beforehand. A click commits
a row, if the real one played a move, and changes what the real one changed. A painted part of the
board is only cleared. The recording comes on standard input; it prints each click's seconds.
"""

import json
import sqlite3
import sys
import time
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QTextBrowser,
    QWidget,
)

KINDS = {
    "label": lambda window: QLabel(window, wordWrap=True, textFormat=Qt.TextFormat.PlainText),
    "button": QPushButton,
    "field": QLineEdit,
    "page": QTextBrowser,
    "list": lambda window: QListWidget(window, wordWrap=True),
    "panel": QFrame,
    "painted": QWidget,
}


def write(widget, kind, words):
    if kind == "list":
        widget.clear()
        widget.addItems(words)
    elif kind == "page":
        widget.setHtml(words)
    elif kind == "painted":
        widget.update()
    elif kind != "panel":
        widget.setText(words)


def main(saves):
    recording, application = json.load(sys.stdin), QApplication(["bare", "-style", "fusion"])
    for font in (Path(__file__).parents[2] / "resources" / "fonts").glob("*.ttf"):
        QFontDatabase.addApplicationFont(str(font))
    application.setStyleSheet(recording["style"])
    window, widgets, shown = QWidget(), {}, {}
    window.resize(*recording["size"])
    for id, (kind, font, properties) in recording["widgets"].items():
        widgets[id] = widget = KINDS[kind](window)
        (face := QFont()).fromString(font)
        widget.setFont(face)
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.ensurePolished()
        widget.hide()
    connection = sqlite3.connect(saves, isolation_level=None)
    connection.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE move (data)")
    screens = iter(recording["screens"])

    def answer():
        played, screen = next(screens)
        if played:
            connection.execute("INSERT INTO move VALUES (1)")
        for id in shown.keys() - screen.keys():
            widgets[id].hide()
        for id, (place, words) in screen.items():
            if id not in shown or shown[id][1] != words:
                write(widgets[id], recording["widgets"][id][0], words)
            if id not in shown or shown[id][0] != place:
                widgets[id].setGeometry(*place)
                widgets[id].show()
        shown.clear()
        shown.update(screen)

    button = QPushButton(window, clicked=answer)
    button.setGeometry(0, 0, 6, 6)
    window.show()
    QTest.qWaitForWindowExposed(window)
    times = []
    for _ in recording["screens"]:
        start = time.perf_counter()
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(3, 3))
        application.processEvents()
        times.append(time.perf_counter() - start)
    print(json.dumps(times[1:]))  # the first only lays the opening screen out


if __name__ == "__main__":
    main(sys.argv[1])
