"""The steps of docs/developers/extending.md are all that a new game takes."""

import json
import re
from pathlib import Path

import pytest

import companion.games
import ui.games
from companion.cli import main
from companion.engine.recalling import ways
from tests.phones.house import asynchronous, serving
from tests.tiny_game import game as tiny_game
from tests.ui.driver import Driver

ROOT = Path(__file__).parent.parent
SHARED = (".py", ".js", ".html", ".css", ".qss")


@pytest.fixture
def window(qapp, monkeypatch, tmp_path):
    """Steps 1 and 3 are tests/tiny_game, and step 5 is conformance/test_tiny_game.py."""
    listed = [*companion.games.PACKAGES, "tests.tiny_game"]
    monkeypatch.setattr(companion.games, "PACKAGES", listed)  # step 2
    monkeypatch.setitem(ui.games.PACKAGES, "race", "tests.tiny_game.window")  # step 4
    driver = Driver(tmp_path)
    yield driver
    driver.close()


@asynchronous
async def seen_on_a_phone(referee, seat, views):
    async with serving(referee) as house:
        views.append((await house.join(seat)).view)


def test_two_packages_and_two_lines_make_a_whole_game(window, tmp_path, capsys):
    def command(*words, saves=window.saves):
        assert main(["--saves", str(saves), *map(str, words)]) == 0
        return capsys.readouterr().out

    # The window offers it, plays it and takes a move back.
    window.click("New game · Race to Ten")
    window.click("Start")
    for button in ("Step 3", "Step 1", "Step 2", "Undo: Hare steps 2"):
        window.click(button)
    assert window.state.spaces == {"hare": 3, "tortoise": 1}

    # It was saved, with the move that can be redone.
    window.reopen()
    window.click("Continue")
    window.click("Redo: Hare steps 2")
    assert window.state.spaces == {"hare": 5, "tortoise": 1}

    # A phone follows it.
    seen_on_a_phone(window.window.playing.referee, "tortoise", views := [])
    assert views[0]["turn"]["yours"]
    assert views[0]["log"][0]["details"] == ["Hare: space 3 → 5"]

    # The command line exports it, replays it and imports it elsewhere.
    window.close()
    record, elsewhere = tmp_path / "race.json", tmp_path / "elsewhere.sqlite"
    command("export", 1, record)
    assert json.loads(command("replay", record, "--json"))["spaces"] == {"hare": 5, "tortoise": 1}
    command("import", record, saves=elsewhere)
    (imported,) = json.loads(command("list", "--json", saves=elsewhere))["games"]
    assert (imported["game"], imported["moves"]) == ("race", 3)


def test_the_manuals_few_lines_add_a_decision_to_the_window_and_to_phones(window, monkeypatch):
    manual = (ROOT / "docs" / "developers" / "extending.md").read_text("utf-8")
    names = dict(vars(tiny_game))
    exec(re.search(r"### Adding a decision.*?```python\n(.*?)```", manual, re.DOTALL)[1], names)
    monkeypatch.setattr(tiny_game.GAME, "__class__", names["RaceWithGivingUp"])

    window.click("New game · Race to Ten")
    window.click("Start")
    referee = window.window.playing.referee
    seen_on_a_phone(referee, "hare", views := [])
    assert "Give up…" in json.dumps(views[0], ensure_ascii=False)

    for control in ("Give up…", "End the race here", "Give up"):
        window.click(control)
    assert referee.state.stopped
    assert list(ways(referee.game, referee.opening, [referee.entries[0].move]))


def shared_files():
    """The whole product, but for the games' own folders and the two lists of them."""
    games = {package.rpartition(".")[2] for package in companion.games.PACKAGES} | {"games"}
    for top in ("companion", "ui", "resources"):
        for file in (ROOT / top).rglob("*"):
            if file.suffix in SHARED and not games & set(file.relative_to(ROOT).parts):
                yield file


def test_nothing_shared_names_a_game():
    names = (".?".join(map(re.escape, id_.split("-"))) for id_ in companion.games.listings())
    a_game = re.compile(
        rf"(?:{'|'.join(names)})(?!.companion)", re.IGNORECASE
    )  # not the app's name
    files = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in shared_files()}
    assert {"ui/shell/window.py", "companion/saves/library.py", "companion/phones/server.py"} <= {
        *files
    }
    assert {name: found for name, text in files.items() if (found := a_game.findall(text))} == {}
