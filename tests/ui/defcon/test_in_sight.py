"""What the table needs next is in view and one click away, in a small window and a large one."""

from itertools import pairwise

import pytest
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from companion.engine.text import folded, say
from companion.engine.translation import languages
from companion.games.defcon.components import Card, Phase
from companion.games.defcon.game import GAME
from companion.games.defcon.moves import Done, LandBattle, Missile, Pass, Target
from companion.games.defcon.setup import Setup
from tests.games.defcon.evenings import evening
from tests.games.defcon.table import move
from tests.ui.defcon.positions import (
    AFRICASIA,
    AMERICA,
    CONFLICT,
    EASTASIA,
    EURASIA,
    INVESTMENT,
    last_move,
    open_at,
    tile,
)
from ui.games.defcon.board.powers import _SMALL, Holdings, PowerCard, Prospects
from ui.games.defcon.board.sheet import PowerSheet
from ui.shell.teaching.card_text import CardText
from ui.widgets import theme
from ui.widgets.labels import Elided
from ui.widgets.language import tr
from ui.widgets.markers import Marker

POWERS = (AMERICA, EURASIA, AFRICASIA, EASTASIA)
WAR = [
    *CONFLICT,
    *(
        Missile(power=power, kind="nuclear", target=Target(holder=POWERS[place - 1]))
        for place, power in enumerate(POWERS)
    ),
    *(Pass(power=power) for power in POWERS),
]


def whole(*widgets):
    return bool(widgets) and all(w.visibleRegion().boundingRect() == w.rect() for w in widgets)


def cards(app):
    return app.shown(QAbstractButton, app.board.cards)


def test_the_cards_stay_in_view_while_the_shop_is_filled_in(app):
    open_at(app, INVESTMENT, quick_shop=True)
    for power in POWERS:
        app.answer(f"{power}_nuclear_missile", 1)
    app.answer("america_aid", 1)
    assert whole(*cards(app))
    assert app.sees("that you need not enter")
    assert app.board.consensus.markers[0].reputation == (6, 7)


def test_the_cards_stay_in_view_between_rounds_when_everybody_pays(app):
    open_at(app, WAR, quick_shop=True)
    assert whole(*cards(app))
    assert app.sees("by this table, aggression to 0, and tension to DEFCON 4.")


def test_the_sheets_grow_with_the_window(app):
    open_at(app, INVESTMENT, quick_shop=True)
    app.window.resize(1920, 1080)
    app.settle()
    for _ in ("shop", "between rounds"):
        [sheet] = app.shown(PowerSheet)
        assert sheet.height() > 0.43 * app.board.panel.height()
        assert whole(*cards(app))
        assert app.faults() == []
        app.key("Return", "E")


def test_both_armies_are_in_view_under_two_rows_of_chips(app):
    open_at(app, WAR[: len(CONFLICT) + 1], quick_shop=True)
    tile(app, AFRICASIA, 1)
    app.click("Fight it here")
    assert whole(*(app.board.panel.control(side) for side in ("attackers", "defenders")))


def test_airborne_troops_limit_the_attackers_asked_above_them(app):
    open_at(app, CONFLICT, track_forces=True)
    app.key("2", "B")
    assert app.board.panel.control("attackers").question.answer == 5
    app.key("A", "Return")
    assert last_move(app).attackers == 3


def test_the_die_is_described_in_one_click_without_scrolling(app):
    battle = LandBattle(power=AMERICA, target=Target(holder=EURASIA), attackers=4, defenders=3)
    open_at(app, [*CONFLICT, battle], quick_shop=True)
    assert whole(app.board.panel.control("hit_faces"))
    app.answer("hit_faces", 2)
    app.click("Roll for both")
    assert app.state.hit_faces == 2


def test_a_missile_says_that_the_next_click_launches_it(app):
    open_at(app, CONFLICT, quick_shop=True)
    app.key("M")
    assert app.sees("A click on the territory launches it at once.")


def test_with_no_troops_enter_starts_no_battle_at_sea(app):
    open_at(app, [*INVESTMENT, *(Done(power=power) for power in POWERS)], track_forces=True)
    assert app.state.phase is Phase.CONFLICT
    assert app.sees("Naval")
    app.key("Return")
    assert last_move(app) == Pass(power=AMERICA)


def test_treason_asks_nothing_where_no_troop_is_counted(app):
    open_at(app, CONFLICT, quick_shop=True)
    app.click(Card.TREASON.label)
    assert last_move(app).card is Card.TREASON


def test_the_presidency_proposes_whoever_is_put_first_and_waits(app):
    open_at(app, CONFLICT, quick_shop=True)
    app.click(Card.SECURITY_COUNCIL.label)
    for power in (EASTASIA, EURASIA, AMERICA):
        app.answer("order", power)
    assert len(app.table.entries) == len(CONFLICT)
    app.key("Return")
    assert last_move(app).power is EASTASIA
    assert app.state.order == (EASTASIA, EURASIA, AMERICA, AFRICASIA)


