"""What must be the same on Windows as elsewhere."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from companion import cli
from companion.saves.location import usual_path

SETUP = {"powers": ["eurasia", "america"], "players": {"eurasia": "Zoé Łukasz 🎲"}}


@pytest.fixture
def record(tmp_path):
    file = tmp_path / "game.dcgame"
    file.write_text(json.dumps({"format": 1, "game": "defcon", "setup": SETUP}))
    return file


def test_the_tests_keep_out_of_the_users_own_folders():
    assert "defcon-companion-tests-" in str(usual_path())


def test_piped_output_is_utf_8_whatever_the_code_page(record):
    command = [sys.executable, "-m", "ui", "replay", record]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Zoé Łukasz 🎲" in printed.decode("utf-8")


@pytest.mark.parametrize("before", [[], ["open"], ["--lang", "fr"], ["--saves", "other.sqlite"]])
def test_naming_a_record_asks_the_window_to_open_it(record, before):
    assert cli.main([*before, str(record)]).records == (record,)


def test_a_mistyped_record_or_command_opens_no_window(capsys):
    assert cli.main(["gmae.json"]) == 1
    assert capsys.readouterr().err == "“gmae.json” or its folder does not exist.\n"
    assert cli.main(["lsit"]) == 2
    assert cli.main(["--saves", "game.json"]) == cli.Window(Path("game.json"))


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets a program keep a file")
@pytest.mark.parametrize(("words", "shares"), [(["export", "1"], 1), (["score", "defcon"], 0)])
def test_a_file_held_by_excel_is_said_to_be_open_there(record, tmp_path, capsys, words, shares):
    import _winapi as windows

    saves, before = ["--saves", str(tmp_path / "saves")], record.read_bytes()
    assert cli.main([*saves, "import", str(record)]) == 0
    access = windows.GENERIC_READ | windows.GENERIC_WRITE
    held = windows.CreateFile(str(record), access, shares, 0, windows.OPEN_EXISTING, 0, 0)
    try:
        assert cli.main([*saves, *words, str(record)]) == 1
    finally:
        windows.CloseHandle(held)
    assert "is open in another program, such as Excel" in capsys.readouterr().err
    assert record.read_bytes() == before
