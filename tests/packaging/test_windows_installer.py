"""The Windows installer, built and used under Wine.

`uv run pytest -n0 -m long tests/packaging/test_windows_installer.py`. It needs xdotool, and the
script that fills a folder with Wine and a Windows Python, ../shared/windows/setup. WINE_FOLDER
keeps that folder between runs, and INSTALLER tries one that is already built.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import SHARED
from tests.packaging import phone
from tests.packaging.screen import virtual_screen, wait_for
from tests.packaging.tools import CALM, OPENING, ROOT, usual_environment
from tests.packaging.wine import Computer

SETUP = SHARED / "windows" / "setup"

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="Wine runs on Linux"),
    pytest.mark.skipif(not SETUP.exists(), reason="../shared/windows, to set up Wine, is absent"),
    pytest.mark.skipif(not shutil.which("xdotool"), reason="needs xdotool to press keys"),
]


def build(*command):
    environment = usual_environment() | {"UV_CONSTRAINT": str(ROOT / "constraints.txt")}
    environment["UV_LINK_MODE"] = "copy"  # setup edits a file that uv would share with our .venv
    how = {"env": environment, "cwd": ROOT, "stdin": subprocess.DEVNULL, "text": True}
    return subprocess.check_output(command, **how).strip()


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    folder = Path(os.environ.get("WINE_FOLDER") or tmp_path_factory.mktemp("wine"))
    build(SETUP, ROOT, folder)
    return folder


@pytest.fixture(scope="module")
def installer(builder):
    if built := os.environ.get("INSTALLER"):
        return Path(built).resolve()
    build(builder / "python", "packaging/build.py")
    return build(sys.executable, "packaging/installer.py")


class Installed:
    def __init__(self, computer):
        self.computer = computer
        self.folder = computer.home / "AppData/Local/Programs/DEFCON Companion"
        self.data = computer.home / "AppData/Local/defcon-companion"
        self.commands = self.folder / "defcon-companion.exe"

    def in_the_start_menu(self):
        return list(self.computer.home.glob("**/Start Menu/Programs/DEFCON Companion.lnk"))

    def moves(self):
        games = json.loads(self.computer.run(self.commands, "list", "--json"))["games"]
        return games[0]["moves"] if games else None

    def press_until(self, keys, moves):
        """A key may come before the screen that takes it, so it is pressed again if need be."""

        def tried():
            self.computer.screen.press(*keys)
            return any(self.moves() == moves for _ in range(3))

        wait_for(tried, f"{moves} moves after {keys}", patience=180)

    def log(self):
        return "".join(file.read_text("utf-8") for file in self.data.glob("Logs/*.log"))


@pytest.fixture
def computer(builder, installer, tmp_path):
    with virtual_screen() as screen:
        computer = Computer(builder, tmp_path / "computer", screen)
        yield computer
        computer.switch_off()
    shutil.rmtree(computer.folder)


@pytest.fixture
def app(computer, installer):
    computer.run(installer, "/S")
    return Installed(computer)


def test_a_game_outlives_kills_an_upgrade_and_the_uninstaller(computer, app, installer):
    record = computer.home / "Documents" / "soirée d'été.dcgame"
    record.write_text(json.dumps(CALM))
    with computer.double_click(record):
        wait_for(lambda: app.moves() == 0, "the record to be imported", patience=180)
        app.press_until(["Return"], moves=OPENING)

    with computer.until_killed(app.commands, *phone.SHARE) as sharing:
        link = phone.first_link(sharing)
        assert "Ada" in phone.visit(link)
        phone.walk_out_of_range(link)
        assert "Ada" in phone.visit(link)
        computer.run(installer, "/S", status=2)  # it replaces no app that is running

    left_over = app.folder / "_internal" / "of-an-older-release.dll"
    left_over.touch()
    computer.run(installer, "/S")
    assert not left_over.exists()

    (entry,) = app.in_the_start_menu()
    with computer.double_click(entry):
        assert app.moves() == OPENING
        app.press_until(["ctrl+r", "ctrl+z"], moves=0)
        app.press_until(["ctrl+y"], moves=OPENING)
    assert "Łucja" in computer.run(app.commands, "list")
    assert "ERROR" not in app.log()

    saves = (app.data / "saves.sqlite").read_bytes()
    computer.run(app.folder / "uninstall.exe", "/S")
    wait_for(lambda: not app.folder.exists(), "the app to be removed")
    computer.switch_off()
    assert not app.in_the_start_menu()
    registry = (computer.folder / "prefix" / "user.reg").read_text()
    assert [word for word in ("DefconCompanion", "defcon-companion") if word in registry] == []
    assert (app.data / "saves.sqlite").read_bytes() == saves


@pytest.mark.parametrize("lost", ["qwindows.dll", "Qt6Widgets.dll"])
def test_a_damaged_install_says_so_in_a_box(computer, app, lost):
    next(app.folder.rglob(lost)).unlink()
    with computer.double_click(app.in_the_start_menu()[0]):
        if lost == "qwindows.dll":  # Qt shows a box of its own first
            computer.screen.press("Return")
        wait_for(lambda: "The app could not start" in app.log(), "the log")
        assert "sudo" not in app.log()
        computer.screen.focus_the_window()
        computer.screen.press("Return")
        wait_for(lambda: not computer.screen.windows(), "the box to close")


def test_the_bundle_has_its_licences_and_no_needless_library(app):
    libraries = {file.stem.lower() for file in app.folder.rglob("*.dll")}
    assert {"python312", "qt6core", "sqlite3"} <= libraries
    assert not libraries & {"opengl32sw", "ucrtbase", "bcryptprimitives", "icuuc", "mscms"}
    licences = app.folder / "licences"
    assert {"OpenSSL", "SQLite", "libffi"} <= {file.stem for file in licences.glob("with-python/*")}
    assert all(list(part.iterdir()) for part in licences.iterdir() if part.is_dir())
