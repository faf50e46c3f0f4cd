import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from companion.engine.errors import Impossible
from companion.exchange.records import read_record
from companion.exchange.transfer import export_game
from companion.saves import location, tables
from companion.saves import sql as statements
from companion.saves.database import SCHEMA
from companion.saves.errors import NoSuchGame
from companion.saves.library import Library
from scripts import schema
from tests.saves.playing import sql, started, step
from tests.saves.reopening import assert_reopens_at_any_move
from tests.tiny_game.game import Step, Stop


def test_a_game_reopens_at_any_move(library, tmp_path):
    _, referee = started(library, 19, goal=10)
    assert_reopens_at_any_move(referee, tmp_path / "other.sqlite", stops=19)


def test_undo_redo_and_amendments_survive_a_restart(library, path):
    id, referee = started(library, 3)
    referee.undo()
    step(referee, 2)
    referee.accept(referee.propose(0, 1, [Step(runner="hare", spaces=3)]))
    step(referee)
    step(referee)
    referee.undo()
    referee.undo()
    reopened = Library(path).open(id)
    assert reopened.past == referee.past
    reopened.redo()
    step(reopened, 3)
    assert library.open(id).past == reopened.past
    while reopened.undo_label:
        reopened.undo()
    assert library.open(id).entries == []


def test_a_submission_plays_once_even_across_a_restart(library):
    id, referee = started(library)
    step(referee, submission="tap")
    reopened = library.open(id)
    step(reopened, submission="tap")
    assert len(library.open(id).entries) == 1


def test_games_are_listed_last_played_first_a_page_at_a_time(library):
    (first, referee), (second, _), (third, _) = (started(library) for _ in range(3))
    step(referee)
    assert [saved.id for saved in library.games()] == [first, third, second]
    assert [saved.id for saved in library.games(limit=1, offset=1)] == [third]
    assert library.count() == 3


def test_the_last_unfinished_game_is_not_finished_binned_or_a_tutorial(library):
    assert library.last_unfinished() is None
    wanted, _ = started(library)
    started(library)[1].play(Stop())
    library.discard(started(library)[0])
    started(library, tutorial=True)
    assert library.last_unfinished().id == wanted


def test_undoing_the_last_move_makes_a_game_unfinished_again(library):
    id, referee = started(library)
    referee.play(Stop())
    assert library.game(id).summary.result == referee.summary.result
    referee.undo()
    assert library.last_unfinished().id == id


@pytest.mark.parametrize("name", ["Zoé 🎲", "<b>x</b>", "'); DROP TABLE game; --", "{n} %s", "007"])
def test_a_name_is_kept_as_typed(library, name):
    id, referee = started(library, name="before")
    library.rename(id, name)
    library.add_time(id, 40)
    library.add_time(id, 2)
    step(referee)
    assert (library.game(id).name, library.game(id).seconds) == (name, 42)


def test_a_deleted_game_waits_in_the_bin(library):
    id, referee = started(library, 2)
    library.discard(id)
    assert (library.count(), library.count(binned=True)) == (0, 1)
    assert [saved.id for saved in library.games(binned=True)] == [id]
    library.restore(id)
    assert library.open(id).entries == referee.entries


def test_emptying_the_bin_spares_other_games_and_frees_no_id(library, path):
    kept, _ = started(library, 1)
    gone, _ = started(library, 2)
    library.discard(gone)
    library.empty_bin()
    assert sql(path, "SELECT game_id FROM splice") == [(kept,)]
    assert started(library)[0] > gone


def test_a_scorekeepers_result_is_listed_but_has_no_moves(library):
    _, referee = started(library, 1, goal=1)
    saved = library.game(library.add_result("race", referee.summary.result, name="Friday"))
    assert (saved.recorded, saved.summary.result) == (False, referee.summary.result)
    with pytest.raises(Impossible, match="no moves"):
        library.open(saved.id)


@pytest.mark.parametrize("id", [0, 7, -1, 10**30])
def test_an_unknown_id_is_refused(library, id):
    with pytest.raises(NoSuchGame):
        library.open(id)


def test_box_facts_are_remembered_for_each_game_and_can_be_forgotten(library, path):
    library.remember("race", "die", [3, 6])
    library.remember("race", "die", [2, 6])
    library.remember("race", "map", {"a": 1})
    library.remember("other", "die", 1)
    library.remember("race", "map", None)
    assert Library(path).facts("race") == {"die": [2, 6]}


def test_a_path_may_hold_any_character(race, tmp_path):
    path = tmp_path / "jeux d'été" / ("a#c%20.sqlite" if os.name == "nt" else "a?b#c%20.sqlite")
    started(Library(path), 1)
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_the_default_file_follows_the_players_to_another(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "user_data_path", lambda *_, **__: tmp_path)
    assert location.default_path() == tmp_path / "saves.sqlite"
    assert location.make_default(tmp_path / "clé" / "x.sqlite")
    assert location.default_path() == tmp_path / "clé" / "x.sqlite"


def test_alembic_is_not_loaded_to_create_or_open_a_current_file(path):
    script = (
        "import sys, pathlib; from companion.saves.library import Library;"
        "[Library(pathlib.Path(sys.argv[1])).games() for _ in range(2)];"
        "assert 'alembic' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script, path], check=False).returncode == 0


def test_sqlmodel_is_not_loaded_to_create_a_file_or_play_in_it(path):
    script = """if True:
        import sys, pathlib
        from companion import games
        from companion.saves import retrieval, roster
        from companion.saves.library import Library
        library, game = Library(pathlib.Path(sys.argv[1])), games.load("defcon")
        referee = library.open(library.create(game, game.course().practice.setup))
        referee.play(game.end_now(referee.state))
        assert library.listing()[0].glance.moves == 1
        assert "sqlalchemy" not in sys.modules
    """
    assert subprocess.run([sys.executable, "-c", script, path], check=False).returncode == 0


def test_the_sql_that_makes_a_new_file_is_what_the_models_describe():
    assert SCHEMA.read_text("utf-8") == schema.from_the_models(), "run python -m scripts.schema"


def test_statements_name_every_column_that_the_tables_have():
    assert tuple(tables.GameRow.model_fields) == statements.GAME
    assert tuple(tables.SpliceRow.model_fields) == ("game_id", *statements.SPLICE)


def test_a_games_seat_links_are_kept_for_it_alone(library, path):
    id, referee = started(library, 1)
    library.keep_sharing(id, {"hare": "secret"})
    assert Library(path).sharing(id) == {"hare": "secret"}
    assert library.sharing(library.copy(referee)) is None
    assert b"secret" not in export_game(library, id).content
    library.keep_sharing(id, None)
    assert library.sharing(id) is None
    library.keep_sharing(id, [1])
    library.discard(id)
    library.empty_bin()
    assert sql(path, "SELECT * FROM sharing") == []


def test_a_games_date_length_place_and_notes_travel_in_its_record(library, tmp_path):
    id, referee = started(library, 1)
    then = datetime(2024, 3, 8, 20, tzinfo=UTC)
    library.describe(id, played=then, seconds=5400, place="Chez Zoé", notes="Close.\n=1+1")
    step(referee)
    other = Library(tmp_path / "other.sqlite")
    saved = other.game(other.add_record(read_record(export_game(library, id).content))[0])
    details = saved.played, saved.seconds, saved.place, saved.notes
    assert details == (then, 5400, "Chez Zoé", "Close.\n=1+1")
