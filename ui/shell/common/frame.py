"""The bar above a screen, and its menus."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from companion.engine.text import Text, say
from ui.shell.navigator import Navigator
from ui.widgets.buttons import Action, IconButton, key_name
from ui.widgets.labels import Elided
from ui.widgets.language import caption, tr
from ui.widgets.layout import column, holder, row

CARRIED = "carried"


class Option(NamedTuple):
    text: Text
    action: Action
    key: str | None = None  # only shown: the screen itself listens for it


class MenuButton(IconButton):
    """Its options are asked for when it opens; None draws a line."""

    def __init__(
        self,
        icon: str,
        text: Text,
        options: Callable[[], Iterable[Option | None]],
        key: str | None = None,
    ) -> None:
        super().__init__(icon, text, self._open, key=key)
        self._name, self._options = text, options

    def _open(self) -> None:
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setAccessibleName(tr(self._name))
        for option in self._options():
            if option is None:
                menu.addSeparator()
            else:
                key = f"\t{key_name(option.key)}" if option.key else ""
                menu.addAction(caption(option.text) + key, option.action)
        menu.popup(self.mapToGlobal(QPoint(self.width() - menu.sizeHint().width(), self.height())))


def dice_button(go: Navigator) -> IconButton:
    return IconButton("dice", say("Dice tray (F3)"), go.dice)


def framed(
    go: Navigator,
    floor: QWidget,
    title: Text,
    content: QWidget | QLayout,
    *tools: QWidget,
    carried: bool = False,
) -> QWidget:
    """A screen with a title and the way back. `carried` inputs outlive a change of settings."""
    back = IconButton("back", say("Back"), go.back)
    bar = row(back, (Elided(title, "title"), 1), *tools, dice_button(go))
    screen = holder(column(bar, (content, 1), margin=10), floor)
    screen.setAccessibleName(tr(title))
    screen.setProperty(CARRIED, carried)
    if isinstance(content, QWidget) and content.focusProxy():
        screen.setFocusProxy(content)
    return screen
