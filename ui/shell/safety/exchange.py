"""Importing and exporting games from the window."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from companion.engine.errors import Refusal
from companion.engine.text import Text, joined, say, say_n
from companion.exchange import documents, records, transfer
from companion.saves.saved_game import SavedGame
from ui.shell import places
from ui.shell.saving import ask_for_file
from ui.widgets.buttons import Button
from ui.widgets.language import tr

if TYPE_CHECKING:
    from ui.shell.window import Window

REFUSALS_SHOWN = 3


def ask_to_import(window: Window) -> None:
    ask_for_file(window, say("Import a game"), lambda path: import_files(window, [path]))


def import_files(window: Window, paths: Sequence[Path]) -> None:
    """Each file stands alone: a bad one keeps no other out."""
    done: list[transfer.Imported] = []
    refusals: list[Text] = []
    for path in paths:
        try:
            record = records.read_record(documents.read_file(path))
            done.append(transfer.import_record(window.library, record))
        except Refusal as refusal:
            cause = refusal.text
            refusals.append(say("“{file}” was not imported. {cause}", file=path.name, cause=cause))
    window.library_changed.emit()
    if refusals:
        window.notice.warn(joined([*_tally(done), *_first_of(refusals)], "\n"))
    elif len(done) == 1:
        window.notice.tell(
            done[0].words, Button(say("Open"), partial(_open, window, done[0].saved))
        )
    else:
        window.notice.tell(joined(_tally(done), "\n"))


def ask_to_export(window: Window, saved: SavedGame) -> None:
    def export(path: Path) -> None:
        if window.playing and window.playing.saved.id == saved.id:
            # From memory, so that a game can be rescued even from a file that has failed.
            exported = transfer.export_open_game(window.library, window.playing.referee)
        else:
            exported = transfer.export_game(window.library, saved.id)
        documents.write_file(path, exported.content)
        done = say("Exported to “{file}”.", file=str(path))
        if exported.warning:
            window.notice.warn(joined([done, exported.warning], " "))
        else:
            window.notice.tell(done)

    words = re.sub(r"[^\w-]+", " ", tr(transfer.title_of(saved)))[:50].strip() or saved.game
    name = f"{words} {saved.updated.astimezone():%Y-%m-%d}.json"
    ask_for_file(window, say("Export the game"), export, name)


def _open(window: Window, saved: SavedGame) -> None:
    if not saved.binned or window.attempt(lambda: window.library.restore(saved.id)):
        places.resume(window, saved.id)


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
