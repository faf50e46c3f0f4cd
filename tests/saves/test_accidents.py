import json
import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from companion import games
from companion.engine.errors import Impossible
from companion.exchange import documents
from companion.exchange.records import read_record
from companion.exchange.transfer import export_game
from companion.saves import backups, files, journal, location, recency, record
from companion.saves.backups import Occasion, backups_of
from companion.saves.library import Library
from tests.saves.faults import locked
from tests.saves.playing import sql, started, step
from tests.tiny_game.game import Stop


def test_a_commit_is_flushed_with_its_folder(library, path):
    with closing(files.connect(path)) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA


def test_a_game_that_a_swapped_file_lacks_is_kept_once_as_a_game_of_its_own(library, path):
    id, referee = started(library, 3)
    older = path.read_bytes()
    for _ in range(16):
        step(referee)
    path.write_bytes(older)
    rescue = library.rescue(referee)
    assert library.rescue(referee) == rescue
    assert [(s.id, s.summary.moves) for s in library.games()] == [(rescue.id, 19), (id, 3)]


def test_a_swap_for_a_file_of_the_first_release_keeps_its_games_and_the_open_one(library, path):
    _, referee = started(library, 2)
    shutil.copyfile(Path(__file__).parents[1] / "released/0.1-defcon/saves.sqlite", path)
    assert library.open(library.rescue(referee).id).entries == referee.entries
    assert library.count() == 13


def test_nothing_is_rescued_from_a_file_that_is_locked_or_has_been_played_on(library, path):
    id, referee = started(library, 2)
    with locked(path):
        assert library.rescue(referee) is None
    step(Library(path).open(id))
    assert library.rescue(referee) is None


def test_a_game_whose_file_is_deleted_joins_the_others_in_a_backup(library, path):
    other, _ = started(library, 1)
    library.keeper.back_up(Occasion.MANUAL)
    id, referee = started(library, 3)
    referee.undo()
    step(referee, 2)
    path.unlink()
    kept = library.rescue(referee).file
    assert kept == backups.newest_sound(path).path
    assert [len(Library(kept).open(each).entries) for each in (other, id)] == [1, 3]
    library.carry_on_in(path.with_name("new.sqlite"), referee)
    referee.undo()
    referee.undo()
    assert library.open(id).entries == referee.entries


def test_a_damaged_clock_does_not_stop_a_rescue(library, path):
    id, _ = started(library, 3)
    sql(path, "UPDATE game SET seconds = 'garbled'")
    referee = library.open(id)
    path.unlink()
    kept = Library(library.rescue(referee, 60).file)
    assert (kept.open(id).entries, kept.game(id).seconds) == (referee.entries, 60)


def test_one_games_damaged_place_in_the_order_stops_no_move_in_another(library, path):
    started(library)
    id, referee = started(library)
    sql(path, "UPDATE game SET recency = ? WHERE id != ?", 2**63 - 1, id)
    step(referee)
    assert len(library.open(id).entries) == 1


def test_a_game_whose_drive_has_gone_is_kept_in_the_usual_folder(race, tmp_path, monkeypatch):
    monkeypatch.setattr(location, "user_data_path", lambda *_, **__: tmp_path)
    library = Library(tmp_path / "drive" / "saves.sqlite")
    id, referee = started(library, 3)
    shutil.rmtree(tmp_path / "drive")
    kept = library.rescue(referee).file
    assert (kept.parent, Library(kept).open(id).entries) == (tmp_path, referee.entries)


class NextYear(datetime):
    @classmethod
    def now(cls, zone=None):
        return datetime.now(zone) + timedelta(days=365)


def test_continue_is_the_game_played_last_after_the_clock_was_once_ahead(library, monkeypatch):
    id, referee = started(library)
    with monkeypatch.context() as ahead:
        ahead.setattr(journal, "datetime", NextYear)
        ahead.setattr(recency, "datetime", NextYear)
        started(library, 1)
    step(referee)
    assert library.last_unfinished().id == id
    assert started(library)[0] == library.last_unfinished().id


def test_the_newest_backups_are_kept_after_the_clock_was_once_ahead(library, path, monkeypatch):
    started(library)
    with monkeypatch.context() as ahead:
        ahead.setattr(backups, "_now", lambda: NextYear.now(UTC))
        for _ in range(5):
            library.keeper.back_up(Occasion.PLAY)
    made = [library.keeper.back_up(Occasion.PLAY) for _ in range(5)]
    assert backups_of(path) == made[::-1]


def test_a_record_is_limited_by_its_size_and_not_by_a_count_of_moves(race):
    moves = [{"move": "stop"}] * 20_001
    assert (
        len(read_record(json.dumps({"format": 1, "game": "race", "moves": moves})).moves) == 20_001
    )


@pytest.mark.long
def test_a_game_of_20_001_moves_exports_to_a_file_that_imports(library):
    moves = [{"move": "correction"}] * 20_001
    data = {"format": 1, "game": "defcon", "setup": {"powers": ["eurasia", "america"]}}
    game = games.load("defcon")
    id = library.create(game, game.read_setup(data["setup"]))
    referee = library.open(id)
    referee.play(
        *(played.move for played in read_record(json.dumps(data | {"moves": moves})).moves)
    )
    assert len(read_record(export_game(library, id).content).moves) == 20_001


def test_no_game_grows_past_what_an_import_reads_and_it_can_still_be_ended(library, monkeypatch):
    assert record.LARGEST <= documents.LARGEST
    monkeypatch.setattr(journal, "LARGEST", 3000)
    monkeypatch.setattr(journal, "_BESIDE_THE_MOVES", 600)
    id, referee = started(library, 5)
    referee = library.open(id)
    with pytest.raises(Impossible, match="as long as a record can be"):  # noqa: PT012
        for _ in range(90):
            step(referee)
    referee.undo()  # which gives the room of one move back
    step(referee)
    referee.undo()
    referee.redo()
    with pytest.raises(Impossible, match="as long as a record can be"):
        step(referee)
    referee.play(Stop())
    assert 2000 < len(export_game(library, id).content) <= 3000
