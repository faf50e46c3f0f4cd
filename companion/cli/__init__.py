"""The command line. It also runs before the window opens, so it imports only what it is asked."""

from collections.abc import Sequence

from companion.cli.window import Window as Window
from companion.saves.location import default_path

__all__: list[str] = []


def main(argv: Sequence[str]) -> int | Window:
    """`argv` is without the program's name. Returns an exit status, or the window to open."""
    if not argv:
        return Window(default_path())

    from companion.cli.dispatch import run

    return run(argv)
