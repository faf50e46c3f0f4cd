"""What the window shows after each input, as plain data for `bare_inputs` to show again."""

import zlib

from PySide6.QtCore import QPoint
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

from tests.benchmarks.window import TimedDriver, repaint
from ui.widgets.forms.chip import Chip

STOCK = {
    QLabel: ("label", QLabel.text),
    QPushButton: ("button", QPushButton.text),
    Chip: ("button", Chip.text),
    QLineEdit: ("field", QLineEdit.text),
    QTextBrowser: ("page", QTextBrowser.toHtml),
    QListWidget: ("list", lambda lines: _lines_in_sight(lines)),
}


class Recorder(TimedDriver):
    """Its `times` are screens: whether a move was played, and each widget's place and words."""

    def __init__(self, folder):
        self._ids, self._widgets = {}, {}
        super().__init__(folder)

    def _time(self, send, *arguments):
        before = self.window.playing and self.table.referee.revision
        send(*arguments)
        repaint()
        after = self.window.playing and self.table.referee.revision
        self.times.append((before != after, dict(self._screen())))

    def recording(self):
        return {
            "style": QApplication.instance().styleSheet(),
            "size": self.size,
            "widgets": self._widgets,
            "screens": self.times,
        }

    def _screen(self):
        for widget in self.window.top.findChildren(QWidget):
            if not widget.visibleRegion().isEmpty() and (content := _content(widget)):
                id = self._ids.setdefault(widget, str(len(self._ids)))
                looks = {name: widget.property(name) for name in ("role", "kind")}
                looks |= {"kind": "chip"} if isinstance(widget, Chip) else {}
                self._widgets.setdefault(id, (content[0], widget.font().toString(), looks))
                corner = widget.mapTo(self.window, QPoint()).toTuple()
                yield id, ((*corner, *widget.size().toTuple()), content[1])


def _content(widget):
    for stock, (kind, words) in STOCK.items():
        if isinstance(widget, stock):
            return kind, words(widget)
    if isinstance(widget, QFrame) and widget.property("role"):
        return "panel", ""
    if type(widget).paintEvent is not QWidget.paintEvent and not widget.findChild(QWidget):
        return "painted", zlib.crc32(widget.grab().toImage().constBits())
    return None


def _lines_in_sight(lines):
    items, room = map(lines.item, range(lines.count())), lines.viewport().rect()
    return [item.text() for item in items if lines.visualItemRect(item).intersects(room)]
