import os
import subprocess
import sys

import pytest

from companion.engine.translation import translator
from ui import system

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


def launch(*arguments, **environment):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in displays}
    command = [sys.executable, "-m", "ui", *arguments]
    return subprocess.run(command, env=kept | environment, capture_output=True, text=True)


@linux
def test_without_a_display_the_app_says_what_to_do():
    done = launch("--lang", "fr")
    assert done.returncode == 1
    assert done.stderr.startswith("Aucun affichage ne répond")


@linux
def test_qt_failing_to_start_is_a_message_and_not_an_abort():
    done = launch(QT_QPA_PLATFORM="xcb")
    assert done.returncode == 1
    assert "install" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_missing_system_library_is_named_with_the_way_to_install_it(monkeypatch):
    def fail(name):
        raise ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(system, "import_module", fail)
    advice = translator("en")(system.what_is_lacking())
    assert "missing: libEGL.so.1\n" in advice
    assert "apt install libegl1" in advice
