import sqlite3
from contextlib import contextmanager

import pytest

from companion.engine.errors import NotSaved
from companion.saves import files
from companion.saves.backups import Occasion
from companion.saves.errors import ChangedElsewhere, UnreachableFile
from companion.saves.library import Library
from tests.saves.faults import locked, no_room_past, read_only, scribble
from tests.saves.playing import started, step


@contextmanager
def unplugged(path):
    away = path.rename(path.with_name("away"))
    yield
    away.rename(path)


FAULTS = {
    "full disk": (lambda path: no_room_past(4096), "full"),
    "read-only file": (read_only, "read-only"),
    "read-only folder": (lambda path: read_only(path.parent), "read-only|closed to you"),
    "locked by a writer": (locked, "locked"),
    "locked by a reader": (lambda path: locked(path, "DEFERRED"), "locked"),
    "file gone": (unplugged, "is gone"),
}


@pytest.mark.parametrize(("fault", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_move_that_cannot_be_saved_is_not_played_and_can_be_retried(library, path, fault, cause):
    id, referee = started(library, 3)
    referee.undo()
    before, announced = referee.past, []
    referee.subscribe(lambda: announced.append(referee.revision))
    with fault(path):
        for change in (lambda: step(referee, submission="tap"), referee.undo, referee.redo):
            with pytest.raises(NotSaved, match=cause):
                change()
    assert not announced
    assert referee.past == before == library.open(id).past
    step(referee, submission="tap")
    assert library.open(id).entries == referee.entries
    assert len(referee.entries) == 3


def test_a_disk_that_fills_in_mid_commit_leaves_the_file_sound(library, path):
    id, referee = started(library)
    with no_room_past(path.stat().st_size), pytest.raises(NotSaved, match="full"):  # noqa: PT012
        for _ in range(99):
            step(referee)
    files.verify(path)
    assert referee.entries
    assert library.open(id).entries == referee.entries


def test_sqlites_own_full_disk_is_named(library, monkeypatch):
    connect = files.connect

    def cramped(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")  # no larger than it is
        return connection

    monkeypatch.setattr(files, "connect", cramped)
    with pytest.raises(NotSaved, match="is full"):
        library.remember("race", "map", "x" * 50_000)
    assert library.facts("race") == {}


def test_a_read_only_file_can_still_be_read(library, path):
    id, referee = started(library, 2)
    with read_only(path), read_only(path.parent):
        assert Library(path).open(id).entries == referee.entries


def test_play_carries_on_in_another_file_with_every_game(library, path, tmp_path):
    other, _ = started(library, 1)
    id, referee = started(library, 3, name="Friday")
    referee.undo()
    library.remember("race", "die", 3)
    before, rescue = path.read_bytes(), tmp_path / "usb" / "rescue.sqlite"
    with read_only(path):
        assert library.carry_on_in(rescue, referee) is None
        referee.redo()
        step(referee)
    moved = Library(rescue)
    assert moved.open(id).past == referee.past
    assert (len(moved.open(other).entries), moved.facts("race")) == (1, {"die": 3})
    assert path.read_bytes() == before


@pytest.mark.parametrize("fault", [locked, unplugged])
def test_the_open_game_is_rescued_from_memory_when_its_file_cannot_be_read(library, path, fault):
    started(library)
    id, referee = started(library, 3, name="Friday")
    with fault(path):
        assert "still in it" in library.carry_on_in(path.with_name("b.sqlite"), referee).message
    step(referee)
    assert [(saved.id, saved.name) for saved in library.games()] == [(id, "Friday")]
    assert library.open(id).past == referee.past


def test_a_file_that_breaks_during_play_is_replaced_by_its_backup_and_the_open_game(library, path):
    other, _ = started(library, 1)
    id, referee = started(library, 1)
    library.keeper.back_up(Occasion.MANUAL)
    step(referee)
    scribble(path)
    broken = path.read_bytes()
    with pytest.raises(NotSaved, match="damaged"):
        step(referee)
    assert "backed up" in library.carry_on_in(path.with_name("b.sqlite"), referee).message
    assert [len(library.open(each).entries) for each in (other, id)] == [1, 2]
    assert path.read_bytes() == broken


def test_carrying_on_overwrites_nothing_and_may_itself_fail(library, path, tmp_path):
    _, referee = started(library, 1)
    (taken := tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(NotSaved, match="already exists"):
        library.carry_on_in(taken, referee)
    with no_room_past(4096), pytest.raises(UnreachableFile, match=r"b\.sqlite.*full"):
        library.carry_on_in(tmp_path / "b.sqlite", referee)
    assert (taken.read_text(), library.path) == ("mine", path)
    assert set(tmp_path.iterdir()) == {path, taken}


def test_two_copies_cannot_overwrite_each_other(library, path):
    id, mine = started(library, 1)
    theirs = Library(path).open(id)
    step(theirs, 2)
    for change in (lambda: step(mine, 3), mine.undo):
        with pytest.raises(ChangedElsewhere):
            change()
    assert library.open(id).entries == theirs.entries
    assert library.open(library.copy(mine)).entries == mine.entries


def test_nothing_holds_the_file_between_moves(library, path):
    started(library, 2)
    other = sqlite3.connect(path, timeout=0, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    other.close()
    assert [file.name for file in path.parent.iterdir()] == [path.name]
