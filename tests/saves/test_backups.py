import os
import stat
from datetime import UTC, datetime, timedelta
from threading import Event

import pytest

from companion.engine.errors import Refusal
from companion.engine.translation import translator
from companion.saves import backups, keeper
from companion.saves.backups import Occasion, backups_of
from companion.saves.library import Library
from tests.saves.faults import no_room_past, scribble
from tests.saves.playing import started, step
from tests.tiny_game.game import Stop


def occasions(path):
    return [backup.occasion for backup in backups_of(path)]


def test_the_first_start_of_each_day_makes_a_backup_and_ten_are_kept(library, path, monkeypatch):
    library.keeper.start_day().result()
    assert occasions(path) == []  # nothing to keep yet
    started(library)
    library.keeper.back_up(Occasion.MANUAL)
    days = [datetime.now(UTC) + timedelta(days=n) for n in range(1, 13)]
    for day in days:
        monkeypatch.setattr(backups, "_now", lambda day=day: day)
        library.keeper.start_day().result()
        library.keeper.start_day().result()
    assert [backup.made for backup in backups_of(path)[:-1]] == days[:1:-1]
    assert occasions(path)[-1] is Occasion.MANUAL


def test_the_end_of_a_game_makes_a_backup_that_holds_it(library, path):
    started(library, tutorial=True)[1].play(Stop())
    id, referee = started(library, 2)
    referee.play(Stop())
    library.keeper.wait()
    (backup,) = backups_of(path)
    assert Library(backup.path).game(id).summary.result == referee.summary.result


def test_restoring_a_backup_can_itself_be_taken_back(library, path):
    id, referee = started(library, 1)
    early = library.keeper.back_up(Occasion.MANUAL)
    step(referee)
    library.keeper.restore(early)
    assert len(library.open(id).entries) == 1
    library.keeper.restore(backups_of(path)[0])
    assert library.open(id).entries == referee.entries


def test_an_emptied_bin_can_be_had_back(library, path):
    id, _ = started(library, 1)
    library.discard(id)
    library.empty_bin()
    library.keeper.restore(backups_of(path)[0])
    assert library.game(id).binned


def test_a_damaged_backup_is_passed_over_and_never_restored(library, path):
    id, _ = started(library, 2)
    sound, broken = (library.keeper.back_up(Occasion.MANUAL) for _ in range(2))
    scribble(broken.path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match="damaged"):
        library.keeper.restore(broken)
    assert path.read_bytes() == before
    assert backups.newest_sound(path) == sound
    keeper.restore_as(sound, path.with_name("new.sqlite"))
    assert len(Library(path.with_name("new.sqlite")).open(id).entries) == 2


def test_a_backup_that_fails_costs_no_older_one_and_no_move(library, path):
    id, referee = started(library)
    older = [library.keeper.back_up(Occasion.GAME_END).path for _ in range(5)]
    with no_room_past(8192):
        library.keeper.back_up_soon(Occasion.GAME_END)
        library.keeper.wait()
    assert "full" in translator("en")(library.keeper.trouble)
    assert sorted(backups.folder_of(path).iterdir()) == older
    step(referee)
    assert len(library.open(id).entries) == 1


def test_play_is_backed_up_within_minutes(library, path, monkeypatch):
    monkeypatch.setattr(keeper, "LONGEST_WITHOUT_A_BACKUP", 0)
    made = Event()
    library.keeper.start_day().result()
    back_up = backups.back_up
    monkeypatch.setattr(backups, "back_up", lambda *a, **k: (back_up(*a, **k), made.set())[0])
    started(library)
    assert made.wait(30)
    assert (occasions(path), backups_of(path)[0].count()) == ([Occasion.PLAY], 1)


def test_closing_backs_up_the_last_moves_unless_there_are_none(library, path):
    library.keeper.start_day().result()
    id, _ = started(library, 3)
    library.close()
    assert len(Library(backups_of(path)[0].path).open(id).entries) == 3
    idle = Library(path)
    idle.keeper.start_day().result()
    idle.close()
    assert occasions(path) == [Occasion.DAILY, Occasion.PLAY]


def test_a_file_emptied_during_play_is_not_backed_up(library, path):
    library.keeper.start_day().result()
    started(library, 1)
    path.write_bytes(b"")
    library.close()
    assert occasions(path) == []


def test_a_move_is_saved_while_a_backup_waits_for_a_slow_disk(library, path, monkeypatch):
    _, referee = started(library)
    flush, saved = os.fsync, []

    def slow_flush(descriptor):
        if stat.S_ISREG(os.fstat(descriptor).st_mode):
            step(referee)
            saved.append(len(referee.entries))
        flush(descriptor)

    before = len(referee.entries)
    monkeypatch.setattr(os, "fsync", slow_flush)
    library.keeper.back_up(Occasion.PLAY).verify()
    assert saved == [before + 1]
