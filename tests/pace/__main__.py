"""Counts what a game costs to enter: `uv run python -m tests.pace FILE [--light]`."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from companion.engine.errors import Refusal
from tests import conftest  # noqa: F401 (no display, and none of the user's folders)
from tests.pace.evening import enter_game, read_game
from tests.ui.driver import Driver


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.pace", description=__doc__)
    parser.add_argument("file", type=Path, help="a record, or a case")
    parser.add_argument("--light", action="store_true", help="at the lightest level of tracking")
    parser.add_argument("--verbose", action="store_true", help="print each gesture and its cost")
    parser.add_argument("--shots", type=Path, help="save a picture of each form in this folder")
    parser.add_argument("--size", default="1280x650", help="of the window")
    given = parser.parse_args()
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(folder, size=tuple(map(int, given.size.split("x"))))
        try:
            game, setup, moves = read_game(given.file.read_bytes())
            tell = print if given.verbose else None
            spent = enter_game(app, game, setup, moves, given.light, tell, given.shots)
        except (Refusal, OSError, json.JSONDecodeError) as error:
            sys.exit(str(error))
        finally:
            app.close()
    application.quit()
    for what, inputs in spent.most_common():
        print(f"{inputs:5}  {what}")
    print(json.dumps({"moves": len(moves), "inputs": spent.total()}))


if __name__ == "__main__":
    main()
