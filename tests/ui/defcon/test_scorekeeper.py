from PySide6.QtWidgets import QApplication

from companion.games.defcon.components import Power, military_box
from tests.ui.files import choose_file
from ui.games.defcon.score_table import Spot
from ui.shell.scorekeeper.view import ScorekeeperView
from ui.widgets.inputs import Number

BOOK = {
    "America": (6, 10, 1),
    "Eurasia": (9, 7, 1),
    "Africasia": (3, 8, 2),
    "Eastasia": (5, 6, 0),
}
SHEET = "Puissance;Réputation;Territoires;Capitales\nAmérique;6;8;1\nEurasie;5;8;1\n"


def opened(app):
    app.window.pages.scorekeeper("defcon")
    app.settle()
    return app.window.top.findChild(ScorekeeperView)


def put(app, power, scale, box):
    table = app.find("Consensus table")
    app.click_at(table, table.area(Spot(Power(power.lower()), scale, box)).center().toPoint())


def enter(app, figures):
    for power, (box, territories, capitals) in figures.items():
        put(app, power, "reputation", box)
        if territories != 8:
            put(app, power, "military", military_box(territories))
        if capitals != 1:
            app.click(f"{'More' if capitals else 'Less'}: {power}: Capitals")


def paste(app, sheet):
    QApplication.clipboard().setText(sheet)
    app.click("Paste a sheet")


def ranking(view):
    return [(placing.seat.id, placing.place, placing.score) for placing in view.result.ranking]


def test_the_rulebooks_example_is_scored_and_saved_in_eleven_inputs(app):
    app.click("Scorekeeper · DEFCON")
    assert app.sees("still to be paid")
    enter(app, BOOK)
    assert app.sees("Eurasia ties with America on 31 points")
    assert app.sees("decides")
    assert app.sees("add up to 31, not 32")
    assert not app.sees("Tied:")
    assert app.faults() == []
    app.click("Save to the library")
    assert app.inputs == 11
    app.key("Ctrl+S")
    (saved,) = app.window.storage.library.results()
    assert [placing.score for placing in saved.summary.result.ranking] == [31, 31, 26, 20]


def test_a_tie_asks_for_boxes_and_only_then_for_foreign_territories(app):
    view = opened(app)
    paste(app, SHEET.replace(";6;", ";watched;").replace(";5;", ";watched;"))
    assert app.sees("Tied: which box")
    assert ranking(view) == [("america", 1, 27), ("eurasia", 1, 27)]
    put(app, "America", "reputation", 5)
    assert not app.sees("outside its own eight?")
    put(app, "Eurasia", "reputation", 5)
    app.fill("America: Foreign territories", 1)
    app.fill("Eurasia: Foreign territories", 2)
    assert ranking(view) == [("eurasia", 1, 27), ("america", 2, 27)]
    assert app.faults() == []

    put(app, "America", "reputation", 6)
    assert ranking(view)[0] == ("america", 1, 27)
    app.click("By status")
    assert ranking(view)[0] == ("eurasia", 1, 27)
    assert app.sees("by box, not by status, it would be: 1. America")


def test_a_sheet_is_opened_or_pasted_and_a_refused_one_changes_nothing(app, tmp_path):
    view = opened(app)
    (tmp_path / "sheet.csv").write_bytes(SHEET.encode("cp1252"))
    app.click("Open a sheet")
    choose_file(app, tmp_path / "sheet.csv")
    assert ranking(view) == [("america", 1, 27), ("eurasia", 2, 27)]

    QApplication.clipboard().setText(SHEET.replace(";5;", ";50;").replace(";6;", ";1;"))
    app.click("Paste a sheet")
    assert app.sees("Row 3, column “Réputation”")
    assert ranking(view) == [("america", 1, 27), ("eurasia", 2, 27)]

    QApplication.clipboard().setText(SHEET.replace(";5;", ";9;").replace(";", "\t"))
    app.click("Paste a sheet")
    assert ranking(view) == [("eurasia", 1, 35), ("america", 2, 27)]
    assert not app.sees("Row 3")


