import random
from contextlib import closing, suppress

import pytest

from companion.engine.errors import NotSaved, Refusal, Unreadable
from companion.saves import database, location
from companion.saves.backups import Occasion
from companion.saves.errors import DamagedFile, ForeignFile, UnreachableFile
from companion.saves.library import Library
from tests.saves.faults import scribble
from tests.saves.playing import sql, started, step


def everything_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def somebody_elses_database(path):
    sql(path, "PRAGMA journal_mode = WAL")
    sql(path, "CREATE TABLE game (id)")


@pytest.mark.parametrize(
    "make",
    [
        lambda path: path.write_text("Dear diary"),
        lambda path: path.write_bytes(random.Random(0).randbytes(9000)),
        lambda path: path.write_bytes(b"SQLite format 3\0"),
        somebody_elses_database,
    ],
)
def test_a_file_that_is_not_ours_is_never_written_to(path, make):
    make(path)
    before = everything_in(path.parent)
    with pytest.raises(ForeignFile):
        Library(path)
    assert everything_in(path.parent) == before


@pytest.mark.parametrize(
    "harm",
    [
        scribble,
        lambda path: scribble(path, "game_by_recency"),
        lambda path: path.write_bytes(path.read_bytes()[:10_000]),
        lambda path: path.write_bytes(b""),
    ],
)
def test_a_damaged_file_is_never_written_to(library, path, harm):
    started(library, 3)
    library.keeper.back_up(Occasion.DAILY)
    harm(path)
    before = everything_in(path.parent)
    with pytest.raises(DamagedFile):
        Library(path)
    assert everything_in(path.parent) == before


def test_a_large_file_lists_at_once_and_is_checked_before_any_write(library, path, monkeypatch):
    id, _ = started(library, 3)
    scribble(path, "fact")
    monkeypatch.setattr(database, "VERIFIED_ON_OPENING", 0)
    before, large = path.read_bytes(), Library(path)
    with pytest.raises(NotSaved, match="damaged"):
        step(large.open(id))
    assert isinstance(large.keeper.start_day().exception(), DamagedFile)
    assert everything_in(path.parent) == {path: before}


def test_flipped_bytes_anywhere_get_a_refusal_or_a_working_library(library, path):
    for moves in (2, 5):
        started(library, moves)
    sound, chance = path.read_bytes(), random.Random(0)
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(60):
        mangled = bytearray(sound)
        for place in chance.sample(used, 2):
            mangled[place] = chance.randrange(256)
        path.write_bytes(mangled)
        with suppress(Refusal), closing(Library(path)) as opened:
            for saved in opened.games():
                with suppress(Refusal):
                    assert len(opened.open(saved.id).entries) <= 5
        assert path.read_bytes() == mangled


def test_a_folder_is_not_a_file_of_saved_games(tmp_path):
    with pytest.raises(UnreachableFile, match="is a folder"):
        Library(tmp_path)


def test_a_chosen_file_on_an_absent_drive_is_not_replaced_by_an_empty_one(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "user_data_path", lambda *_, **__: tmp_path)
    location.make_default(tmp_path / "usb" / "saves.sqlite")
    with pytest.raises(UnreachableFile, match="does not exist"):
        Library(location.default_path())
    assert not (tmp_path / "usb").exists()


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE splice SET added = '[{\"move\":' WHERE game_id = 1 AND number = 3",
        'UPDATE splice SET added = \'[{"move":"fly"}]\' WHERE game_id = 1 AND number = 3',
        "UPDATE splice SET position = 40 WHERE game_id = 1 AND number = 3",
        "DELETE FROM splice WHERE game_id = 1 AND number = 3",
        "DELETE FROM splice WHERE game_id = 1 AND number >= 3",
    ],
)
def test_an_unreadable_game_opens_up_to_its_last_readable_move(library, path, harm):
    (id, whole), (other, _) = started(library, 5), started(library, 1)
    sql(path, harm)
    stored = sql(path, "SELECT * FROM splice WHERE game_id = 1")
    referee = library.open(id)
    assert referee.entries == whole.entries[:2]
    assert dict(referee.damage.values)["number"] == 3
    with pytest.raises(NotSaved, match="Carry on in a copy"):
        step(referee)
    step(library.open(library.copy(referee)))
    step(library.open(other))
    assert [saved.summary.moves for saved in library.games()] == [2, 3, 5]
    assert sql(path, "SELECT * FROM splice WHERE game_id = 1") == stored


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("setup = '{'", "setup cannot be read"),
        ("game = 'chess'", "“chess” is unknown"),
        ("rules = 99", "newer release"),
    ],
)
def test_a_game_that_cannot_open_does_not_stop_the_library(library, path, change, cause):
    (id, _), (other, _) = started(library, 1), started(library, 1)
    sql(path, f"UPDATE game SET summary = '?', created = 'then', {change} WHERE id = ?", id)
    assert {saved.id: bool(saved.summary) for saved in library.games()} == {id: False, other: True}
    with pytest.raises(Unreadable, match=cause):
        library.open(id)
