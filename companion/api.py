"""The companion for scripts. This is all the Python that later releases keep working."""

import json
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from companion import games
from companion.engine.commands import Option, as_json
from companion.engine.errors import Refusal, Unreadable
from companion.engine.text import say
from companion.engine.translation import ENGLISH, translator
from companion.exchange import documents, records
from companion.exchange.sheets import read_sheet
from companion.saves.record import Record

__all__ = ["Game", "Refusal", "load", "new_game", "score"]


class Game:
    """A game in memory. Get one from `load` or `new_game`."""

    def __init__(self, _record: Record) -> None:
        self._record = _record
        self._referee = records.referee(_record)

    def play(self, move: Mapping[str, Any]) -> None:
        """Plays a move written as in a record, or raises Refusal and changes nothing."""
        self._referee.play(self._referee.game.read_move(dict(move)))

    def state(self) -> dict[str, Any]:
        """What `replay --json` prints."""
        return _plain(self._referee.game.report(self._referee.state))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes a record, which `load`, the command line and the window all read."""
        moves = [entry.played for entry in self._referee.entries]
        documents.write_file(Path(path), records.write_record(replace(self._record, moves=moves)))


def load(path: str | PathLike[str]) -> Game:
    """Reads a record and referees it."""
    return Game(records.read_record(documents.read_file(Path(path))))


def new_game(game: str, setup: Mapping[str, Any]) -> Game:
    """`setup` is written as in a record."""
    rules = games.load(game)
    return Game(Record(rules, rules.read_setup(dict(setup))))


def score(game: str, sheet: str | PathLike[str], **options: object) -> dict[str, Any]:
    """What `score GAME SHEET --json` prints. `tie_by="status"` stands for `--tie-by status`."""
    command = next(command for command in games.load(game).commands() if command.verb == "score")
    known = {option.flag.lstrip("-").replace("-", "_"): option for option in command.options}
    if unknown := options.keys() - known.keys():
        raise TypeError(f"{game} has no option {min(unknown)!r}; it has {sorted(known)}")
    given = {name: _typed(name, option, options.get(name)) for name, option in known.items()}
    rows = read_sheet(documents.read_file(Path(sheet)), command.columns)
    return _plain(command.run(Namespace(**given), rows).data)


def _typed(name: str, option: Option, value: object) -> object:
    if option.is_switch:
        return bool(value)
    if value is None and option.required:
        raise TypeError(f"the option {name!r} is required")
    if value is not None and option.choices and value not in option.choices:
        choices = ", ".join(option.choices)
        raise Unreadable(say("{found} is not one of {choices}", found=repr(value), choices=choices))
    return option.default if value is None else str(value)


def _plain(data: Mapping[str, Any]) -> dict[str, Any]:
    plain: dict[str, Any] = json.loads(as_json(data, translator(ENGLISH)))
    return plain