def test_nothing_can_be_saved_until_two_powers_are_in(app):
    opened(app)
    enter(app, {"America": BOOK["America"]})
    assert not app.find("Save to the library").isEnabled()
    enter(app, {"Eurasia": BOOK["Eurasia"]})
    assert app.sees("Left out until a reputation is chosen: Africasia and Eastasia.")


def test_no_verdict_and_no_question_come_before_every_power_is_in(app):
    opened(app)
    enter(app, {"America": (6, 8, 1), "Eurasia": (6, 8, 1)})
    assert not app.sees("Tied:")
    assert not app.sees("victory")
    assert not app.find("Save to the library").isEnabled()
    assert not app.find("Copy as text").isEnabled()
    app.click("Africasia")
    app.click("Eastasia")
    assert app.sees("America and Eurasia are level on 27 points, as far as is known.")
    assert app.find("Save to the library").isEnabled()


def test_a_half_filled_scorekeeper_outlives_a_change_of_language_and_theme(app):
    opened(app)
    app.click("Eastasia")
    app.fill("America: Player", "Zoe")
    enter(app, {"America": (5, 9, 1), "Eurasia": (6, 8, 1)})
    app.key("Ctrl+,")
    app.click("Light")
    app.key("Escape")
    enter(app, {"Africasia": (1, 7, 1)})
    app.key("Ctrl+S")
    before = app.window.top.findChild(ScorekeeperView).result

    app.key("Ctrl+,")
    app.click("Français")
    app.key("Escape", "Ctrl+S")
    view = app.window.top.findChild(ScorekeeperView)
    assert view.result == before
    assert ranking(view) == [("eurasia", 1, 27), ("america", 2, 27), ("africasia", 3, 17)]
    assert view.result.ranking[1].seat.player == "Zoe"
    assert len(app.window.storage.library.results()) == 1


def test_unpaid_aggression_costs_its_boxes_and_the_arrows_move_a_marker(app):
    view = opened(app)
    paste(app, SHEET)
    put(app, "America", "aggression", 2)
    assert ranking(view) == [("eurasia", 1, 27), ("america", 2, 23)]
    app.key("Down")
    assert app.sees("outside its own eight?")
    app.tab_to("Eurasia: Reputation", Number)
    app.key("Up", "Up")
    assert ranking(view) == [("eurasia", 1, 31), ("america", 2, 27)]


def test_a_tie_at_the_top_of_the_military_track_asks_for_the_exact_count(app):
    view = opened(app)
    enter(app, {"America": (6, 13, 1), "Eurasia": (6, 13, 1)})
    enter(app, {"Africasia": (6, 4, 1), "Eastasia": (1, 4, 1)})
    assert app.sees("check its exact count")
    app.fill("Eurasia: Territories", 14)
    assert ranking(view)[0] == ("eurasia", 1, 35)


def test_a_change_after_saving_corrects_that_play_unless_it_is_called_another(app):
    def winners():
        games = sorted(app.window.storage.library.results(), key=lambda saved: saved.id)
        return [saved.glance.winners[0].id for saved in games]

    opened(app)
    paste(app, SHEET)
    app.key("Ctrl+S")
    put(app, "Eurasia", "reputation", 9)
    assert app.faults() == []
    app.click("Save the correction")
    assert winners() == ["eurasia"]
    put(app, "America", "reputation", 10)
    app.click("Save as another game")
    assert winners() == ["eurasia", "america"]
    paste(app, SHEET)
    app.click("Save to the library")
    assert winners() == ["eurasia", "america", "america"]


def test_the_result_says_what_unpaid_aggression_cost(app):
    opened(app)
    paste(app, SHEET)
    app.fill("America: Aggression", 2)
    assert app.sees("America still owed 2 for aggression: reputation 6 counts as 4.")
