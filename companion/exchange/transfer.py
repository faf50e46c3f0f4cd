"""Records into and out of a library, for the window and the command line alike."""

from dataclasses import dataclass
from typing import Any

from companion import games
from companion.engine.referee import Referee
from companion.engine.text import Text, say, verbatim
from companion.exchange.records import write_record
from companion.saves.library import Library, SavedGame
from companion.saves.record import Record


@dataclass(frozen=True, slots=True)
class Imported:
    saved: SavedGame
    new: bool

    @property
    def words(self) -> Text:
        name, id = title_of(self.saved), self.saved.id
        if self.new:
            return say("Imported “{name}” as game {id}.", name=name, id=id)
        if self.saved.binned:
            return say("Nothing added: “{name}” is in the bin, as game {id}.", name=name, id=id)
        return say("Nothing added: “{name}” is already here, as game {id}.", name=name, id=id)


@dataclass(frozen=True, slots=True)
class Exported:
    content: bytes
    warning: Text | None = None


def import_record(library: Library, record: Record) -> Imported:
    id, new = library.add_record(record)
    return Imported(library.game(id), new)


def export_game(library: Library, id: int) -> Exported:
    return export_open_game(library, library.open(id))


def export_open_game(library: Library, referee: Referee[Any]) -> Exported:
    content = write_record(library.record_of(referee))
    if not referee.damage:
        return Exported(content)
    warning = say("{damage} The record stops before that move.", damage=referee.damage)
    return Exported(content, warning)


def title_of(saved: SavedGame) -> Text:
    return verbatim(saved.name) if saved.name else games.title(saved.game)
