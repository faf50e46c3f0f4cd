import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from companion import games
from companion.engine.text import verbatim
from tests.games.defcon.evenings import evening
from tests.tiny_game.game import RUNNERS, Setup, Step
from tests.ui.files import choose_file, pdf_characters, pdf_pages
from ui.shell.common.pdf import one_page
from ui.shell.results.view import ResultsView
from ui.shell.statistics.view import StatisticsView
from ui.shell.table.scoreboard import Scoreboard
from ui.widgets.qr import QrCode


def steps(*spaces):
    return [Step(runner=RUNNERS[turn % 2], spaces=n) for turn, n in enumerate(spaces)]


def finish(app, race, hare="Ada", spaces=(1, 2, 1, 2, 1, 2)):
    app.start(race, Setup(players={"hare": hare}, goal=6), steps(*spaces))


@pytest.fixture
def results(app, race):
    finish(app, race, "<b>=Ada</b>")
    playing = app.window.playing
    view = ResultsView(app.window.context, playing.saved, race.result(app.state), playing.chronicle)
    app.window.stack.push(lambda: view)
    app.settle()
    return view


def test_the_results_tell_who_won_why_and_how(app, results, qtbot):
    for words in ("Victory for Tortoise", "Furthest along wins.", "takes the lead for good"):
        assert app.sees(words)
    assert app.sees("Hare (<b>=Ada</b>)")
    chart = app.find("Scores by round")
    assert (
        chart.accessibleDescription()
        == "Tortoise: 0 → 4 → 6\nHare: 0 → 2 → 3\nIn the lead: Tortoise → Tortoise"
    )
    assert app.faults() == []
    with qtbot.waitSignal(results.rematch, timeout=0):
        app.click("Rematch")


def test_a_result_leaves_as_text_a_table_a_picture_and_a_page(app, results, tmp_path):
    app.click("Copy as text")
    assert "1. Tortoise: 6" in QApplication.clipboard().text()
    for kind in ("CSV", "PNG", "PDF"):
        app.key("Escape")
        app.click(kind)
        choose_file(app, tmp_path / "evening")
        assert app.sees(f"Saved as evening.{kind.lower()}.")
    assert "1,Tortoise,,6" in (tmp_path / "evening.csv").read_text("utf-8-sig")
    assert QImage(str(tmp_path / "evening.png")).width() == 2480
    assert pdf_pages(tmp_path / "evening.pdf") == 1


def test_the_dates_and_sums_of_a_page_can_be_copied_with_their_signs(app):
    words = "2026-12-31: (3 + 4) × 2 = 14 → $3"
    assert set(words) - {" "} <= pdf_characters(one_page(verbatim("Sums"), words))


def test_an_export_that_cannot_be_written_says_so(app, results, tmp_path):
    (tmp_path / "taken.csv").mkdir()
    app.click("CSV")
    (dialog,) = app.shown(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "taken.csv"))
    dialog.close()
    assert app.sees("taken.csv")
    assert not app.sees("Saved as")


def test_the_qr_code_opens_in_place_and_closes_again(app, results):
    app.click("BG Stats")
    assert app.find("QR code", QrCode).link.startswith("https://app.bgstatsapp.com/")
    assert app.faults() == []
    app.click("Back to the results")
    assert app.sees("Victory for Tortoise")


def test_statistics_count_plays_and_wins_by_player_and_by_side(app, race):
    app.window.stack.push(lambda: StatisticsView(app.window.pages.context))
    assert app.sees("No results yet")
    finish(app, race, "Ada")
    finish(app, race, "ada", (3, 1, 3))
    app.window.stack.push(lambda: StatisticsView(app.window.pages.context))
    app.settle()
    assert "ada: won 1 of 2" in app.text().lower()
    assert app.sees("Tortoise: won 1 of 2")
    assert app.sees("4.5")
    assert app.faults() == []


def test_the_scoreboard_follows_the_game_until_escape_closes_it(app, race, qtbot):
    app.start(race, Setup(goal=6), steps(3))
    board = Scoreboard(app.table.referee, lambda: "0:42")
    qtbot.addWidget(board)
    board.show_beside(app.window)
    assert board.isFullScreen()
    assert "Hare · Space: 3" in board.accessibleDescription()
    before = board.grab().toImage()
    app.table.play(*steps(3, 1, 3)[1:])
    assert "Hare · Score: 6 · Rank: 1" in board.accessibleDescription()
    assert board.grab().toImage() != before
    qtbot.keyClick(board, Qt.Key.Key_Escape)
    assert not board.isVisible()
    app.table.undo()
    assert "Score: 6" in board.accessibleDescription()


def test_a_lone_highlight_goes_under_the_chart_and_takes_no_column(app):
    app.start(games.load("defcon"), *evening(1))
    assert len(app.window.top.findChild(ResultsView).finish.story.highlights) == 1
    [highlights] = [each.parent() for each in app.shown(QLabel) if each.text() == "Highlights"]
    chart = app.find("Scores by round")
    assert highlights.x() == chart.parent().x()
    assert highlights.height() < chart.height() / 2


def test_esc_goes_back_from_the_qr_code_to_the_results(app, race):
    finish(app, race)
    app.click("BG Stats")
    app.key("Esc")
    assert app.sees("Victory for Tortoise")
