"""What earlier releases saved. If a test here fails, mend the app and leave the files alone."""

import shutil
from contextlib import closing

import pytest

from companion.exchange.records import read_record
from companion.saves.library import Library
from tests.released.keep import folders, known_part, state_of, states_in
from tests.saves.playing import sql

each_folder = pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)


def assert_opens_to(referee, released):
    found = state_of(referee)
    assert referee.damage is None
    assert set(released["prompts"]) <= set(found["prompts"])
    assert known_part(found | {"prompts": released["prompts"]}, released) == released


@each_folder
def test_released_saves_open_to_their_states_and_play_on(folder, tmp_path):
    shutil.copyfile(folder / "saves.sqlite", path := tmp_path / "saves.sqlite")
    with closing(Library(path)) as library:
        for id, released in states_in(folder).items():
            referee, summary = library.open(id), library.game(id).summary
            assert_opens_to(referee, released)
            assert summary.moves == released["moves"]
            assert (summary.result is None) == bool(released["prompts"])
            if summary.result is None and referee.redo_label:
                referee.redo()
            else:
                referee.undo()
            assert abs(library.game(id).summary.moves - released["moves"]) == 1


@each_folder
def test_released_records_import_to_their_states(folder, tmp_path):
    with closing(Library(tmp_path / "saves.sqlite")) as library:
        for id, released in states_in(folder).items():
            record = read_record((folder / f"{id}.json").read_bytes())
            assert_opens_to(library.open(library.add_record(record)[0]), released)


@each_folder
def test_a_released_file_is_upgraded_to_the_schema_of_a_new_one(folder, tmp_path):
    shutil.copyfile(folder / "saves.sqlite", tmp_path / "old")
    query = """SELECT t.name, c.name, c.type, c."notnull", c.pk
        FROM sqlite_master t LEFT JOIN pragma_table_info(t.name) c ORDER BY 1, 2"""
    old, new = (sql(Library(tmp_path / name).path, query) for name in ("old", "new"))
    assert old == new
