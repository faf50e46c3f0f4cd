import pytest

from companion.games.defcon.components import Card
from companion.games.defcon.rules.odds import fewest_attackers
from companion.games.defcon.state import Fight
from tests.ui.defcon.positions import AMERICA, CONFLICT, EASTASIA, EURASIA, open_at
from tests.ui.defcon.tour import tour
from ui.games import screens
from ui.games.defcon.board.strip import Strip


def test_a_sheet_left_as_it_is_records_nothing(app):
    open_at(app, CONFLICT, track_forces=True)
    app.key("Ctrl+M", "Return")
    assert len(app.table.entries) == len(CONFLICT)
    assert app.sees("Land attack")


def test_what_does_not_add_up_is_listed_and_does_not_block(app):
    open_at(app, CONFLICT)
    app.key("Ctrl+M")
    app.fill("America, America colour", 9)
    app.choose("Eurasia’s capital: Held by", "Nobody")
    assert app.sees("add up to 9, not 8")
    assert app.sees("The capital of Eurasia is missing.")
    app.click("Apply")
    assert (app.state.held(AMERICA), app.state.capitals_of(EURASIA)) == (9, ())


def test_a_count_past_the_limit_is_refused_in_words(app):
    open_at(app, CONFLICT)
    app.key("Ctrl+M")
    app.fill("America: Nuclear missiles", 101)
    assert app.sees("America cannot be given 101: the app counts up to 100 of each thing.")
    app.key("Return")
    assert len(app.table.entries) == len(CONFLICT)
    app.fill("America: Nuclear missiles", 100)
    app.click("Apply")
    assert app.state.powers[AMERICA].nuclear_missiles == 100


def test_the_sheet_sets_turn_passes_sabotage_and_lasting_cards(app):
    open_at(app, CONFLICT)
    app.key("Ctrl+M")
    app.choose("Whose turn", "Eastasia")
    app.click("America: Passed, or done")
    app.click("Eurasia: Sabotaged by Eastasia")
    app.choose("Affects", "Eurasia")
    app.click("Add the card")
    app.click("Apply")
    state = app.state
    assert (state.turn, state.finished) == (EASTASIA, {AMERICA})
    assert state.powers[EASTASIA].sabotaged == (EURASIA,)
    assert state.copies(Card.BLESSING, EURASIA) == 1
    app.key("Ctrl+M")
    app.click("Remove Eurasia: Blessing")
    app.click("Apply")
    assert not app.state.effects


def test_names_and_the_level_change_in_mid_game(app):
    open_at(app, CONFLICT, track_forces=True)
    app.key("Ctrl+T")
    app.fill("America", "<b>Ada</b> & co")
    app.click("Scores only")
    app.click("Quick shop")
    app.key("Return")
    assert app.sees("America (<b>Ada</b> & co)")
    assert app.state.options.light
    app.key("2", "T")
    assert app.state.held(AMERICA) == 9
    assert not any(map(app.sees, ("Attackers", "Troops in barracks")))


@pytest.mark.parametrize(
    "look",
    [
        {"language": "fr", "theme": "light"},
        pytest.param({"size": (1920, 1080)}, marks=pytest.mark.long),
        pytest.param(
            {"size": (1920, 1080), "language": "fr", "text_size": 150}, marks=pytest.mark.long
        ),
        pytest.param({"language": "it"}, marks=pytest.mark.long),
    ],
    ids=["small-french", "large", "large-text", "small-italian"],
)
def test_nothing_is_clipped_or_unnamed(launch, look):
    app = launch(**look)
    for stop in tour(app):
        assert (stop, app.faults(), app.window.size().toTuple()) == (stop, [], app.size)


def test_the_odds_of_a_large_battle_follow_the_last_figures_typed(app, qtbot):
    app.window.pages.tool("defcon", screens("defcon").tools[0])
    app.settle()
    app.fill("Attackers", 100)
    app.fill("Defenders", 97)
    assert app.sees("Working out the odds…")
    assert not app.sees("Taken")
    app.fill("Defenders", 101)
    assert app.sees("Odds are worked out for 100 a side at most.")
    app.fill("Defenders", 40)
    qtbot.waitUntil(lambda: app.sees("Taken"), timeout=60_000)
    assert app.sees(f"{fewest_attackers(Fight(1, 40), 0.5)[90]} for 90%")


def test_the_arrows_walk_along_a_row_of_figures(app):
    open_at(app, CONFLICT, track_forces=True)
    app.click("Fight it here")
    app.tab_to("Defenders", Strip)
    strip = app.focus
    first = int(strip.accessibleDescription())
    app.key("Right", "Right", "Right", "Left")
    assert (app.focus, int(strip.accessibleDescription())) == (strip, first + 2)
