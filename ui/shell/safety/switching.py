"""Going on with another file of saved games. The old one is left exactly as it is."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from companion.engine.errors import Refusal
from companion.engine.text import say
from companion.saves import backups, keeper, location
from companion.saves.backups import Backup
from companion.saves.library import Library
from ui.shell.safety.failed_write import ask_for_new_file, settled
from ui.shell.saving import ask_for_file
from ui.widgets.buttons import Button

if TYPE_CHECKING:
    from ui.shell.window import Window


def open_another_button(window: Window) -> Button:
    title, then = say("Open a file of saved games"), partial(_open_instead, window)
    return Button(say("Open another file…"), partial(ask_for_file, window, title, then))


def _open_instead(window: Window, path: Path) -> None:
    if backups.is_backup(path):  # it must stay as it was, and will one day be rotated away
        window.notice.warn(say("That is a backup. Restore it from the list of backups instead."))
    else:
        _switch(window, path)


def start_from(window: Window, backup: Backup | None, path: Path | None = None) -> None:
    """A new file, empty or from a backup; beside the old one, or in a missing one's place."""
    if path is None and not window.saves.parent.is_dir():
        _ask_where(window, backup)
        return
    if path is None and backup is not None and location.is_vacant(window.saves):
        path = window.saves
    path = path or location.unused_beside(window.saves)
    try:
        keeper.refuse_if_taken(path)
        if backup is not None:
            keeper.restore_as(backup, path)
        _switch(window, path)
    except Refusal as refusal:
        elsewhere = Button(say("Use another file…"), partial(_ask_where, window, backup))
        window.notice.warn(refusal.text, elsewhere)


def _ask_where(window: Window, backup: Backup | None) -> None:
    ask_for_new_file(window, partial(start_from, window, backup))


def _switch(window: Window, path: Path) -> None:
    Library(path).close()  # refused here, before anything is let go
    window.go_home(listing=False)
    window.close_library()
    news = settled(window, path)
    window.open_library()
    window.go_home()
    window.notice.warn(news)
