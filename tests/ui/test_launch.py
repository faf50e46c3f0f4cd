"""The real program, from its entry: what it opens, and what it says when it cannot."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSize

from companion.engine.translation import translator
from tests.packaging.tools import CALM
from ui import logbook, system
from ui.shell import app as start
from ui.shell.preferences import Preferences
from ui.shell.window import Window

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")

NO_EGL = "libEGL.so.1: cannot open shared object file: No such file or directory"

# Prints the name of the game at the table, and ends.
WATCHED = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from ui.__main__ import main
from ui.shell import app

def watch(window, wait=app._wait_for_paint):
    {meanwhile}
    wait(window)
    timer = QTimer(window, interval=20)
    timer.timeout.connect(lambda: window.playing and end(window.playing.saved.name))
    timer.start()

def end(name):
    print(name, flush=True)
    os._exit(0)

app._wait_for_paint = watch
main()
"""


def python(*arguments, errors=subprocess.PIPE, **environment):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in displays}
    how = {"stdout": subprocess.PIPE, "stderr": errors, "encoding": "utf-8", "timeout": 120}
    return subprocess.run([sys.executable, *arguments], env=kept | environment, **how)


@pytest.fixture
def record(tmp_path):
    file = tmp_path / "soirée d'été.dcgame"
    file.write_text(json.dumps(CALM | {"name": "Friday"}))
    return file


def test_a_record_named_on_the_command_line_opens(record, tmp_path):
    program = WATCHED.format(meanwhile="")
    done = python("-c", program, "--saves", tmp_path / "s", record, QT_QPA_PLATFORM="offscreen")
    assert done.stdout == "Friday\n"


def test_a_record_that_the_finder_sends_during_the_launch_opens(record, tmp_path):
    sent = f"qApp.sendEvent(qApp, QFileOpenEvent({str(record)!r}))"
    program = WATCHED.format(meanwhile=sent)
    done = python("-c", program, "--saves", tmp_path / "s", QT_QPA_PLATFORM="offscreen")
    assert done.stdout == "Friday\n"


def test_a_first_evening_with_no_phones_loads_no_network_and_no_sqlmodel(record, tmp_path):
    loaded = "print({'asyncio', 'PySide6.QtNetwork', 'sqlalchemy'} & set(sys.modules),"
    program = WATCHED.format(meanwhile="").replace("print(name,", loaded)
    done = python("-c", program, "--saves", tmp_path / "s", record, QT_QPA_PLATFORM="offscreen")
    assert done.stdout == "set()\n"


def test_the_first_screen_does_not_wait_for_the_screen_reader_s_classes(record, tmp_path):
    built = "print('QAccessible' in vars(sys.modules['PySide6.QtGui']))"
    program = WATCHED.format(meanwhile=built)
    done = python("-c", program, "--saves", tmp_path / "s", record, QT_QPA_PLATFORM="offscreen")
    assert done.stdout == "False\nFriday\n"


def test_the_first_window_is_left_to_the_desktop_on_a_small_screen(qtbot, tmp_path):
    window = Window(tmp_path / "saves", Preferences(tmp_path / "settings.ini"))
    qtbot.addWidget(window)
    window.resize(window.screen().availableSize() + QSize(0, 30))
    start._show(window)
    assert window.isMaximized()


@linux
def test_without_a_display_the_app_says_what_to_do():
    done = python("-m", "ui", "--lang", "fr")
    assert done.returncode == 1
    assert done.stderr.startswith("Aucun affichage ne répond")


def test_qt_failing_to_start_is_a_message_and_not_an_abort():
    done = python("-m", "ui", QT_QPA_PLATFORM="xcb")
    assert done.returncode == 1
    assert ("xvfb" in done.stderr or "sudo apt" in done.stderr) == (sys.platform == "linux")
    assert "install" in done.stderr.lower()
    assert "Traceback" not in done.stderr


def test_any_failure_at_start_up_is_explained_and_logged():
    program = "import sys, ui.__main__ as m; sys.modules['ui.shell.app'] = None; sys.exit(m.main())"
    done = python("-c", program, QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 1
    assert "The app could not start: import of ui.shell.app halted" in done.stderr
    assert str(logbook.path()) in done.stderr
    assert "Traceback" not in done.stderr
    assert "ModuleNotFoundError" in logbook.path().read_text("utf-8")


@linux
def test_started_from_a_menu_the_failure_goes_to_the_desktop(tmp_path):
    notifier = tmp_path / "notify-send"
    notifier.write_text('#!/bin/sh\necho "$3"')
    notifier.chmod(0o755)
    path = f"{tmp_path}:{os.environ['PATH']}"
    assert "No display" in python("-m", "ui", errors=subprocess.DEVNULL, PATH=path).stdout
    assert python("-m", "ui", PATH=path).stdout == ""


def test_qt_loads_without_its_import_hook_and_still_explains_a_wrong_call():
    program = """if True:
        import builtins, ui.system
        plain = builtins.__import__
        ui.system.load_qt()
        assert builtins.__import__ is plain
        from PySide6.QtCore import QObject
        QObject().setObjectName(3)
    """
    assert "Supported signatures" in python("-c", program).stderr


def test_a_missing_system_library_is_named_with_the_way_to_install_it():
    advice = translator("en")(system.why_it_failed(ImportError(NO_EGL)))
    assert "missing: libEGL.so.1\n" in advice
    command = advice.splitlines()[-1].split()
    assert command[:3] == ["sudo", "apt", "install"]
    assert {"libegl1", "libgssapi-krb5-2", "libwayland-cursor0"} <= set(command)


def test_a_missing_library_on_windows_is_not_a_case_for_apt():
    error = ImportError("DLL load failed while importing QtWidgets: Module not found.")
    advice = translator("en")(system.why_it_failed(error))
    assert "DLL load failed" in advice
    assert "apt" not in advice.split()


def test_without_qts_libraries_pytest_gives_the_same_advice(tmp_path):
    (tmp_path / "PySide6.py").write_text(f"raise ImportError({NO_EGL!r})")
    done = python("-m", "pytest", "--collect-only", Path(__file__), PYTHONPATH=str(tmp_path))
    assert "sudo apt install" in done.stderr
    assert "INTERNALERROR" not in done.stdout + done.stderr
