"""The commands that need no saved games: `replay`, and those that each game brings."""

from __future__ import annotations

from argparse import REMAINDER, Namespace
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from companion import games
from companion.cli.console import Console
from companion.cli.parser import Parser
from companion.engine.commands import Command
from companion.engine.overview import Figure
from companion.engine.text import Text, joined, say, say_in, verbatim
from companion.exchange.sheets import read_sheet

if TYPE_CHECKING:
    from companion.engine.game import AnyGame

# Named here so that the help need not load every game's rules.
GAME_VERBS = {
    "score": say("rank the players from a score sheet"),
    "odds": say("give the exact odds of a battle"),
}


def replay(console: Console, given: Namespace) -> None:
    from companion.exchange import records

    record = records.read_record(console.read(given.record))
    state = records.replay(record, given.upto)
    if given.json:
        console.json(record.game.report(state))
    else:
        console.tell(*_table(record.game, state))


def add_game_choice(parser: Parser) -> None:
    name = parser.tr(say_in("command line", "GAME"))
    ids = list(games.listings())
    parser.add("game", metavar=name, choices=ids, help=joined(ids, ", "))
    parser.add("rest", metavar="...", nargs=REMAINDER, help=say("see --help after the game"))
    parser.set_defaults(parser=parser)


def run_game_command(console: Console, given: Namespace) -> None:
    offered = {command.verb: command for command in games.load(given.game).commands()}
    if given.command not in offered:
        cause = say("{game} has no command “{verb}”", game=given.game, verb=given.command)
        given.parser.refuse(cause)
    command = offered[given.command]
    own = _parser(console, command, f"{given.parser.prog} {given.game}").parse_args(given.rest)
    rows = read_sheet(console.read(own.sheet), command.columns) if command.columns else []
    report = command.run(own, rows)
    if own.json:
        console.json(report.data)
    else:
        console.tell(*report.lines)


def _parser(console: Console, command: Command, prog: str) -> Parser:
    parser = Parser(console.tr, command.help, prog=prog)
    if command.columns:
        columns = joined(
            (c.label if c.required else f"[{console.tr(c.label)}]" for c in command.columns), ", "
        )
        about = say(
            "a CSV file or a workbook, or - for standard input. Columns: {columns}", columns=columns
        )
        parser.add("sheet", metavar=console.tr(say_in("command line", "SHEET")), help=about)
    for option in command.options:
        if option.is_switch:
            parser.add(option.flag, action="store_true", help=option.help)
        else:
            parser.add(
                option.flag,
                metavar=option.metavar,
                choices=option.choices or None,
                required=option.required,
                default=option.default,
                help=option.help,
            )
    parser.add_json()
    return parser


def _table(game: AnyGame, state: Any) -> Iterator[Text]:
    overview = game.overview(state)
    yield joined([games.title(game.id), overview.moment])
    if overview.figures:
        yield joined(_figures(overview.figures))
    for standing in overview.standings:
        facts = joined([*_figures(standing.figures), *standing.badges])
        line = say("{place}: {cause}", place=standing.seat.title, cause=facts)
        yield joined([">" if standing.acting else " ", line], " ")
    if result := game.result(state):
        yield verbatim("")
        for placing in result.ranking:
            yield joined([f"{placing.place}.", placing.seat.title, placing.shown], "  ")
        yield from (result.reason, *result.arithmetic, *result.notes)


def _figures(figures: Iterable[Figure]) -> list[Text]:
    return [joined([figure.label, figure.value], " ") for figure in figures]
