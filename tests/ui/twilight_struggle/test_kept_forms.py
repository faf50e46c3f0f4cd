"""A form serves one question after another, and carries no answer over."""

from companion.games.twilight_struggle import moves
from tests.ui.twilight_struggle.playing import begin, enter, event, tile
from ui.games.twilight_struggle.forms import shelf
from ui.games.twilight_struggle.forms.dice import AttackForm

OPS = moves.Play(side="ussr", card="comecon", use="ops")


def last(app):
    return app.table.entries[-1].move


def test_picks_and_typing_are_forgotten_at_an_undo(app):
    begin(app, OPS)
    app.click(tile(app, "poland"))
    app.type("fin")
    app.click("Undo")
    app.click("Redo")
    assert (app.focus.text(), tile(app, "poland").face.ussr_change) == ("", 0)
    enter(app, moves.Place(side="ussr", countries=["finland"] * 3))


def test_a_target_and_half_a_roll_are_forgotten_at_an_undo(app):
    begin(app, OPS)
    app.click("Realign")
    app.click(tile(app, "iran"))
    app.key("6")
    app.click("Undo")
    app.click("Redo")
    assert not app.find_all("Roll for me")
    app.click(tile(app, "japan"))
    app.key("1", "2")
    assert last(app) == moves.Realign(side="ussr", country="japan", dice=(1, 2))


def test_the_second_headline_is_neither_chosen_nor_done_by_hand_like_the_first(app):
    begin(app, round=0)
    app.click("Event done on the board")
    app.pick("fidel")
    app.key("Return")
    assert last(app) == moves.Headline(side="ussr", card="fidel", by_hand=True)
    enter(app, moves.Headline(side="us", card="containment"))


def test_the_next_side_starts_from_the_list_of_cards(app):
    begin(app)
    app.pick("fidel")
    app.click("Event done on the board")
    app.key("E")
    assert (app.focus.text(), app.find_all("Another card")) == ("", [])
    enter(app, event("containment", "us"))


def test_named_cards_are_forgotten_at_an_undo(app):
    begin(app, event("ask_not", "us"), turn=4, phasing="us")
    app.pick("fidel")
    app.click("Undo")
    app.click("Redo")
    enter(app, moves.NameCards(side="us", cards=["nasser"]))


def test_forms_built_ahead_take_neither_room_nor_keys(app, qtbot, monkeypatch):
    monkeypatch.setattr(shelf, "PAUSE_MS", 0)
    begin(app)
    before, focus = app.shown(within=app.board), app.focus
    qtbot.waitUntil(lambda: app.board.findChild(AttackForm) is not None)
    assert (app.shown(within=app.board), app.focus) == (before, focus)
    enter(app, OPS)
    enter(app, moves.Coup(side="ussr", country="iran", die=4))
