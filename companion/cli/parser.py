"""argparse, with its headings and complaints in the reader's language."""

import argparse
import re
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NoReturn

from companion.engine.text import Text, say, say_in, verbatim

PROGRAM = "defcon-companion"


class _Formatter(argparse.HelpFormatter):
    def __init__(self, opening: str, prog: str) -> None:
        super().__init__(prog)
        self._opening = opening

    def add_usage(
        self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None
    ) -> None:
        super().add_usage(usage, actions, groups, self._opening if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    def __init__(self, tr: Callable[[Text], str], about: Text, **details: Any) -> None:
        details["formatter_class"] = partial(_Formatter, tr(say("usage:")) + " ")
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

    def error(self, message: str) -> NoReturn:
        self.refuse(_complaint(message))

    def refuse(self, cause: Text) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, self.tr(say("{place}: {cause}", place=self.prog, cause=cause)) + "\n")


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
