"""`list`, `export` and `import`. Each is a few short transactions, so a window may be open."""

import gc
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from pydantic_core import to_json

from companion import games
from companion.cli.console import Console
from companion.engine.overview import Seat
from companion.engine.text import Text, joined, listed, say, say_in, verbatim
from companion.engine.translation import Translator
from companion.exchange import documents, records, transfer
from companion.saves import backups, files, forms, keeper
from companion.saves.errors import DamagedFile, ForeignFile, MissingFile, NoSuchGame, UnusableFile
from companion.saves.library import Library
from companion.saves.saved_game import Listed

WIDEST_NAME = 40


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Thousands of games make no garbage, and looking for it would double the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collecting()
def list_games(console: Console, given: Namespace) -> None:
    found: list[Listed] = []
    if not _is_yet_to_be_made(given.saves):
        with _opened(given.saves) as library:
            found = library.listing()
    if given.json:
        print(_as_json({"games": [_as_data(saved) for saved in found]}))
    elif not found:
        console.tell(say("There are no saved games in “{file}”.", file=str(given.saves)))
    else:
        heading: list[Text | str] = [verbatim("ID"), say("Game"), say("Name"), say("Last played")]
        heading += [say_in("of a saved game", "State"), say("Players")]
        console.table([heading, *_as_rows(console.tr, found)])


def export(console: Console, given: Namespace) -> None:
    if _is_yet_to_be_made(given.saves):
        raise NoSuchGame(given.id)
    with _opened(given.saves) as library:
        exported = transfer.export_game(library, given.id)
    if given.file == "-":
        sys.stdout.buffer.write(exported.content)
    else:
        documents.write_file(Path(given.file), exported.content)
        console.tell(say("Exported to “{file}”.", file=given.file))
    if exported.warning:
        console.warn(exported.warning)


def import_(console: Console, given: Namespace) -> None:
    record = records.read_record(console.read(given.file))
    with _opened(given.saves) as library:
        imported = transfer.import_record(library, record)
    if given.json:
        console.json({"id": imported.saved.id, "added": imported.new})
    else:
        console.tell(imported.words)


COMMANDS = {"list": list_games, "export": export, "import": import_}


def _is_yet_to_be_made(saves: Path) -> bool:
    """Looking must not leave a file behind."""
    with _naming_a_backup(saves), files.explaining(saves):
        keeper.refuse_if_lost(saves)
        return not saves.exists()


@contextmanager
def _opened(saves: Path) -> Iterator[Library]:
    with _naming_a_backup(saves), closing(Library(saves)) as library:
        yield library


@contextmanager
def _naming_a_backup(saves: Path) -> Iterator[None]:
    try:
        yield
    except (DamagedFile, ForeignFile, MissingFile) as fault:
        if (backup := backups.newest_sound(saves)) is None:
            raise
        offer = say(
            "Its newest sound backup is “{file}”: open the window to restore it.",
            file=str(backup.path),
        )
        raise UnusableFile(saves, joined([fault.text, offer], "\n")) from fault


def _as_json(data: object) -> str:
    """As `Console.json` would, but sooner: `json` indents in pure Python."""
    written = to_json(data, indent=2).decode()
    return re.sub(r"[^\x00-\x7e]+", lambda run: json.dumps(run[0])[1:-1], written)


def _as_data(saved: Listed) -> dict[str, object]:
    seen = saved.glance
    updated = forms.write_time(saved.updated)
    return {
        "id": saved.id,
        "game": saved.game,
        "name": saved.name,
        "created": forms.write_time(saved.created),
        "updated": updated,
        "played": updated if saved.played == saved.updated else forms.write_time(saved.played),
        "seconds": saved.seconds,
        "place": saved.place,
        "notes": saved.notes,
        "moves": seen.moves if seen else None,
        "players": {seat.id: seat.player for seat in seen.seats} if seen else {},
        "finished": seen is not None and seen.ranking is not None,
        "winners": [seat.id for seat in seen.winners] if seen else [],
        "tutorial": saved.tutorial,
        "recorded": saved.recorded,
    }


def _as_rows(tr: Translator, found: list[Listed]) -> Iterator[list[Text | str]]:
    """Titles, moments and winners recur in thousands of rows, and are translated once."""
    titles, words = {id: tr(listing.title) for id, listing in games.listings().items()}, cache(tr)

    @cache
    def won_by(winners: tuple[Seat, ...]) -> str:
        return tr(say("Won by {winners}", winners=listed(seat.title for seat in winners)))

    for saved in found:
        state, players = words(say("Unreadable")) if saved.glance is None else "", ""
        if seen := saved.glance:
            state = won_by(winners) if (winners := seen.winners) else words(seen.moment)
            players = ", ".join([seat.player or words(seat.name) for seat in seen.seats])
        day = saved.played.astimezone().isoformat(" ")[: len("2030-01-31 20:15")]
        title = titles.get(saved.game, saved.game)
        yield [str(saved.id), title, _shortened(saved.name), day, state, players]


def _shortened(name: str) -> str:
    return name if len(name) <= WIDEST_NAME else f"{name[: WIDEST_NAME - 1]}…"
