import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa

from companion.engine.errors import NotSaved
from companion.saves import migrations
from companion.saves.backups import Occasion, backups_of
from companion.saves.errors import NewerFile, UnreachableFile, UpgradeFailed
from companion.saves.library import Library
from companion.saves.roster import roster, undo_renaming
from tests.released.keep import states_in
from tests.saves.faults import no_room_past, read_only
from tests.saves.playing import sql, started, step


def add_a_column(op):
    op.add_column("game", sa.Column("venue", sa.String, server_default="home"))


def rebuild_a_table(op):
    with op.batch_alter_table("fact", recreate="always") as table:
        table.add_column(sa.Column("source", sa.String))


def fail(op):
    op.execute("DELETE FROM splice")
    op.execute("SELECT nonsense FROM nowhere")


@pytest.fixture
def release(monkeypatch):
    """Makes this a later release, with more steps."""
    return lambda *steps: monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, *steps])


def test_an_older_file_is_backed_up_and_then_upgraded_once(library, path, release):
    id, referee = started(library, 3)
    library.remember("race", "die", 3)
    old = migrations.latest()
    release(add_a_column, rebuild_a_table)
    Library(path)
    upgraded = Library(path)
    assert (upgraded.open(id).past, upgraded.facts("race")) == (referee.past, {"die": 3})
    assert sql(path, "SELECT venue FROM game") == [("home",)]
    (backup,) = backups_of(path)
    assert backup.occasion is Occasion.UPGRADE
    assert sql(backup.path, "PRAGMA user_version") == [(old,)]
    upgraded.keeper.restore(backup)
    step(upgraded.open(id))


@pytest.mark.parametrize("last", [fail, lambda op: op.execute("DELETE FROM game")])
def test_a_failed_upgrade_leaves_the_file_as_it_was(library, path, release, last):
    started(library, 3)
    before = path.read_bytes()
    release(add_a_column, rebuild_a_table, last)
    with pytest.raises(UpgradeFailed, match="left as it was"):
        Library(path)
    assert path.read_bytes() == before


def test_there_is_no_upgrade_without_a_backup(library, path, release):
    started(library, 3)
    before = path.read_bytes()
    release(add_a_column)
    with no_room_past(8192), pytest.raises(UnreachableFile, match="full"):
        Library(path)
    assert path.read_bytes() == before


def test_a_file_from_a_newer_release_is_refused_untouched(library, path):
    _, referee = started(library, 1)
    sql(path, f"PRAGMA user_version = {migrations.latest() + 1}")
    before = path.read_bytes()
    with pytest.raises(NewerFile):
        Library(path)
    with pytest.raises(NotSaved, match="newer release"):
        step(referee)  # upgraded under a window that was already open
    assert path.read_bytes() == before
    assert backups_of(path) == []


RELEASED = Path(__file__).parents[1] / "released"
OLD_COLUMNS = "id, identity, game, rules, setup, name, created, updated, seconds, summary, seal"


def contents(path):
    queries = f"SELECT {OLD_COLUMNS} FROM game", "SELECT * FROM splice", "SELECT * FROM fact"
    return [sql(path, query) for query in queries]


@pytest.fixture
def released(path):
    shutil.copyfile(RELEASED / "0.1-defcon" / "saves.sqlite", path)
    return contents(path)


@pytest.mark.parametrize("folder", sorted(RELEASED.glob("0.1-*")), ids=lambda folder: folder.name)
def test_a_released_file_opens_whole_after_a_backup_with_its_names_as_the_roster(folder, path):
    shutil.copyfile(folder / "saves.sqlite", path)
    before, library = contents(path), Library(path)
    (backup,) = backups_of(path)
    assert contents(path) == contents(backup.path) == before
    names = {name for state in states_in(folder).values() for name in state["players"].values()}
    assert set(roster(library.listing())) == names - {""}
    saved = library.games()
    assert [game.updated for game in saved] == sorted((g.updated for g in saved), reverse=True)
    for game in saved:
        result = game.summary.result
        assert game.glance.seats == game.summary.seats
        assert game.glance.winners == (result.winners if result else ())


def test_a_released_file_that_is_read_only_is_read_and_upgraded_once_it_can_be(path, released):
    with read_only(path), read_only(path.parent):
        library = Library(path)
        assert len(library.listing()) == len(released[0])
        with pytest.raises(NotSaved, match=r"permission|read-only"):
            library.rename(1, "Friday")
    assert sql(path, "PRAGMA user_version") == [(1,)]
    library.rename(1, "Friday")
    assert library.game(1).name == Library(path).game(1).name == "Friday"


def test_a_kill_during_the_upgrade_loses_nothing(tmp_path):
    command = [sys.executable, "-m", "tests.saves.killing_upgrades", tmp_path]
    ran = subprocess.run(command, cwd=RELEASED.parents[1], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    kills, torn = map(int, re.findall(r"\d+", ran.stdout))
    assert kills > torn > 5


def test_a_file_of_the_second_schema_keeps_its_details_and_renamings(path):
    shutil.copyfile(RELEASED / "0.2-history" / "saves.sqlite", path)
    library = Library(path)
    saved = library.game(1)
    assert (f"{saved.played:%F}", saved.place, saved.notes) == ("2024-03-08", "Attic", "Close 🎲")
    undo_renaming(library.keeper.database)
    assert "Renamed" in roster(library.listing())
