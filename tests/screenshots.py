"""Makes the manual's pictures from the real window: `uv run python -m tests.screenshots`."""

import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from companion import games
from tests import conftest  # noqa: F401 (no display, and none of the user's folders)
from tests.conformance.suites import suite_of
from tests.pace.evening import habits_of, read_game
from tests.ui.driver import Driver
from ui.shell.table.scoreboard import Scoreboard

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs" / "pictures"


def evening(game_id, stop, light=True):
    """The game's generated evening, up to the first move after which `stop(state, move)` holds."""

    def scene(app):
        file = ROOT / "tests" / "games" / game_id.replace("-", "_") / "evening.json"
        game, setup, moves = read_game(file.read_bytes())
        setup, moves = habits_of(game).at_level(game, setup, moves, light)
        if game_id == "defcon":
            setup = setup.model_copy(update={"players": {}})
        play(app, game, setup, moves, stop)

    return scene


def play(app, game, setup, moves, stop):
    app.start(game, setup)
    for move in moves:
        app.table.referee.play(move, overrule=True)
        if stop(app.state, move):
            break
    app.settle()


def struggle(app):
    played = suite_of("twilight-struggle").played(0)

    def stop(state, _):
        overview = played.game.overview(state)
        return overview.round == 4 and overview.phases.current == 1

    play(app, played.game, played.setup, [entry.move for entry in played.entries], stop)


def reaches(game_id, round_, phase):
    def stop(state, _):
        overview = games.load(game_id).overview(state)
        return (overview.round, overview.phases.current) >= (round_, phase)

    return stop


attack = evening("defcon", lambda state, move: state.round == 3 and move.move == "land_attack")


def table_steps(app):
    app.window.pages.set_up_table("defcon")
    app.settle()


def lesson(app):
    evening("defcon", reaches("defcon", 1, 2))(app)
    app.window.playing.coach.learning.switch()
    app.settle()


def television(app):
    attack(app)
    app.key("F11")
    [board] = [each for each in QApplication.topLevelWidgets() if isinstance(each, Scoreboard)]
    board.showNormal()
    board.resize(1366, 768)
    app.settle()
    return board


SCENES = {
    "defcon": (attack, "en"),
    "defcon-fr": (attack, "fr"),
    "defcon-it": (attack, "it"),
    "set-up": (table_steps, "en"),
    "lesson": (lesson, "en"),
    "television": (television, "en"),
    "results": (evening("defcon", lambda *_: False), "en"),
    "twilight-struggle": (struggle, "en"),
    "one-more-barrel": (evening("one-more-barrel", reaches("one-more-barrel", 5, 0), False), "en"),
    "defcon-1": (evening("defcon-1", reaches("defcon-1", 4, 1)), "en"),
}


def main(names):
    application = QApplication([])
    for name in names or SCENES:
        scene, language = SCENES[name]
        with tempfile.TemporaryDirectory() as folder:
            app = Driver(folder, language, size=(1366, 720))
            if other := scene(app):
                other.grab().save(str(PICTURES / f"{name}.png"))
            else:
                assert app.faults() == [], name
                app.shot(PICTURES / f"{name}.png")
            app.close()
    application.quit()


if __name__ == "__main__":
    main(sys.argv[1:])
