"""Makes the README's pictures from the real window: `uv run python -m tests.screenshots`."""

import json
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from companion import games
from tests import conftest  # noqa: F401 (no display, and none of the user's folders)
from tests.conformance.suites import suite_of
from tests.ui.driver import Driver

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"


def defcon(app):
    record = ROOT / "tests" / "games" / "defcon" / "records" / "four-powers-with-cards.json"
    data, game = json.loads(record.read_text("utf-8")), games.load("defcon")
    setup = game.read_setup({**data["setup"], "players": {}, "hit_faces": 3})
    app.start(game, setup)
    for move in map(game.read_move, data["moves"]):
        app.table.referee.play(move)
        if app.state.round == 3 and move.move == "land_attack" and app.state.acted:
            break
    app.settle()
    app.key("2")


def midway(game_id, share, phase):
    """A seeded random game, stopped as one of its phases opens."""

    def scene(app):
        played = suite_of(game_id).played(0)
        entries = played.entries
        phases = [played.game.overview(entry.after).phases.current for entry in entries]
        stops = range(int(len(entries) * share), len(entries))
        stop = next(n for n in stops if phases[n] == phase != phases[n - 1])
        app.start(played.game, played.setup, [entry.move for entry in entries[:stop]])
        app.table.play(entries[stop].move)
        app.settle()

    return scene


SCENES = {
    "twilight-struggle": (midway("twilight-struggle", 0.5, phase=1), "en"),
    "one-more-barrel": (midway("one-more-barrel", 0.3, phase=0), "en"),
    "defcon-1": (midway("defcon-1", 0.3, phase=1), "en"),
    "defcon": (defcon, "en"),
    "defcon-fr": (defcon, "fr"),
}


def main():
    application = QApplication([])
    for name, (scene, language) in SCENES.items():
        with tempfile.TemporaryDirectory() as folder:
            app = Driver(folder, language, size=(1366, 720))
            scene(app)
            assert app.faults() == [], name
            app.shot(PICTURES / f"{name}.png")
            app.close()
    application.quit()


if __name__ == "__main__":
    main()
