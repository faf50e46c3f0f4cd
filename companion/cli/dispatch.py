"""Reads the arguments, runs the command and turns a refusal into an exit status."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from companion.cli import refereeing
from companion.cli.console import Console
from companion.cli.parser import PROGRAM, Parser
from companion.cli.window import Window
from companion.engine.errors import Refusal, Unreadable
from companion.engine.text import Text, say, say_in
from companion.engine.translation import languages
from companion.saves.location import default_path


def run(argv: Sequence[str]) -> int | Window:
    console = Console(_language_asked(argv))
    try:
        outcome = _run(console, argv)
        if sys.stdout:
            sys.stdout.flush()
    except SystemExit as stop:  # argparse, after the help or a usage error
        return int(stop.code or 0)
    except Refusal as refusal:
        console.warn(refusal.text)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # files explain their own failures, so this is the output
        if not isinstance(error, BrokenPipeError):
            console.warn(say("The output cannot be written: {cause}", cause=str(error.strerror)))
        with suppress(OSError):  # or Python would try again on its way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return outcome or 0


def _run(console: Console, argv: Sequence[str]) -> Window | None:
    parser = _parser(console)
    given = parser.parse_args(_with_open_spelt_out(argv))
    given.saves = Path(os.path.expanduser(given.saves)) if given.saves else default_path()  # noqa: PTH111 (Path's raises)
    if given.version:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
    elif given.command is None:
        return Window(given.saves, given.lang, given.share)
    elif given.share:
        parser.refuse(say("--share opens the window, so it goes with no command"))
    elif given.command == "open":
        return Window(given.saves, given.lang, records=tuple(map(_existing, given.records)))
    elif given.command == "replay":
        refereeing.replay(console, given)
    elif given.command in refereeing.GAME_VERBS:
        refereeing.run_game_command(console, given)
    else:
        from companion.cli import saved_games  # the window must not wait for this import

        saved_games.COMMANDS[given.command](console, given)
    return None


def _parser(console: Console) -> Parser:
    tr = console.tr
    about = say("A companion for board games at the table. With no command, opens the window.")
    parser = Parser(tr, about, prog=PROGRAM)
    file = tr(say_in("command line", "FILE"))
    parser.add("--version", action="store_true", help=say("show the version"))
    parser.add("--saves", metavar=file, help=say("use this file of saved games"))
    parser.add("--lang", choices=languages(), help=say("speak this language"))
    parser.add(
        "--share",
        metavar=tr(say("HOST:PORT")),
        type=_typed(console, _address, say("expected an address such as 0.0.0.0:8765")),
        help=say("share the last unfinished game with phones"),
    )
    commands = parser.add_subparsers(
        dest="command",
        title=tr(say_in("command line", "commands")),
        metavar=tr(say_in("command line", "COMMAND")),
        prog=PROGRAM,
    )

    def command(name: str, about: Text) -> Parser:
        return commands.add_parser(name, help=parser.worded(about), tr=tr, about=about)

    record_name = tr(say_in("command line", "RECORD"))
    count = _typed(console, _count, say("expected a whole number, 0 or more"))
    record = say("a game record, or - for standard input")
    replay = command("replay", say("referee a game record and show the table"))
    replay.add("record", metavar=record_name, help=record)
    replay.add("--upto", metavar="N", type=count, help=say("stop after this many moves"))
    replay.add_json()
    for verb, purpose in refereeing.GAME_VERBS.items():
        refereeing.add_game_choice(command(verb, purpose))
    command("list", say("list the saved games")).add_json()
    export = command("export", say("write a saved game as a record"))
    export.add("id", metavar="ID", type=count, help=say("the game's number in the list"))
    export.add("file", metavar=file, help=say("where to write, or - for standard output"))
    importing = command("import", say("add a record to the saved games"))
    importing.add("file", metavar=file, help=record)
    importing.add_json()
    opening = command("open", say("open game records in the window; “open” may be left out"))
    opening.add("records", metavar=record_name, nargs="+", help=say("a game record"))
    return parser


def _with_open_spelt_out(argv: Sequence[str]) -> list[str]:
    """A desktop names only the file. No command has a dot or a slash in its name."""
    for place, (before, word) in enumerate(zip(["", *argv], argv, strict=False)):
        if not word.startswith("-") and before not in ("--saves", "--lang", "--share"):
            if re.search(r"[./\\]", word):
                return [*argv[:place], "open", *argv[place:]]
            break
    return list(argv)


def _language_asked(argv: Sequence[str]) -> str | None:
    """Needed before the arguments can be parsed, to word the help."""
    asked = None
    for word, following in zip(argv, [*argv[1:], ""], strict=True):
        flag, _, value = word.partition("=")
        if flag == "--lang" and (value or following) in languages():
            asked = value or following
    return asked


def _typed(
    console: Console, read: Callable[[str], object], expected: Text
) -> Callable[[str], object]:
    def convert(typed: str) -> object:
        if (value := read(typed)) is None:
            raise argparse.ArgumentTypeError(console.tr(expected))
        return value

    return convert


def _existing(typed: str) -> Path:
    """A slip of the keys opens no window. The window itself explains any other fault."""
    if not os.path.lexists(typed):
        raise Unreadable(say("“{file}” or its folder does not exist.", file=typed))
    return Path(typed)


def _count(typed: str) -> int | None:
    return int(typed) if re.fullmatch(r"[0-9]{1,30}", typed) else None


def _address(typed: str) -> tuple[str, int] | None:
    found = re.fullmatch(r"(?:\[([0-9a-fA-F:.]+)\]|([\w.-]+)):([0-9]{1,5})", typed)
    return (found[1] or found[2], int(found[3])) if found and int(found[3]) < 65536 else None
