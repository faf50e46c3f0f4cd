"""Importing and exporting games from the window."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from companion.engine.errors import Refusal
from companion.engine.text import Text, joined, say, say_n
from companion.exchange import documents, records, transfer
from companion.saves.saved_game import SavedGame
from ui.shell.common.file_dialogs import ask_for_file
from ui.shell.context import Context
from ui.widgets.buttons import Button
from ui.widgets.language import tr

REFUSALS_SHOWN = 3


def ask_to_import(context: Context) -> None:
    ask_for_file(context.notice, say("Import a game"), lambda path: import_files(context, [path]))


def open_files(context: Context, paths: Sequence[Path]) -> None:
    """A double-clicked record opens at once, unless that would interrupt the table."""
    done = import_files(context, paths)
    if len(done) == len(paths) == 1 and context.go.at_home:
        _open(context, done[0].saved)


def import_files(context: Context, paths: Sequence[Path]) -> list[transfer.Imported]:
    """Each file stands alone: a bad one keeps no other out."""
    done: list[transfer.Imported] = []
    refusals: list[Text] = []
    for path in paths:
        try:
            record = records.read_record(documents.read_file(path))
            done.append(transfer.import_record(context.storage.library, record))
        except Refusal as refusal:
            cause = refusal.text
            refusals.append(say("“{file}” was not imported. {cause}", file=path.name, cause=cause))
    context.storage.changed.emit()
    if refusals:
        context.notice.warn(joined([*_tally(done), *_first_of(refusals)], "\n"))
    elif len(done) == 1:
        context.notice.tell(
            done[0].words, Button(say("Open"), partial(_open, context, done[0].saved))
        )
    else:
        context.notice.tell(joined(_tally(done), "\n"))
    return done


def ask_to_export(context: Context, saved: SavedGame) -> None:
    def export(path: Path) -> None:
        if context.storage.playing and context.storage.playing.saved.id == saved.id:
            # From memory, so that a game can be rescued even from a file that has failed.
            exported = transfer.export_open_game(
                context.storage.library, context.storage.playing.referee
            )
        else:
            exported = transfer.export_game(context.storage.library, saved.id)
        documents.write_file(path, exported.content)
        done = say("Exported to “{file}”.", file=str(path))
        if exported.warning:
            context.notice.warn(joined([done, exported.warning], " "))
        else:
            context.notice.tell(done)

    words = re.sub(r"[^\w-]+", " ", tr(transfer.title_of(saved)))[:50].strip() or saved.game
    name = f"{words} {saved.updated.astimezone():%Y-%m-%d}{documents.RECORD_SUFFIX}"
    ask_for_file(context.notice, say("Export the game"), export, name)


def _open(context: Context, saved: SavedGame) -> None:
    if not saved.binned or context.storage.attempt(
        lambda: context.storage.library.restore(saved.id)
    ):
        context.go.resume(saved.id)


def _tally(done: Sequence[transfer.Imported]) -> list[Text]:
    new = sum(imported.new for imported in done)
    old = len(done) - new
    lines = [say_n("{n} game imported.", "{n} games imported.", new)] if new else []
    if old:
        lines.append(say_n("{n} game was already here.", "{n} games were already here.", old))
    return lines


def _first_of(refusals: list[Text]) -> list[Text]:
    if (more := len(refusals) - REFUSALS_SHOWN) <= 0:
        return refusals
    rest = say_n("{n} more file was refused.", "{n} more files were refused.", more)
    return [*refusals[:REFUSALS_SHOWN], rest]
