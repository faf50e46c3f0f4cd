from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QLineF, QRectF

from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.map import AREAS, COUNTRIES, LINKS
from companion.games.twilight_struggle.rules.scoring import SCORED
from tests.ui.twilight_struggle.positions import begin, tile
from ui.games.twilight_struggle.board.world.chart import ASIA, SPOTS
from ui.games.twilight_struggle.board.world.finder import matching
from ui.games.twilight_struggle.board.world.ground import View
from ui.games.twilight_struggle.board.world.map import next_to
from ui.games.twilight_struggle.board.world.tile import Tile

WORLD = View.showing(None, QRectF(0, 0, 700, 450))


def test_every_country_has_a_place_of_its_own():
    assert set(SPOTS) == set(COUNTRIES)
    assert not [
        pair for pair in combinations(SPOTS, 2) if WORLD.box(pair[0]).intersects(WORLD.box(pair[1]))
    ]


@pytest.mark.parametrize("area", [None, "asia"])
def test_no_link_passes_under_a_third_country(area):
    view = View.showing(area, WORLD.frame)
    boxes = {c: QRectF(view.box(c)).adjusted(1, 1, -1, -1) for c in view.chart.spots}
    for ends in (ends for ends in LINKS if {*ends} <= {*boxes}):
        points = [view.link(*ends).pointAtPercent(n / 20) for n in range(21)]
        under = {c for c, box in boxes.items() if c not in ends and any(map(box.contains, points))}
        assert not under, ends


def test_asias_own_chart_has_every_neighbour_of_its_countries():
    assert set(ASIA.spots) == {n for c in AREAS["asia"] for n in COUNTRIES[c].neighbours}


def test_only_two_pairs_of_links_cross():
    def pieces(ends):
        path = WORLD.link(*ends)
        return [QLineF(*pair) for pair in pairwise(path.pointAtPercent(n / 7) for n in range(8))]

    lines = {ends: pieces(ends) for ends in LINKS}
    near = {ends: WORLD.link(*ends).boundingRect().adjusted(-1, -1, 1, 1) for ends in LINKS}
    crossing = QLineF.IntersectionType.BoundedIntersection
    crossed = [
        {*one, *other}
        for one, other in combinations(LINKS, 2)
        if not {*one} & {*other}
        and near[one].intersects(near[other])
        and any(a.intersects(b)[0] == crossing for a in lines[one] for b in lines[other])
    ]
    assert crossed == [
        {"france", "algeria", "spain_portugal", "italy"},
        {"lebanon", "jordan", "syria", "israel"},
    ]


def test_the_arrow_keys_reach_every_country():
    reached, last = set(), {"canada"}
    while last:
        reached |= last
        last = {
            next_to(c, *way) for c in last for way in ((1, 0), (-1, 0), (0, 1), (0, -1))
        } - reached
    assert reached == set(COUNTRIES)


@pytest.mark.parametrize(
    ("typed", "country"),
    [
        ("uk", "united_kingdom"),
        ("EGYPTE", "egypt"),
        ("giapp", "japan"),
        ("rda", "east_germany"),
        ("portu", "spain_portugal"),
    ],
)
def test_a_country_is_found_by_the_start_of_any_of_its_names(typed, country):
    assert matching(typed)[0] == country


def test_every_country_that_starts_so_is_a_match():
    assert matching("ira") == ["iran", "iraq"]
    assert matching("atlantis") == []


def test_each_zoom_shows_its_whole_region_larger(app):
    begin(app)
    small = tile(app, "iran").size()
    for number, area in enumerate(SCORED, 1):
        app.key(f"Ctrl+{number}")
        assert {each.country.id for each in app.shown(Tile)} >= set(AREAS[area])
        large = tile(app, AREAS[area][0]).size()
        assert large.width() > 1.3 * small.width()
        assert large.height() > 1.2 * small.height()
        assert app.faults() == []
    app.click("Europe: ")
    assert app.sees("USSR: Presence 3 + 2 battlegrounds = 5")
    app.click("Europe: ")
    assert len(app.shown(Tile)) == 84


def test_the_map_is_played_by_keyboard_and_the_scores_follow_the_picks(app):
    begin(app, moves.Play(side="ussr", card="comecon", use="ops"))
    app.key("F5")
    assert isinstance(app.focus, Tile)
    app.type("irz")
    app.key("Escape")
    app.board.atlas.map.go_to("syria")
    app.key("Right", "Space", "Space")
    assert app.focus.accessibleDescription().startswith("US 0, USSR 3 · USSR control · stability 3")
    assert app.sees("Middle East: USSR +4")
    assert app.sees("Final scoring now: USSR +")
    app.key("Delete")
    assert app.sees("Middle East: 0 VP")
    app.key("Return")
    assert app.state.influence["iraq"] == (0, 2)


def test_tab_goes_round_the_whole_screen_with_one_stop_on_the_map(app):
    begin(app)
    first, stops = app.focus, []
    while len(stops) < 60 and first not in stops:
        app.key("Tab")
        stops.append(app.focus)
    names = [stop.accessibleName() for stop in stops]
    assert {"Menu", "DEFCON: 5", "Canada", "Africa: 0 VP", "Log"} <= set(names)
    assert sum(isinstance(stop, Tile) for stop in stops) == 1


def test_a_country_is_repainted_when_it_changes_or_takes_the_keyboard(app):
    def on_screen():
        angola = tile(app, "angola")
        corner = angola.mapTo(app.window, angola.rect().topLeft())
        # Unlike the widget's own grab, the screen's paints nothing afresh.
        whole = app.window.screen().grabWindow(app.window.winId()).toImage()
        return whole.copy(angola.rect().translated(corner))

    begin(app)
    empty = on_screen()
    app.table.play(moves.Correct(influence={"angola": (0, 2)}))
    app.settle()
    held = on_screen()
    app.board.atlas.map.go_to("angola")
    app.settle()
    assert empty != held != on_screen()
    app.click("Undo")
    app.key("F5")
    assert on_screen() == empty
