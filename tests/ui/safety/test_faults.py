from pathlib import Path

import pytest

from companion.saves import database, location
from companion.saves.backups import Occasion, backups_of
from companion.saves.library import Library
from tests.saves.faults import locked, no_room_past, read_only, scribble
from tests.saves.playing import sql, started, step, stored
from tests.ui.files import choose_file
from ui.shell.library import saved_games


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(lambda _: no_room_past(4096), "full"), (read_only, "read-only"), (locked, "locked")],
)
def test_a_move_that_is_not_saved_is_not_shown_and_can_be_retried(playing, fault, cause):
    with fault(playing.saves):
        playing.click("Step 3")
        playing.click("Try again")
    assert playing.sees("has not been done")
    assert playing.sees(cause)
    assert not playing.sees("Hare steps 3")
    assert playing.faults() == []
    playing.click("Try again")
    assert playing.sees("Hare steps 3")
    assert stored(playing.saves) == [1, 2, 3]


def test_play_carries_on_in_another_file_which_the_next_start_opens(playing, tmp_path):
    with read_only(playing.saves):
        playing.click("Step 3")
        playing.click("Use another file")
        choose_file(playing, tmp_path / "rescue")
        assert playing.sees("Games are now saved in")
        playing.click("Step 1")
    assert location.default_path() == playing.window.storage.path == tmp_path / "rescue.sqlite"
    assert stored(location.default_path()) == [1, 2, 3, 1]
    assert stored(playing.saves) == [1, 2]


def test_a_new_game_that_cannot_be_saved_is_offered_the_same_ways_on(race, app):
    app.click("New game · Race to Ten")
    with read_only(app.saves):
        app.click("Start")
    assert app.window.playing is None
    assert app.sees("Use another file")
    app.click("Try again")
    app.click("Step 2")
    assert stored(app.saves) == [2]


@pytest.mark.parametrize(
    ("way", "id", "moves"), [("Reload the game", 1, [1, 2, 3, 1]), ("in a copy", 2, [1, 2, 1])]
)
def test_a_game_played_elsewhere_is_never_overwritten(playing, way, id, moves):
    step(Library(playing.saves).open(1), 3)
    playing.click("Step 1")
    assert playing.sees("changed elsewhere")
    playing.click(way)
    playing.click("Step 1")
    assert stored(playing.saves, id) == moves
    assert stored(playing.saves)[:3] == [1, 2, 3]


def test_a_damaged_game_says_so_and_goes_on_in_a_copy(playing):
    sql(playing.saves, "UPDATE splice SET added = '?' WHERE number = 2")
    playing.reopen()
    playing.click("Continue")
    assert playing.sees("Move 2 cannot be read")
    assert playing.faults() == []
    playing.click("Carry on in a copy")
    playing.click("Step 3")
    assert stored(playing.saves, 2) == [1, 3]


@pytest.mark.parametrize("checked_at_once", [True, False])
def test_a_damaged_file_is_left_alone_and_its_newest_sound_backup_offered(
    playing, monkeypatch, checked_at_once
):
    playing.window.storage.library.keeper.back_up(Occasion.DAILY)
    playing.click("Step 3")
    scribble(playing.window.storage.library.keeper.back_up(Occasion.MANUAL).path)
    playing.close()
    scribble(backups_of(playing.saves)[0].path)  # the one made on closing
    scribble(playing.saves)
    broken = playing.saves.read_bytes()
    if not checked_at_once:
        monkeypatch.setattr(database, "VERIFIED_ON_OPENING", 0)
    playing.reopen()
    if not checked_at_once:
        playing.window.storage.library.keeper.wait()
        playing.settle()
    assert playing.sees("The file of saved games is damaged")
    assert playing.faults() == []
    playing.click("Restore this backup")
    playing.click("Continue")
    playing.click("Step 1")
    assert stored(location.default_path()) == [1, 2, 1]
    assert playing.saves.read_bytes() == broken


def test_a_file_that_is_not_ours_is_left_alone_and_a_new_one_started(race, launch, tmp_path):
    (tmp_path / "saves.sqlite").write_text("Dear diary")
    app = launch()
    assert app.sees("is not a file of saved games")
    assert app.sees("No sound backup")
    app.click("Start a new file")
    assert app.sees("No games yet")
    assert app.window.storage.path.name == "saves-2.sqlite"
    assert app.saves.read_text() == "Dear diary"


def test_a_new_game_in_an_unusable_file_leads_to_the_remedies(race, launch, tmp_path):
    (tmp_path / "saves.sqlite").write_text("Dear diary")
    app = launch()
    app.click("New game · Race to Ten")
    app.click("Start")
    app.click("See what can be done")
    assert app.sees("Start a new file")


def test_a_file_locked_at_the_start_opens_once_it_is_free(playing):
    playing.close()
    with locked(playing.saves):
        playing.reopen()
        assert playing.sees("Another program has locked")
    playing.click("Try again")
    playing.click("Continue")
    assert len(playing.table.entries) == 2


