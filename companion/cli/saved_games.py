"""`list`, `export` and `import`. Each is a few short transactions, so a window may be open."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion import games
from companion.cli.console import Console
from companion.engine.text import Text, joined, listed, say, say_in, verbatim
from companion.exchange import documents, records, transfer
from companion.saves import backups, files, forms, keeper
from companion.saves.errors import DamagedFile, ForeignFile, MissingFile, NoSuchGame, UnusableFile
from companion.saves.library import Library, SavedGame

WIDEST_NAME = 40


def list_games(console: Console, given: Namespace) -> None:
    found: list[SavedGame] = []
    if not _is_yet_to_be_made(given.saves):
        with _opened(given.saves) as library:
            found = library.games()
    if given.json:
        console.json({"games": [_as_data(saved) for saved in found]})
    elif not found:
        console.tell(say("There are no saved games in “{file}”.", file=str(given.saves)))
    else:
        heading = [verbatim("ID"), say("Game"), say("Name"), say("Last played")]
        heading += [say_in("of a saved game", "State"), say("Players")]
        console.table([heading, *map(_as_row, found)])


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


def _as_data(saved: SavedGame) -> dict[str, object]:
    summary = saved.summary
    result = summary.result if summary else None
    return {
        "id": saved.id,
        "game": saved.game,
        "name": saved.name,
        "created": forms.write_time(saved.created),
        "updated": forms.write_time(saved.updated),
        "seconds": saved.seconds,
        "moves": summary.moves if summary else None,
        "players": {seat.id: seat.player for seat in summary.seats} if summary else {},
        "finished": result is not None,
        "winners": [seat.id for seat in result.winners] if result else [],
        "tutorial": saved.tutorial,
        "recorded": saved.recorded,
    }


def _as_row(saved: SavedGame) -> list[Text]:
    listing, summary = games.listings().get(saved.game), saved.summary
    state = summary.moment if summary else say("Unreadable")
    if summary and summary.result and summary.result.winners:
        state = say("Won by {winners}", winners=listed(s.title for s in summary.result.winners))
    return [
        verbatim(saved.id),
        listing.title if listing else verbatim(saved.game),
        verbatim(_shortened(saved.name)),
        verbatim(f"{saved.updated.astimezone():%Y-%m-%d %H:%M}"),
        state,
        joined((seat.player or seat.name for seat in summary.seats) if summary else (), ", "),
    ]


def _shortened(name: str) -> str:
    return name if len(name) <= WIDEST_NAME else f"{name[: WIDEST_NAME - 1]}…"
