"""Going on with another file of saved games. The old one is left exactly as it is."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from companion.engine.errors import Refusal
from companion.engine.text import say
from companion.saves import backups, keeper, location
from companion.saves.backups import Backup
from companion.saves.library import Library
from ui.shell.common.file_dialogs import ask_for_file
from ui.shell.context import Context
from ui.shell.safety.failed_write import ask_for_new_file, settled
from ui.widgets.buttons import Button


def open_another_button(context: Context) -> Button:
    title, then = say("Open a file of saved games"), partial(_open_instead, context)
    return Button(say("Open another file…"), partial(ask_for_file, context.notice, title, then))


def _open_instead(context: Context, path: Path) -> None:
    if backups.is_backup(path):  # it must stay as it was, and will one day be rotated away
        context.notice.warn(say("That is a backup. Restore it from the list of backups instead."))
    else:
        _switch(context, path)


def start_from(context: Context, backup: Backup | None, path: Path | None = None) -> None:
    """A new file, empty or from a backup; beside the old one, or in a missing one's place."""
    if path is None and not context.storage.path.parent.is_dir():
        _ask_where(context, backup)
        return
    if path is None and backup is not None and location.is_vacant(context.storage.path):
        path = context.storage.path
    path = path or location.unused_beside(context.storage.path)
    try:
        keeper.refuse_if_taken(path)
        if backup is not None:
            keeper.restore_as(backup, path)
        _switch(context, path)
    except Refusal as refusal:
        elsewhere = Button(say("Use another file…"), partial(_ask_where, context, backup))
        context.notice.warn(refusal.text, elsewhere)


def _ask_where(context: Context, backup: Backup | None) -> None:
    ask_for_new_file(context, partial(start_from, context, backup))


def _switch(context: Context, path: Path) -> None:
    Library(path).close()  # refused here, before anything is let go
    context.go.home(listing=False)
    context.storage.close()
    news = settled(context, path)
    context.storage.open()
    context.go.home()
    context.notice.warn(news)