def test_a_vanished_file_is_missed_at_every_start_and_restored_in_its_place(playing):
    playing.close()
    playing.saves.unlink()
    for _ in range(2):
        playing.reopen()
        assert playing.sees("The file of saved games is missing")
    playing.click("Restore this backup")
    assert playing.window.storage.path == playing.saves
    assert stored(playing.saves) == [1, 2]


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b""), scribble])
def test_a_file_that_breaks_under_the_open_window_gets_its_backup_offered(playing, harm):
    playing.window.storage.library.keeper.back_up(Occasion.MANUAL)
    playing.click("Library")
    harm(playing.saves)
    playing.window.pages.home()
    if harm is scribble:  # the list itself still reads
        playing.click("Continue")
    playing.settle()
    playing.click("Restore this backup")
    assert stored(location.default_path()) == [1, 2]


def test_the_library_follows_what_a_command_adds(playing, monkeypatch, qtbot):
    monkeypatch.setattr(saved_games, "LOOK_EVERY", 5)
    playing.click("Library")
    started(Library(playing.saves), name="From afar")
    qtbot.waitUntil(lambda: playing.sees("From afar"))


def test_an_erased_game_comes_back_from_a_backup_and_later_play_stays(playing):
    library = playing.window.storage.library
    library.discard(started(library, 3)[0])
    library.empty_bin()
    playing.click("Step 3")
    playing.click("Library")
    for answer in ("1 game is back", "You still have every game"):
        playing.menu("Backups")
        playing.click("Restore")
        assert playing.faults() == []
        playing.click("Add missing games")
        assert playing.sees(answer)
    assert stored(playing.saves) == [1, 2, 3]
    (back,) = library.games(binned=True)
    assert stored(playing.saves, back.id) == [1, 1, 1]


def test_a_backup_is_made_and_restored_from_the_window(playing):
    playing.click("Library")
    playing.menu("Backups")
    playing.click("Back up now")
    assert playing.sees("Made on request · 1 game")
    assert playing.faults() == []
    step(Library(playing.saves).open(1))
    playing.click("Restore")
    assert stored(playing.saves) == [1, 2, 1]
    playing.click("Go back to it")
    playing.click("Continue")
    assert len(playing.table.entries) == 2


def test_another_file_can_be_opened_but_not_a_backup_or_a_foreign_one(playing, tmp_path):
    backup = playing.window.storage.library.keeper.back_up(Occasion.MANUAL)
    Library(other := tmp_path / "other.sqlite")
    playing.click("Library")
    playing.menu("Backups")
    answers = {
        backup.path: "is a backup",
        tmp_path / "settings.ini": "not a file",
        other: "No games",
    }
    for file, answer in answers.items():
        playing.click("Open another file")
        choose_file(playing, file)
        assert playing.sees(answer)
    assert location.default_path() == other


@pytest.mark.parametrize(("name", "shown"), [("  ", "Race to Ten · Ada"), ("a\nb", "a b")])
def test_a_listed_name_is_one_line_and_never_blank(race, app, name, shown):
    started(app.window.storage.library, name=name)
    app.window.pages.home()
    app.settle()
    assert app.sees(shown)


def test_moves_that_a_swapped_file_lacks_are_kept_before_anything_is_offered(playing):
    older = playing.saves.read_bytes()
    playing.click("Step 3")
    playing.saves.write_bytes(older)
    playing.click("Step 1")
    assert (stored(playing.saves, 1), stored(playing.saves, 2)) == ([1, 2], [1, 2, 3])
    assert playing.sees("kept as a game of their own")
    assert not playing.sees("Reload the game")
    assert playing.faults() == []
    playing.click("Carry on there")
    playing.click("Step 1")
    assert stored(playing.saves, 2) == [1, 2, 3, 1]
    assert Library(playing.saves).count() == 2


@pytest.mark.parametrize("swapped", [True, False])
def test_a_rescued_game_keeps_its_clock(playing, swapped):
    older, clock = playing.saves.read_bytes(), playing.window.pages.playing.clock
    playing.click("Step 3")
    clock.played = 3600
    clock.tick()
    if swapped:
        playing.saves.write_bytes(older)
    else:
        playing.saves.unlink()
    playing.click("Library")
    if not swapped:
        playing.key("Escape")
        playing.click("Restore this backup")
    assert Library(playing.saves).game(2 if swapped else 1).seconds // 60 == 60


def test_closing_the_window_on_a_swapped_file_keeps_the_game(playing):
    older = playing.saves.read_bytes()
    playing.click("Step 3")
    playing.saves.write_bytes(older)
    playing.reopen()
    playing.click("Continue")
    assert len(playing.table.entries) == 3


def test_going_back_from_a_game_whose_file_was_deleted_keeps_the_game(playing):
    playing.saves.unlink()
    playing.click("Library")
    assert playing.sees("kept in the newest backup")
    playing.key("Escape")
    playing.click("Restore this backup")
    assert stored(playing.saves) == [1, 2]
