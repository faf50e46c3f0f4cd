"""The group's whole history as a table for a spreadsheet: a row for each side in each play."""

from collections.abc import Iterable, Iterator

from companion import games
from companion.engine.text import say, say_in, verbatim
from companion.engine.translation import Translator
from companion.exchange.results import Cell, csv_of
from companion.saves.statistics import Play


def history_csv(plays: Iterable[Play], translate: Translator) -> bytes:
    return csv_of(_rows(plays), translate)


def _rows(plays: Iterable[Play]) -> Iterator[list[Cell]]:
    yield [
        verbatim("ID"),
        say("Date"),
        say("Game"),
        say("Name"),
        say_in("where a game was played", "Place"),
        say("Minutes"),
        say("Player"),
        say("Side"),
        say("Rank"),
        say("Score"),
        say("Win"),
        say("Notes"),
    ]
    for play in plays:
        saved = play.saved
        evening: list[Cell] = [
            saved.id,
            verbatim(f"{saved.played.astimezone():%Y-%m-%d}"),
            games.title(saved.game),
            verbatim(saved.name),
            verbatim(saved.place),
            round(saved.seconds / 60) or None,
        ]
        for seat, place, score in play.ranking:
            side: list[Cell] = [verbatim(seat.player), seat.name, place, score, int(place == 1)]
            yield [*evening, *side, verbatim(saved.notes)]
