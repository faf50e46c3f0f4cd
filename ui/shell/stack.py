"""A stack of screens, of which the top one shows."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.shell.common import notice
from ui.shell.common.canvas import ROOM, Canvas
from ui.shell.common.frame import CARRIED
from ui.widgets.layout import discard
from ui.widgets.tabbing import Placing

# Screens are kept with the way to build them, for when the language or the theme changes.
Build = Callable[[], QWidget]

SMALLEST = QSize(1024, 600)


class _Floor(Placing):
    """Each screen fills it. A layout would measure the whole screen again after every move."""

    def in_order(self) -> list[QWidget]:
        return [child for child in self.children() if isinstance(child, QWidget)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.in_order():
            if not screen.isHidden():
                screen.resize(self.size())


class ScreenStack(Canvas):
    turned = Signal()  # to another screen
    dropped = Signal()  # a screen is gone for good
    resized = Signal(int)  # the new width

    def __init__(self) -> None:
        floor = _Floor()
        super().__init__(floor)
        self.floor = floor  # the parent of every screen
        self._given_up = 0
        self._screens: list[tuple[Build, QWidget]] = []

    @property
    def top(self) -> QWidget:
        return self._screens[-1][1]

    @property
    def count(self) -> int:
        return len(self._screens)

    def push(self, build: Build) -> None:
        screen = build()
        self.turned.emit()
        if self._screens:
            self.top.hide()
        self._screens.append((build, screen))
        screen.setParent(self.floor)
        self.reveal()

    def drop_to(self, count: int) -> None:
        self.turned.emit()
        while self.count > count:
            screen = self._screens.pop()[1]
            screen.destroyed.connect(self.dropped)
            discard(screen)

    def rebuild(self, meanwhile: Callable[[], object]) -> None:
        """`meanwhile` runs when no screen is left, so that none is restyled for nothing."""
        from ui.widgets.carrying import Carried, carry_inputs, carry_keyboard

        screens = list(self._screens)  # dropped screens last until the next turn of the event loop
        focused = self.window().focusWidget()
        self.drop_to(0)
        meanwhile()
        for build, old in screens:
            self.push(build)
            if isinstance(self.top, Carried) and isinstance(old, Carried):
                self.top.take_over(old)
            elif old.property(CARRIED):
                carry_inputs(old, self.top)
        carry_keyboard(focused, screens[-1][1], self.top)

    def reveal(self) -> None:
        self.fit_screen()
        self.ensureVisible(0, 0)
        self.top.resize(self.floor.size())
        self.top.show()
        (self.top.focusWidget() or self.top).setFocus()

    def fit_screen(self) -> None:
        self.make_room((self.top.property(ROOM) or SMALLEST) - QSize(0, self._given_up))

    def give_way(self, to_a_notice: bool) -> None:
        """A notice must not bring up scroll bars in a window that was just tall enough."""
        self._given_up = notice.HEIGHT if to_a_notice else 0
        if self._screens:
            self.fit_screen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit(self.width())
