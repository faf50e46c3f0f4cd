"""What the rulebook states holds without being typed in."""

import pytest

from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.box import Box, Cost, Program, Stock, box_of
from companion.games.defcon_1.rules import facts
from tests.games.defcon_1.table import AA, BOX, FR, NAM, PRC, WP, Table

PRICES_ONLY = BOX.model_copy(
    update={
        "costs": {key: Cost(first=cost.first) for key, cost in BOX.costs.items()},
        "space": {number: Program() for number in BOX.space},
    }
)


@pytest.mark.parametrize(
    ("bloc", "technology", "objection"),
    [
        (FR, "a_bomb", "technology"),
        (FR, "h_bomb", "technology"),
        (NAM, "biohazard", "technology"),
        (WP, "tsar_bomba", "no_tile"),
    ],
)
def test_the_books_prerequisites_hold_when_only_prices_are_entered(bloc, technology, objection):
    develop = m.Develop(bloc=bloc, technology=technology)
    assert Table("research", bloc, box=PRICES_ONLY).objections(develop) == [objection]
    late = Table("research", bloc, box=BOX.model_copy(update={"costs": {}}))
    late.play(m.BoxFacts(box=Box(costs={f"{bloc}.{technology}": Cost(first=1)})))
    assert late.objections(develop) == [objection]


def test_the_owners_prerequisite_stands_beside_the_books():
    box = Box(costs={"france.a_bomb": Cost(first=1, requires="icbm")}).with_the_book()
    assert box.cost(FR, "a_bomb") == Cost(first=1, requires="icbm", also_requires="civil_nuclear")


@pytest.mark.parametrize(("rules", "pact"), [(1, 5), (2, 6)])
def test_the_first_space_box_is_the_pacts(rules, pact):
    table = Table(box=PRICES_ONLY, rules=rules)
    table.play(m.Develop(bloc=AA, technology="icbm"), m.SpaceRace(bloc=AA))
    assert (table.count(AA, "influence"), table.count(WP, "influence")) == (6, pact)


def test_a_corrected_space_marker_hands_out_the_books_tiles():
    table = Table(box=BOX.model_copy(update={"space": {}}))
    table.play(m.CorrectTable(space=2))
    assert (table.state.blocs[AA].tiles, table.state.blocs[WP].tiles) == ({"nasa"}, set())


def test_the_alliances_opening_research_is_not_asked():
    box = box_of({f"opening.{AA}.{each}": 1 for each in ("influence", "oil", "uranium")})
    assert box.opening[AA] == Stock(influence=1, research=5, oil=1, uranium=1)


def test_the_non_aligned_uranium_income_is_not_guessed_from_their_opening_stock():
    assert [fact.guess for fact in facts.figures(BOX, "income.non_aligned")] == [
        5,
        5,
        5,
        None,
        None,
    ]


@pytest.mark.parametrize(
    "box",
    [
        Box(costs={"china.icbm": Cost(first=0, second=1)}),
        Box(space={"5": Program(owner=PRC, technology="nasa")}),
    ],
)
def test_a_fact_that_no_board_can_show_draws_an_objection(box):
    assert Table().objections(m.BoxFacts(box=box)) == ["no_such_board"]


@pytest.mark.parametrize("technology", ["rdp", "foreign_legion"])
def test_special_units_are_not_said_to_be_upgraded(technology):
    assert "upgrade" not in Table().state.tree(FR)[technology].effect.message
