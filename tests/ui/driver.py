"""Uses the real window as a player does: it finds controls by name, clicks and types."""

import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QListWidget,
    QWidget,
)

from companion.engine.text import Text
from tests.ui import audit, sight
from ui.shell.library.opening import Opening
from ui.shell.preferences import Preferences
from ui.shell.window import Window
from ui.widgets.language import tr

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Driver:
    """A name is a string or a Text; it matches an accessible name whole, or else in part.

    `inputs` counts each click, key, and value typed or picked.
    """

    def __init__(self, folder, language="en", theme="dark", size=(1280, 650), text_size=100):
        self.folder, self.size, self.inputs = Path(folder), size, 0
        self.saves = self.folder / "saves.sqlite"
        self.window = None
        preferences = Preferences(self.folder / "settings.ini")
        for name, value in {"language": language, "theme": theme, "text_size": text_size}.items():
            preferences.set(name, value)
        preferences.set("awake", False)
        preferences.set("motion", False)
        preferences.flush()
        self._open()

    def _open(self):
        # Scripted clicks come faster than a double click; `double_click` puts the interval back.
        QApplication.setDoubleClickInterval(0)
        preferences = Preferences(self.folder / "settings.ini")
        self.window = Window(self.saves, preferences, QSize(*self.size))
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        self.window.open_library()
        self.settle()

    def close(self):
        if self.window is not None:
            while popup := QApplication.activePopupWidget():
                popup.close()
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.settle()

    def reopen(self):
        """Closes the window and launches it again, on the first screen."""
        self.close()
        self._open()

    def settle(self):
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            for _ in range(3):  # a new size climbs through nested layouts one event at a time
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            QApplication.processEvents()
        if self.window is not None and self.window.top.findChild(Opening):
            while self.window.top.findChild(Opening):
                time.sleep(0.005)  # like the app's own loop, and unlike qWait, it lets threads run
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                QApplication.processEvents()
            self.settle()

    # The game

    @property
    def table(self):
        return self.window.playing.table

    @property
    def state(self):
        return self.table.state

    @property
    def board(self):
        return self.window.top.stage.board

    def start(self, game, setup, moves=()):
        """Skips the setup screen, to begin a test at a given position."""
        self.window.pages.begin(game.id, setup, moves)
        self.settle()
        assert len(self.table.entries) == len(moves), self.window.notice.accessibleName()

    # Looking

    @property
    def front(self):
        return QApplication.activePopupWidget() or self.window

    def shown(self, kind=QWidget, within=None):
        return [
            widget for widget in (within or self.front).findChildren(kind) if widget.isVisible()
        ]

    def find_all(self, name, kind=QWidget, within=None):
        name = tr(name) if isinstance(name, Text) else name
        shown = self.shown(kind, within)
        exact = [widget for widget in shown if widget.accessibleName() == name]
        return exact or [widget for widget in shown if name in widget.accessibleName()]

    def find(self, name, kind=QWidget, within=None, nth=None):
        """`within` is a widget, or the name of one, to look inside."""
        if isinstance(name, QWidget):
            return name
        if within is not None and not isinstance(within, QWidget):
            within = self.find_all(within)[0]
        found = self.find_all(name, kind, within)
        if nth is None and len(found) > 1:
            found = [widget for widget in found if widget.isEnabled()]
        names = [widget.accessibleName() for widget in found or self.shown(kind, within)]
        assert len(found) == 1 or (nth is not None and found), f"{name!r} among {names}"
        return found[nth or 0]

    def text(self):
        """Everything that can be read on the screen, with or without scrolling."""
        return "\n".join(words for words, _ in sight.readable(self.front))

    def sees(self, words):
        """Whether these whole words are in view.

        Words that are only scrolled away fail the test, so that they pass neither for seen nor
        for absent: `scroll_to` them first.
        """
        found = self._holding(words)
        in_view = any(all(place.in_view() for place in places) for places in found)
        assert in_view or not found, f"{words!r} is on the screen, but out of view"
        return in_view

    def scroll_to(self, words):
        """Brings these whole words into view, and says whether that could be done."""
        for places in self._holding(words):
            for place in places:
                place.reveal()
            self.settle()
            if all(place.in_view() for place in places):
                return True
        return False

    def _holding(self, words):
        return sight.matches(self.front, tr(words) if isinstance(words, Text) else words)

    def faults(self):
        """What is clipped, out of the window, unnamed, untranslated, unfilled or a raw id."""
        return audit.faults(self.front) + audit.wording_faults(self.front)

    def shot(self, path):
        """Saves a screenshot, with any menu or tray drawn in its place."""
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        audit.picture(self.window).save(str(path))

    # The mouse

    def click(self, name, within=None, nth=None):
        button = self.find(name, QAbstractButton, within, nth)
        assert button.isEnabled(), f"{name!r} is disabled"
        # A stretched check box takes clicks only on its box and its words.
        self.click_at(button, QPoint(min(10, button.width() // 2), button.height() // 2))

    def double_click(self, name):
        button = self.find(name, QAbstractButton)
        surface, spot = self._reach(button, button.rect().center())
        QTest.mouseMove(surface, spot)
        QApplication.setDoubleClickInterval(400)
        QTest.qWait(410)
        QTest.mouseDClick(surface, LEFT, PLAIN, spot)
        QApplication.setDoubleClickInterval(0)
        self._count()

    def click_at(self, widget, point, button=LEFT):
        """Through the window system, so that whatever covers the spot gets the click."""
        surface, spot = self._reach(widget, point)
        QTest.mouseClick(surface, button, PLAIN, spot)
        self._count()

    def click_line(self, name, words):
        """A line of a list, such as the log."""
        lines = self.find(name, QListWidget)
        words = tr(words) if isinstance(words, Text) else words
        item = next(lines.item(n) for n in range(lines.count()) if words in lines.item(n).text())
        lines.scrollToItem(item)
        seen = lines.visualItemRect(item).intersected(lines.viewport().rect())
        self.click_at(lines.viewport(), seen.center())

    def answer(self, question, option):
        """One of a question's chips, or one figure of its strip."""
        self.click_at(*self.board.panel.control(question).chips.spot(str(option)))

    def amend(self, words):
        """Opens the amendment of the log's line that holds these words."""
        self.click_line("Log", words)
        self.click("Amend", nth=-1)

    def menu(self, option, name="Menu"):
        self.click(name)
        menu, option = self.front, tr(option) if isinstance(option, Text) else option
        found = [action for action in menu.actions() if action.text().startswith(option)]
        assert found, f"{option!r} among {[action.text() for action in menu.actions()]}"
        self.click_at(menu, menu.actionGeometry(found[0]).center())

    def choose(self, name, option, within=None):
        """An entry of a Dropdown."""
        box = self.find(name, QComboBox, within)
        option = tr(option) if isinstance(option, Text) else option
        wanted = box.findText(option)
        wanted = wanted if wanted >= 0 else box.findText(option, Qt.MatchFlag.MatchContains)
        assert wanted >= 0, f"no {option!r} in {name!r}"
        box.setFocus()
        for _ in range(abs(wanted - box.currentIndex())):
            QTest.keyClick(box, Qt.Key.Key_Down if wanted > box.currentIndex() else Qt.Key.Key_Up)
        self._count()

    # The keyboard

    def key(self, *keys):
        """Such as "P", "Return" or "Ctrl+Z"."""
        for key in keys:
            pressed = QKeySequence(key)[0]
            QTest.keyClick(self.front.windowHandle(), pressed.key(), pressed.keyboardModifiers())
            self._count()

    def type(self, words):
        """Into whatever has the keyboard."""
        for letter in str(words):
            self.type_letter(letter)
        self._count()

    def type_letter(self, letter):
        if letter.isascii():
            QTest.keyClick(self.front.windowHandle(), letter)
        else:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.sendEvent(self.focus, QKeyEvent(kind, Qt.Key.Key_A, PLAIN, letter))

    def fill(self, name, value, within=None, nth=None):
        """Types over a Field, a Number or a Stepper."""
        numbers = self.find_all(name, QAbstractSpinBox)
        field = self.find(name, QAbstractSpinBox if numbers else QLineEdit, within, nth)
        field.setFocus()
        field.selectAll()
        self.type(value)

    def pick(self, words):
        """Types into the Picker that has the keyboard, and takes its first line."""
        self.type(tr(words) if isinstance(words, Text) else words)
        self.key("Return")
        self.inputs -= 1

    def tab_to(self, name, kind=QWidget):
        wanted = self.find_all(name, kind)
        assert wanted, f"no {name!r}"
        for _ in range(200):
            if self.focus in wanted:
                return
            self.key("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    @property
    def focus(self):
        return self.front.focusWidget()

    def _reach(self, widget, point):
        sight.scroll_to(widget, point)
        top = widget.window()
        spot = widget.mapTo(top, point)
        hit = top.childAt(spot) or top
        assert hit is widget or widget.isAncestorOf(hit), f"{widget.accessibleName()!r} is covered"
        return top.windowHandle(), spot

    def _count(self):
        self.inputs += 1
        self.settle()
