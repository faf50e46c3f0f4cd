"""`score defcon-1`: ranking the blocs from a score sheet."""

from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.commands import Command, Report
from companion.engine.moves import NAME_LENGTH
from companion.engine.sheets import Column, Row, find_name, refuse_repeats
from companion.engine.text import folded, joined, say
from companion.engine.translation import spellings
from companion.games.defcon_1.components.pieces import BLOCS, SHORT, Bloc
from companion.games.defcon_1.moves import Progress
from companion.games.defcon_1.rules.ranking import rank

FIGURES = {
    "named_held": say("Named areas held"),
    "named_total": say("Named areas asked for"),
    "other_held": say("Other areas held"),
    "other_total": say("Other areas asked for"),
}
COLUMNS = (
    Column("bloc", say("Bloc"), knows=lambda typed: find_name(typed, BLOCS, _aliases())),
    Column(
        "named_held",
        FIGURES["named_held"],
        aliases=("nommées tenues", "nommées contrôlées", "indicate tenute"),
    ),
    Column(
        "named_total",
        FIGURES["named_total"],
        aliases=("nommées total", "total nommées", "totale indicate"),
    ),
    Column(
        "other_held",
        FIGURES["other_held"],
        aliases=("autres tenues", "autres contrôlées", "altre tenute"),
    ),
    Column(
        "other_total",
        FIGURES["other_total"],
        aliases=("autres total", "total autres", "totale altre"),
    ),
    Column("player", say("Player"), required=False),
    Column("winner", say("Winner"), required=False, aliases=("won", "gagnant", "vincitore")),
)
_ALSO_KNOWN_AS: dict[Bloc, tuple[str, ...]] = {
    "atlantic_alliance": (
        "AA",
        "NATO",
        "OTAN",
        "USA",
        "US",
        "The Atlantic Alliance",
    ),
    "warsaw_pact": (
        "WP",
        "PV",
        "Warsaw",
        "Varsovie",
        "Varsavia",
        "USSR",
        "URSS",
        "The Warsaw Pact",
    ),
    "france": ("FR", "RF", "The French Republic"),
    "non_aligned": ("NAM", "MNA", "The Non-Aligned Movement"),
    "china": ("PRC", "RPC", "The People's Republic of China"),
}
_YES = {"x", "1", "yes", "y", "true", "won", "winner", "oui", "vrai", "si", "vero"}


class Sheet(NamedTuple):
    progress: dict[Bloc, Progress]
    winners: list[Bloc]
    players: dict[Bloc, str]


def _aliases() -> dict[str, Bloc]:
    return {
        name: bloc for bloc in BLOCS for name in (*_ALSO_KNOWN_AS[bloc], *spellings(SHORT[bloc]))
    }


def read_sheet(rows: Sequence[Row]) -> Sheet:
    aliases, sheet = _aliases(), Sheet({}, [], {})
    blocs = [row.choice("bloc", BLOCS, aliases) for row in rows]
    refuse_repeats(rows, "bloc", blocs)
    for bloc, row in zip(blocs, rows, strict=True):
        sheet.players[bloc] = row.player("bloc", BLOCS, aliases)[:NAME_LENGTH]
        mark = row.cells.get("winner", "")
        if folded(mark) in _YES or mark in ("✓", "✔"):
            sheet.winners.append(bloc)
        elif sheet.players[bloc] or not mark or any(map(row.has, FIGURES)):
            sheet.progress[bloc] = _read_row(row)
    return sheet


def _read_row(row: Row) -> Progress:
    figures = {column: row.integer(column, 0, 100) for column in FIGURES}
    for kind in ("named", "other"):
        held, total = figures[f"{kind}_held"], figures[f"{kind}_total"]
        if held > total:
            cause = say("{held} is more than the {total} asked for", held=held, total=total)
            raise row.refuse(f"{kind}_held", cause)
    if not figures["named_total"] + figures["other_total"]:
        raise row.refuse("named_total", say("An objective asks for at least one area."))
    return Progress(**figures)


def _score(options: Namespace, rows: Sequence[Row]) -> Report:
    result = rank(*read_sheet(rows))
    data = [{"bloc": p.seat.id, "place": p.place, "percent": p.score} for p in result.ranking]
    lines = [
        joined((f"{p.place}.", p.seat.title, p.shown, *p.arithmetic), "  ") for p in result.ranking
    ]
    return Report({"ranking": data}, [*lines, result.reason])


SCORE = Command("score", say("rank the blocs by their share of an objective"), _score, (), COLUMNS)