def test_the_television_lists_every_marker_of_a_round_s_end(app):
    open_at(app, WAR, quick_shop=True)
    app.key("Return")
    app.window.playing.show_scoreboard()
    lines = app.window.playing.scoreboard.lines_to_move(1520)
    assert len(lines) > 1
    assert "".join(lines).count("aggression 3 → 0") == 4
    assert "Tension: DEFCON 5 → 4" in lines[-1]
    assert app.window.playing.scoreboard.lines_to_move(800)[-1].endswith("more lines.")


def test_a_strike_s_markers_stay_listed_once_the_capital_has_been_placed(app):
    capital = Target(holder=EURASIA, capitals=(EURASIA,))
    open_at(app, [*CONFLICT, Missile(power=AMERICA, kind="nuclear", target=capital)])
    tile(app, EURASIA, 4)
    assert last_move(app).move == "place_capital"
    assert app.sees("Move on the board\nClear that territory")
    app.key("P")
    assert not app.sees("Move on the board")


def test_a_long_plan_to_win_takes_a_second_line(launch):
    app = launch(language="fr")
    figures = {EURASIA: {"reputation": 7}, AFRICASIA: {"reputation": 7}}
    last_round = {"move": "correction", "round": 5, "phase": "conflict", "powers": figures}
    open_at(app, [*CONFLICT, GAME.read_move(last_round)], quick_shop=True)
    long, short, *_ = app.shown(Prospects)
    assert "de l’Eurasie et un sabotage contre l’Africasie." in long.accessibleName()
    line = QFontMetrics(theme.font(_SMALL)).height()  # it differs from system to system
    assert short.height() < 2 * line <= long.height()
    assert app.faults() == []


def test_a_card_clicked_under_the_fold_opens_its_form_at_the_top(launch):
    app = launch(language="fr")
    open_at(app, CONFLICT, track_forces=True)
    tile(app, EURASIA, 5)
    app.click(Card.ULTIMATUM.label, within=app.board.cards)
    assert app.board.panel.findChild(QScrollArea).verticalScrollBar().value() == 0


def test_the_search_for_a_card_lists_them_in_the_readers_alphabetical_order(launch):
    app = launch(language="it")
    open_at(app, CONFLICT)
    app.key("C")
    names = [tr(item.text) for item in app.board.panel.control("card").items() if item.enabled]
    assert len(names) > 10
    assert names == sorted(names, key=folded)


def test_the_final_table_shows_every_place(app):
    app.start(GAME, *evening(4))
    app.click("Final table")
    [ranking] = [area for area in app.shown(QScrollArea, app.board) if area.findChild(Marker)]
    assert ranking.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("language", languages())
def test_a_long_lead_is_shortened_before_the_leader_s_name_is(launch, language):
    app = launch(language=language)
    ahead = {
        "powers": {AFRICASIA: {"reputation": 10}},
        "capitals": {AMERICA: {"holder": AFRICASIA}},
    }
    setup = Setup(powers=POWERS, players={AFRICASIA: "Cleopatra"})
    app.start(GAME, setup, [*CONFLICT, move("correction", turn=AFRICASIA, **ahead)])
    name = app.shown(PowerCard)[2].findChild(Elided)
    assert name.sizeHint().width() <= name.width()
    assert app.sees("+11")
    app.window.resize(1920, 700)
    app.settle()
    assert app.sees(say("Leads by {n}", n=11))


def test_the_guide_comes_back_with_its_heading_in_view(app):
    open_at(app, CONFLICT)
    app.key("F2")
    app.window.grab()  # which lays hidden widgets out, with no room
    app.key("P", "F2")
    assert app.sees("Eurasia acts or passes")
    assert app.find("Guide", CardText).verticalScrollBar().value() == 0


def test_the_row_of_cards_opens_by_saying_that_a_click_plays_one(app):
    open_at(app, INVESTMENT)
    app.key("Return")
    rack = app.board.cards
    [caption] = app.shown(QLabel, rack)
    first = min(app.shown(QAbstractButton, rack), key=lambda chip: (chip.y(), chip.x()))
    assert caption.text() == "Play"
    assert caption.y() == first.y()
    assert caption.geometry().right() < first.x()


def test_no_count_of_two_digits_touches_the_next_piece(app, monkeypatch):
    many = dict.fromkeys(("conventional_missiles", "nuclear_missiles", "barracks", "board"), 24)
    open_at(app, [*CONFLICT, move("correction", powers={AMERICA: many})], track_forces=True)
    holdings, drawn = app.shown(Holdings)[0], []

    def stamp(painter, area, paint, icon, count, zoom, focused):
        figure = QFontMetrics(theme.font(12 * zoom, bold=True)).horizontalAdvance(str(count))
        drawn.append((area.left(), area.left() + 2 * theme.px(6 * zoom) + theme.px(3) + figure))

    monkeypatch.setattr("ui.games.defcon.board.powers.stamp", stamp)
    holdings.grab()
    gaps = [start - end for (_, end), (start, _) in pairwise(drawn)]
    assert len(gaps) == 8
    assert min(gaps) >= 2
