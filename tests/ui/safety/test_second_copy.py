import os
import subprocess
import sys
from pathlib import Path

from ui.shell.safety import single


def test_a_second_copy_hands_over_its_record_brings_the_first_forward_and_ends(app, qtbot):
    first = single.Claim(app.saves)
    first.knocked.connect(lambda: single.bring_forward(app.window))
    given = []
    first.knocked.connect(given.extend)
    first.listen()
    app.window.showMinimized()
    by_another_name = app.folder / ".." / app.folder.name / app.saves.name
    (app.folder / "été.dcgame").touch()
    command = [sys.executable, "-m", "ui", "--saves", by_another_name, "été.dcgame"]
    second = subprocess.Popen(command, cwd=app.folder)
    try:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    finally:
        second.kill()
        first.release()
    assert second.returncode == 0
    assert not app.window.isMinimized()
    assert given == [app.folder / "été.dcgame"]


def test_the_real_program_answers_a_copy_that_knocks_while_it_starts(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(single, "PATIENCE", 60)
    script = (
        "from ui.__main__ import main; from ui.shell import app;"
        "app._wait_for_paint = lambda _: print(flush=True); main()"
    )
    command = [sys.executable, "-c", script, "--saves", tmp_path / "a"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE) as first:
        try:
            first.stdout.readline()
            assert single.Claim(tmp_path / "a").knock()
        finally:
            first.kill()


def test_each_file_has_its_own_claim_which_follows_the_window(qapp, tmp_path):
    first = single.Claim(tmp_path / "a")
    assert [single.Claim(tmp_path / name).contested for name in "ab"] == [True, False]
    first.follow(tmp_path / "c")
    assert [single.Claim(tmp_path / name).contested for name in "ac"] == [False, True]
    first.release()


def test_a_first_copy_that_hangs_or_has_crashed_keeps_nobody_out(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(single, "PATIENCE", 0.1)
    script = (
        "import sys, pathlib; from ui.shell.safety.single import Claim, QApplication;"
        "app = QApplication([]); claim = Claim(pathlib.Path(sys.argv[1])); claim.listen();"
        "print(flush=True); input()"
    )
    command, pipe = [sys.executable, "-c", script, tmp_path / "a"], subprocess.PIPE
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdin=pipe, stdout=pipe) as first:
        first.stdout.readline()
        second = single.Claim(tmp_path / "a")
        assert (second.contested, second.knock()) == (True, False)
        first.kill()
    assert not single.Claim(tmp_path / "a").contested


def test_a_copy_that_gave_up_or_was_killed_while_knocking_opens_nothing_later(
    qapp, tmp_path, monkeypatch
):
    monkeypatch.setattr(single, "PATIENCE", 0)
    first, given = single.Claim(tmp_path / "a"), []
    first.knocked.connect(given.append)
    assert not single.Claim(tmp_path / "a").knock([tmp_path / "gave up"])
    first.listen()
    first.follow(tmp_path / "b")
    with monkeypatch.context() as killed:
        killed.setattr(single, "_take_away", lambda letter: os.utime(letter, (0, 0)))
        single.Claim(tmp_path / "b").knock([tmp_path / "killed long ago"])
    first.follow(tmp_path / "b")
    first.release()
    assert given == []


def test_with_nowhere_to_leave_word_a_second_copy_opens_its_own_window(qapp, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(single.cache, "folder", lambda: tmp_path / "file")
    first = single.Claim(tmp_path / "a")
    first.listen()
    assert not single.Claim(tmp_path / "a").knock()
    first.release()


# Closes its window, and then takes its time to end, as when phones are being told.
CLOSING = """
import sys
from ui.__main__ import main
from ui.shell import app, tasks

async def linger():
    import asyncio
    print(flush=True)
    await asyncio.to_thread(sys.stdin.read)

def close(_, window, claim):
    claim.listen()
    tasks.soon(linger())
    window.close()

app._open_library, tasks.LAST_WORDS = close, 60
main()
"""


def test_a_copy_that_is_closing_does_not_answer_for_a_new_one(qapp, tmp_path):
    command, pipe = [sys.executable, "-c", CLOSING, "--saves", tmp_path / "a"], subprocess.PIPE
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdin=pipe, stdout=pipe) as first:
        assert first.stdout.readline()
        second = single.Claim(tmp_path / "a")
        assert (second.contested, second.knock()) == (False, False)
        assert first.poll() is None
    assert single.Claim(tmp_path / "a").contested  # nor did it take the new one's claim along
    second.release()
