import pytest
import sqlalchemy as sa

from companion.engine.errors import NotSaved
from companion.saves import migrations
from companion.saves.backups import Occasion, backups_of
from companion.saves.errors import NewerFile, UnreachableFile, UpgradeFailed
from companion.saves.library import Library
from tests.saves.faults import no_room_past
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
