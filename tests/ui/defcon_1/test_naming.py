"""Naming an area in the middle of a move, by keyboard."""

from companion.games.defcon_1.decisions.areas import OTHER
from tests.games.defcon_1.table import AA, BOX, MAP, WP, Table
from tests.ui.defcon_1.positions import sit


def at_a_coup(app):
    sit(app, Table("coups", bloc=WP, box=MAP))
    app.key("C")
    return app.board.panel


def test_the_name_of_another_area_takes_the_keyboard(app):
    panel, played = at_a_coup(app), len(app.table.entries)
    app.click_at(*panel.devices["areas"].spot(OTHER))
    app.type("South Europa")
    assert panel.control("area.name").question.answer == "South Europa"
    assert len(app.table.entries) == played


def test_a_name_that_finds_no_area_becomes_the_new_areas(app):
    panel = at_a_coup(app)
    panel.control("area").entry.setFocus()
    app.pick("Quirinia")
    assert panel.control("area.name").question.answer == "Quirinia"


def test_tab_goes_on_down_the_form_after_each_answer(app):
    panel = at_a_coup(app)
    panel.control("area").entry.setFocus()
    app.pick("Quirinia")
    app.key("Tab", "Space")
    assert panel.control("area.holder").question.answer is not None
    assert panel.control("area.holder").isAncestorOf(app.focus)


def test_enter_goes_to_what_is_still_to_be_read_off_the_box(app):
    sit(app, Table("naval", bloc=WP, defcon=2, box=BOX.model_copy(update={"levels": {}})))
    app.key("L")
    app.fill("Name of the area", "Quirinia")
    for question in ("area.holder", "area.colour"):
        app.answer(question, AA)
    app.key("Return")
    assert app.focus.accessibleName() == "Length of DEFCON 2"


def test_the_first_tab_goes_to_the_area_and_down_offers_a_new_one_beside_a_match(app):
    panel, known = at_a_coup(app), next(iter(MAP.areas))
    app.key("Tab")
    app.type(known[:-1])
    for _ in MAP.areas:
        if panel.control("area").match != OTHER:
            app.key("Down")
    app.key("Return")
    assert panel.control("area.name").question.answer == known[:-1].strip()


def test_the_areas_of_an_objective_are_typed_one_after_another(app):
    panel, names = at_a_coup(app), list(MAP.areas)[:2]
    app.key("V")
    panel.control("named").entry.setFocus()
    for name in names:
        app.pick(name)
    assert [each.id for each in panel.control("named").question.chosen] == [f"@{n}" for n in names]
