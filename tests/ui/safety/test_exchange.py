import json

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from companion.exchange.records import read_record
from tests.saves.faults import locked
from tests.ui.driver import LEFT, PLAIN
from tests.ui.files import choose_file
from ui.shell.safety.exchange import open_files

NAME = 'Zoé 🎲 <b>&"x"</b>'


def write(file, name=NAME, moves=({"move": "step", "runner": "hare", "spaces": 2},)):
    file.write_text(json.dumps({"format": 1, "game": "race", "name": name, "moves": moves}))
    return file


def drop(app, *files):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(file) for file in files])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(800, 300), actions, dragged, LEFT, PLAIN)
        QApplication.sendEvent(app.window.windowHandle(), event)
        assert event.isAccepted()
    app.settle()


def test_a_dropped_record_is_imported_once_with_its_name_as_typed(race, app, tmp_path):
    drop(app, write(tmp_path / "a.json"))
    assert app.sees(f"Imported “{NAME}”")
    drop(app, tmp_path / "a.json")
    assert app.sees("is already here")
    app.click("Open", within=app.window.notice)
    assert app.state.spaces["hare"] == 2
    assert app.window.storage.library.count() == 1


def test_a_double_clicked_record_opens_but_does_not_interrupt_a_game(race, app, tmp_path):
    open_files(app.window.context, [write(tmp_path / "a.dcgame", "First")])
    assert app.window.playing.saved.name == "First"
    open_files(app.window.context, [write(tmp_path / "b.dcgame", "Second")])
    app.settle()
    assert app.window.playing.saved.name == "First"
    app.click("Open", within=app.window.notice)
    assert app.window.playing.saved.name == "Second"


def test_a_bad_file_among_several_is_named_and_keeps_no_other_out(race, app, tmp_path):
    bad = write(tmp_path / "bad.json", moves=[{"move": "fly"}])
    drop(app, write(tmp_path / "a.json"), bad, write(tmp_path / "b.json", "Other"), *[tmp_path] * 4)
    assert app.sees("2 games imported.\n“bad.json” was not imported. Move 1: “fly” is unknown")
    assert app.sees("2 more files were refused")
    assert app.faults() == []


def test_a_game_is_exported_and_imported_through_the_menus(playing, tmp_path):
    playing.click("Library")
    playing.menu("Export", "More: Race to Ten · Zoé")
    choose_file(playing, tmp_path / "out")
    assert len(read_record((tmp_path / "out.dcgame").read_bytes()).moves) == 2
    playing.menu("Import a game")
    choose_file(playing, tmp_path / "out.dcgame")
    assert playing.sees("Nothing added")


def test_the_open_game_can_be_exported_even_when_its_file_has_failed(playing, tmp_path):
    with locked(playing.saves):
        playing.menu("Export")
        choose_file(playing, tmp_path / "out.dcgame")
    assert len(read_record((tmp_path / "out.dcgame").read_bytes()).moves) == 2
