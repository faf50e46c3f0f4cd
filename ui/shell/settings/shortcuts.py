"""The list of keys."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from companion import games
from companion.engine.text import Text, say, verbatim
from ui import games as game_windows
from ui.shell.common.keys import SCOREBOARD_KEY
from ui.widgets.buttons import key_name
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, centred, column, panel, row, scrolling
from ui.widgets.theme import px

EVERYWHERE = (
    ("Tab", say("Go to the next control")),
    ("Space", say("Press it")),
    ("Escape", say("Close or go back")),
    ("PgUp, PgDown", say("Scroll the page or the guide")),
    ("F3", say("Dice tray")),
    ("F4", say("Keyboard shortcuts")),
    ("F10", say("Menu")),
    ("Ctrl+R", say("Continue the last game, from the library")),
    ("Ctrl+,", say("Settings")),
    ("Ctrl+Q", say("Quit")),
)
IN_A_GAME = (
    ("Ctrl+Z", say("Undo")),
    ("Ctrl+Y", say("Redo")),
    ("Ctrl+Return", say("Overrule an objection")),
    ("F1", say("The rule that matters now")),
    ("F2", say("Show or hide the guide")),
    ("F6", say("Go to the log; the arrow keys look back")),
    ("F8", say("Pause or resume the clock")),
    ("F9", say("Next lesson card")),
    (SCOREBOARD_KEY, say("Scoreboard")),
)


def shortcut_list(game_id: str | None) -> QWidget:
    """With the keys of one game, or else of them all."""
    shell = [_keys(say("Everywhere"), EVERYWHERE), _keys(say("In any game"), IN_A_GAME)]
    own = []
    for listing in games.listings().values():
        if game_id in (None, listing.id):
            screens = game_windows.screens(listing.id)
            pages = [(page.key, page.title) for page in screens.pages if page.key]
            own.append(_keys(listing.title, [*screens.shortcuts, *pages]))
    return scrolling(centred(row((column(*own, STRETCH), 1), (column(*shell, STRETCH), 1)), 1100))


def _keys(title: Text, keys: Iterable[tuple[str, Text]]) -> QWidget:
    lines = []
    for key, meaning in keys:
        names = ", ".join(key_name(each) or each for each in key.split(", "))
        cap = Label(verbatim(names), "accent")
        cap.setMinimumWidth(px(140))
        lines.append(row(cap, (Paragraph(meaning), 1)))
    return panel(Label(title, "heading"), *lines, gap=6)
