"""Takes the library's place on the first screen when its file cannot be used."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QWidget

from companion.engine.text import Text, say
from companion.saves import backups
from companion.saves.backups import Backup
from companion.saves.errors import DamagedFile, MissingFile, NewerFile, UnusableFile
from ui.shell.context import Context
from ui.shell.safety import backups_page, switching
from ui.widgets.buttons import Button
from ui.widgets.labels import Label, Paragraph
from ui.widgets.layout import STRETCH, column, flow, panel, scrolling


def unusable_panel(context: Context, fault: UnusableFile) -> QWidget:
    backup = backups.newest_sound(context.storage.path)
    what = panel(
        Label(_headline(fault), "heading"),
        Paragraph(fault.text),
        flow(
            Button(say("Try again"), context.storage.open, "plain" if backup else "primary"),
            Button(say("Start a new file"), partial(switching.start_from, context, None)),
            switching.open_another_button(context),
        ),
        look="alert",
        gap=10,
        margin=16,
    )
    offer = _offer(context, backup) if backup else _no_offer()
    return scrolling(column(Label(say("Saved games"), "caption"), what, offer, STRETCH))


def _headline(fault: UnusableFile) -> Text:
    if isinstance(fault, DamagedFile):
        return say("The file of saved games is damaged")
    if isinstance(fault, MissingFile):
        return say("The file of saved games is missing")
    if isinstance(fault, NewerFile):
        return say("These games need a newer release")
    return say("The saved games cannot be opened")


def _offer(context: Context, backup: Backup) -> QWidget:
    restore = partial(switching.start_from, context, backup)
    return panel(
        Label(say("Newest sound backup"), "caption"),
        Paragraph(backups_page.when(backup), "heading"),
        Paragraph(backups_page.contents(backup, backup.count()), "muted"),
        Paragraph(say("It is restored to a new file, so nothing is overwritten.")),
        flow(
            Button(say("Restore this backup"), restore, "primary"),
            Button(say("All backups"), context.go.backups, "quiet"),
        ),
        look="lit",
        margin=16,
    )


def _no_offer() -> QWidget:
    return panel(Paragraph(say("No sound backup of this file was found."), "muted"), margin=16)
