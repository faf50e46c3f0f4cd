"""Each way of installing gives a working app, far from the checkout.

`uv run pytest -m long tests/packaging`. The bundle must have been built, and the install from Git
takes the last commit. The tests that press keys need Linux, Xvfb and xdotool.
"""

import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from companion import games
from companion.engine.translation import languages
from companion.exchange.documents import RECORD_SUFFIX
from tests.packaging import phone
from tests.packaging.screen import running, virtual_screen, wait_for
from tests.packaging.tools import CALM, OPENING, ROOT, usual_environment
from tests.released.keep import folders, known_part, states_in

pytestmark = pytest.mark.long

NAME = "defcon-companion"


def unpack_bundle(place):
    archives = list(ROOT.glob(f"dist/{NAME}-*-{platform.system().lower()}-*"))
    assert archives, "first run: uv run --group bundle packaging/build.py"
    newest = max(archives, key=lambda archive: archive.stat().st_mtime)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", newest, place], check=True)
        return place / "DEFCON Companion.app" / "Contents" / "MacOS" / NAME
    shutil.unpack_archive(newest, place)
    return place / NAME / NAME


def uv(*words, **environment):
    subprocess.run(["uv", "--quiet", *words], env=usual_environment() | environment, check=True)


@pytest.fixture(scope="module", params=["bundle", "wheel", "git"])
def installed(request, tmp_path_factory):
    place = tmp_path_factory.mktemp(request.param) / "jeux d'été"
    if request.param == "bundle":
        return unpack_bundle(place)
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        uv("build", "--out-dir", place, ROOT)
        (source,) = place.glob("*.whl")
    folders = {"UV_TOOL_DIR": str(place / "tools"), "UV_TOOL_BIN_DIR": str(place / "bin")}
    uv("tool", "install", "--python", sys.executable, source, **folders)
    return place / "bin" / NAME


class User:
    """Has an empty home, and no Python on the path."""

    def __init__(self, program, home):
        self.program, self.home = program, home
        kept = ("SYSTEMROOT", "TEMP", "USERPROFILE")
        self.environment = {name: os.environ[name] for name in kept if name in os.environ}
        self.environment |= {"HOME": str(home), "PATH": str(home), "LANG": "C.UTF-8"}
        self.environment["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = str(home)
        self.saves = ["--saves", home / "saves.sqlite"]

    def run(self, *words, typed=""):
        command = [self.program, *self.saves, *words]
        how = {"env": self.environment, "cwd": self.home, "capture_output": True}
        ran = subprocess.run(command, input=typed.encode(), timeout=120, **how)
        assert ran.returncode == 0, ran.stderr.decode(errors="replace")
        return ran.stdout.decode(errors="replace")

    def moves(self):
        return json.loads(self.run("list", "--json"))["games"][0]["moves"]

    @contextmanager
    def at_the_table(self, screen):
        """In the last unfinished game, until the process is killed."""
        self.environment["DISPLAY"] = screen.display
        wait_for(lambda: not screen.windows(), "the last window to go")
        with running([self.program, *self.saves], env=self.environment, cwd=self.home):
            screen.focus_the_window()
            yield
        logs = [file.read_text() for file in self.home.rglob("*.log")]
        assert not [log for log in logs if "Unexpected exception" in log]

    def press_until(self, screen, key, moves):
        """Continue may come before the library is listed, so it is pressed again if need be."""

        def tried():
            screen.press("ctrl+r", key)
            return any(self.moves() == moves for _ in range(4))

        wait_for(tried, f"{moves} moves after {key}")


@pytest.fixture
def user(installed, tmp_path):
    return User(installed, tmp_path)


@pytest.fixture
def screen():
    if sys.platform != "linux":
        pytest.skip("needs Xvfb")
    with virtual_screen() as screen:
        yield screen


def test_the_commands_work_for_every_released_game_and_language(user):
    assert "mostra questo aiuto" in user.run("--lang", "it", "--help")
    assert "afficher cette aide" in user.run("--lang", "fr", "--help")
    assert user.run("--version").startswith(NAME)
    for game in games.listings():
        assert game in user.run("score", game, "--help")
    for folder in folders():
        report = json.loads(user.run("replay", folder / "1.json", "--json"))
        released = states_in(folder)[1]["report"]
        assert known_part(report, released) == released


def test_every_resource_and_the_migrations_are_carried(installed):
    place = next(folder for folder in installed.parents if folder.name == "jeux d'été")
    carried = next(place.rglob("style.qss")).parent
    wanted = [file for file in (ROOT / "resources").rglob("*.*") if ".py" not in file.suffix]
    assert [f for f in wanted if not (carried / f.relative_to(ROOT / "resources")).exists()] == []
    assert all(list(place.rglob(f"qtbase_{language}.qm")) for language in languages()[1:])
    assert list(place.rglob("alembic-*"))


def test_a_move_played_in_the_window_is_there_after_a_kill(user, screen):
    user.run("import", "-", typed=json.dumps(CALM))
    with user.at_the_table(screen):
        user.press_until(screen, "Return", moves=OPENING)
        user.run()  # a second copy, which ends once it has brought the first forward
        assert len(screen.windows()) == 1
    with user.at_the_table(screen):
        user.press_until(screen, "ctrl+z", moves=0)


def test_the_window_opens_and_seats_a_phone(user, request):
    user.run("import", "-", typed=json.dumps(CALM))
    if sys.platform == "linux":
        user.environment["DISPLAY"] = request.getfixturevalue("screen").display
    command = [user.program, *user.saves, *phone.SHARE]
    with running(command, env=user.environment, cwd=user.home, stdout=subprocess.PIPE) as app:
        assert "Ada" in phone.visit(phone.first_link(app))


@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)
def test_each_games_window_opens(user, screen, folder):
    id, state = next((id, s) for id, s in states_in(folder).items() if s["prompts"] and s["moves"])
    user.run("import", folder / f"{id}.json")
    with user.at_the_table(screen):
        user.press_until(screen, "ctrl+z", moves=state["moves"] - 1)


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_bundle_has_its_notices_and_joins_the_menu(tmp_path):
    program = unpack_bundle(tmp_path / "my games")
    notices = program.parent / "licences"
    assert "Lesser" in (notices / "README.txt").read_text()
    assert (notices / "LGPL-3.0.txt").exists()
    assert all(list(part.iterdir()) for part in notices.iterdir() if part.is_dir())
    data = tmp_path / "data"
    environment = os.environ | {"XDG_DATA_HOME": str(data)}
    subprocess.run([program.with_name("add-to-menu")], env=environment, check=True)
    entry = (data / "applications" / f"{NAME}.desktop").read_text()
    assert shlex.split(entry.partition("Exec=")[2]) == [str(program), "%F"]
    (kind,) = re.findall(r"MimeType=(.+);", entry)
    assert f"{kind}:*{RECORD_SUFFIX}" in (data / "mime" / "globs").read_text()
    assert list(data.rglob(f"{NAME}.svg"))
