"""argparse, with its headings and complaints in the reader's language."""

import argparse
import re
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from companion.engine.text import Text, say, say_in, verbatim

PROGRAM = "defcon-companion"


class Parser(argparse.ArgumentParser):
    def __init__(self, tr: Callable[[Text], str], about: Text, **details: Any) -> None:
        super().__init__(description=tr(about), add_help=False, allow_abbrev=False, **details)
        self.tr = tr
        self._arguments = self.add_argument_group(tr(say_in("command line", "arguments")))
        self._options = self.add_argument_group(tr(say_in("command line", "options")))
        self.add("-h", "--help", action="help", help=say("show this help"))

    def add(self, *names: str, help: Text, **details: Any) -> None:
        group = self._options if names[0].startswith("-") else self._arguments
        group.add_argument(*names, help=self.worded(help), **details)

    def add_json(self) -> None:
        self.add("--json", action="store_true", help=say("print JSON, for a script"))

    def worded(self, help: Text) -> str:
        return self.tr(help).replace("%", "%%")

    def format_usage(self) -> str:
        return self._with_usage_translated(super().format_usage())

    def format_help(self) -> str:
        return self._with_usage_translated(super().format_help())

    def error(self, message: str) -> NoReturn:
        self.refuse(_complaint(message))

    def refuse(self, cause: Text) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, self.tr(say("{place}: {cause}", place=self.prog, cause=cause)) + "\n")

    def _with_usage_translated(self, formatted: str) -> str:
        return formatted.replace("usage:", self.tr(say("usage:")), 1)


def _complaint(message: str) -> Text:
    """argparse offers no hook before it words an error, so its few sentences are recognized."""

    def like(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, message, re.DOTALL)

    if found := like(r"argument (.+?): (.+)"):
        return say("{place}: {cause}", place=found[1], cause=_complaint(found[2]))
    if found := like(r"the following arguments are required: (.+)"):
        return say("missing: {arguments}", arguments=found[1].removesuffix(", ..."))
    if found := like(r"unrecognized arguments: (.+)"):
        return say("not understood: {arguments}", arguments=found[1])
    if found := like(r"invalid choice: (.+?)(?:, maybe you meant .+)? \(choose from (.*)\)"):
        choices = found[2].replace("'", "")
        return say("{found} is not one of {choices}", found=found[1], choices=choices)
    if like(r"expected .*argument"):
        return say("the value is missing")
    if like(r"ignored explicit argument .+"):
        return say("it takes no value")
    return verbatim(message)
