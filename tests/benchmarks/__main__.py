"""Measures each speed target beside its baseline: `uv run python -m tests.benchmarks [PART]...`

It uses the display if there is one. Memory is read from /proc, so it needs Linux.
"""

import compileall
import os
import sys
from pathlib import Path

if os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb")

from PySide6.QtWidgets import QApplication

from companion.engine.translation import compiled_names, languages
from tests import conftest  # noqa: F401 (none of the user's own folders)
from tests.benchmarks import inputs, launching, library, long_games, odds, phones, resting

PARTS = {
    "launch": launching.measure,
    "inputs": inputs.measure,
    "long": long_games.measure,
    "phones": phones.measure,
    "library": library.measure,
    "odds": odds.measure,
    "resting": resting.measure,
}


def main(names):
    if unknown := set(names) - set(PARTS):
        return f"No such part: {min(unknown)}. The parts are {', '.join(PARTS)}."
    # Users' Python keeps its bytecode, even if this one has been told not to.
    for folder in ("companion", "ui", "resources", "tests/benchmarks"):
        compileall.compile_dir(Path(__file__).parents[2] / folder, quiet=1)
    for language in languages()[1:]:  # as the first screen does, once after an install
        compiled_names(language)
    application = QApplication([])
    print(f"Qt platform: {application.platformName()}\n")
    print("| What | Measured | Baseline | Target | |\n|---|---|---|---|---|")
    missed = False
    for name in names or PARTS:
        for figure in PARTS[name]():
            print(figure, flush=True)
            missed |= not figure.met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
