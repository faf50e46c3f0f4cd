import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.components import Stage
from companion.games.one_more_barrel.game import GAME
from companion.games.one_more_barrel.setup import Setup
from tests.games.one_more_barrel.table import ADA, BEN, CY, DI, FULL_BOX, NAMES
from tests.ui.one_more_barrel.positions import CROWDED, held, idle, open_at
from ui.games.one_more_barrel.board.last_roll import LastRoll


def on_the_map(app, name):
    app.click_at(*app.board.situation.map.spot(name))


def test_money_is_covered_until_asked_for_and_covered_again(app):
    open_at(app, m.CorrectPlayer(player=ADA, money=137))
    assert "137" not in app.text()
    app.key("Ctrl+1")
    assert "$137" in app.text()
    app.key("Esc")
    assert "137" not in app.text()


def test_a_space_is_one_click_and_a_taken_one_must_be_overruled(app):
    open_at(app)
    app.click("Cash, space 1")
    app.click("Cash, space 1")
    assert app.sees("Ada has already taken that space.")
    app.key("Return")
    app.click("Overrule")
    assert app.state.taken == {("cash", 1): BEN}


def test_a_click_on_the_map_buys_and_moves_and_the_next_action_halts(app):
    open_at(app)
    app.key("B")
    app.answer("troops", 2)
    on_the_map(app, "Basra")
    app.key("1", "T")
    assert app.state.regions["Basra"].troops == ((ADA, 5),)
    assert [entry.move.move for entry in app.table.entries[-3:]] == ["reinforce", "halt", "tax"]
    assert app.table.facts.get("next.Basra|border") == 1


def test_a_new_region_is_remembered_and_undo_forgets_it(app):
    open_at(app)
    app.key("B")
    app.click("New region…")
    for typed in ("Hills", 2, 3):
        app.type(typed)
        app.key("Return")
    assert app.state.regions["Hills"].local_army == 2
    assert app.table.facts.get("logistics.Hills") == 3
    app.key("Ctrl+Z")
    assert app.table.facts.all() == {}


def test_a_name_that_no_region_has_starts_a_new_one(app):
    open_at(app)
    app.key("B")
    app.board.panel.control("to").entry.setFocus()
    for typed in ("Hills", 2, 3):
        app.type(typed)
        app.key("Return")
    assert app.state.regions["Hills"].local_army == 2


def test_a_search_is_forgotten_once_the_map_has_answered(app):
    open_at(app, held("Basra", ADA, 1), m.Buy(player=ADA, column=1))
    search = app.board.panel.control("to").entry
    search.setFocus()
    app.type("Hills")
    on_the_map(app, "Basra")
    assert app.state.regions["Basra"].army > 1
    assert app.board.panel.control("to").entry.text() == ""


def test_the_enter_that_ends_a_spaces_figures_does_not_skip_the_purchase(app):
    open_at(app, facts={})
    app.key("B")
    for typed in (10, 3):
        app.type(typed)
        app.key("Return")
    assert app.state.taken == {}
    app.answer("troops", 2)
    app.key("Return")
    assert (app.state.troops(ADA), app.state.box["moves.1"]) == (5, 3)


def test_dice_are_not_called_survivors_while_the_battle_table_is_unknown(app):
    facts = {key: value for key, value in FULL_BOX.items() if not key.startswith("battle.")}
    open_at(
        app, m.CorrectRegion(region="East", troops={ADA: 4}, local_army=2), *idle(), facts=facts
    )
    assert app.sees("The black die and the white")
    assert "locals left" not in app.text()


def test_a_step_leaves_no_figure_marked_where_the_keyboard_is_not(app):
    open_at(app, m.Lighten())
    app.click("More: Media · Ada")
    number = app.board.panel.control(f"media.{ADA}.0").entry
    assert (number.value(), number.lineEdit().selectedText()) == (1, "")


@pytest.mark.parametrize("keys", [("6", "1"), ("Return",)])
def test_a_battle_shows_its_odds_and_takes_real_dice_or_rolls(app, monkeypatch, keys):
    monkeypatch.setattr("companion.engine.dice.roll", lambda count: (6, 1))
    open_at(app, m.CorrectRegion(region="East", troops={ADA: 4}, local_army=2), *idle())
    assert app.sees("Region taken 83%")
    app.key(*keys)
    assert app.state.regions["East"].holder is ADA


def test_the_checks_are_one_input_and_one_undo(app):
    open_at(app, held("North", ADA, 1), *idle())
    app.key("Return")
    assert (app.state.turn, app.state.price_space) == (2, 1)
    app.key("Ctrl+Z")
    assert (app.state.turn, app.state.stage) == (1, Stage.PACIFISM)


def test_tab_then_enter_keeps_the_price_that_was_typed(app):
    open_at(app, *idle(), facts={"market.4.0": 1})
    app.type("1.50")
    app.key("Tab", "Return")
    assert app.state.box["price.1"] == "1.5"


def test_a_track_is_copied_in_one_row(app):
    open_at(app, facts={})
    app.key("Ctrl+B")
    app.find("Oil price, 1 up from the first space", QLineEdit).setFocus()
    app.type("1 1.50 2 End")
    app.key("Return")
    assert app.state.box == {"price.1": 1, "price.2": "1.5", "price.3": 2, "price.4": "none"}
    assert app.table.facts.all() == app.state.box
    assert app.faults() == []


def test_matching_the_board_corrects_only_what_was_changed(app):
    open_at(app, held("North", ADA, 1))
    app.key("Ctrl+M")
    app.fill("Next door · North", "east, Basra")
    app.fill("Developments this turn · Contracts · Ben", 1)
    app.click("Correct the table")
    assert [entry.move for entry in app.table.entries[5:]] == [
        m.CorrectRegion(region="North", neighbours=["East", "Basra"]),
        m.CorrectPlayer(player=BEN, developed=["contract"]),
    ]


def test_tracking_is_lowered_in_mid_game_and_the_sheet_starts_from_the_table(app):
    open_at(app, held("North", ADA, 2), m.Tax(player=ADA))
    app.key("Ctrl+K")
    app.pick("Lower tracking")
    app.key("Return", "Return")
    assert (app.state.light, app.state.turn, app.state.players[ADA].pacifism) == (True, 2, 3)
    assert app.faults() == []


def test_a_light_game_ends_on_its_accounts_and_charts_no_money_that_it_never_knew(app):
    owned = {colour: m.Wealth(cash=n) for n, colour in enumerate((ADA, BEN, CY, DI), 20)}
    open_at(app, m.Lighten(), m.Checks(), m.FinalCount(players=owned))
    assert app.sees("Victory for Di")
    assert not app.sees("Scores by turn")
    assert "falls from" not in app.text()
    assert app.faults() == []


def test_a_battles_losses_add_to_what_the_sheet_was_already_told(app):
    open_at(app, m.Lighten(), facts={"market.4.0": 0})
    app.fill("Troops · Ada", 4)
    app.click("More: Pacifism · Ada")
    app.click("Battle")
    app.answer("player", ADA)
    app.answer("lost", 1)
    app.click("End the turn")
    assert (app.state.troops(ADA), app.state.players[ADA].pacifism) == (3, 2)


@pytest.mark.parametrize("counted", [0, 1])
def test_losses_come_off_troops_that_no_earlier_sheet_had_counted(app, counted):
    setup = Setup(
        order=(ADA, BEN, CY), players=NAMES, box_facts={"market.3.0": 0}, tracking="light"
    )
    app.start(GAME, setup, [m.CorrectPlayer(player=ADA, border_troops=1)] * counted)
    app.fill("Troops · Ada", 6)
    for lost in (2, 1):
        app.click("Battle")
        app.answer("player", ADA)
        app.answer("lost", lost)
    app.click("End the turn")
    assert (app.state.troops(ADA), app.state.players[ADA].pacifism) == (3, 3)


def spots(app, *asked):
    """Where each question's last chip stands in the window."""
    controls = [app.board.panel.control(id) for id in asked]
    chips = [app.shown(QAbstractButton, control)[-1] for control in controls]
    return [chip.mapTo(app.window, chip.rect().topLeft()) for chip in chips]


def test_the_opening_purchase_stays_put_from_one_player_to_the_next(app):
    app.start(GAME, Setup(order=tuple(NAMES), players=NAMES))
    first = spots(app, "troops", "logistics")
    for _ in NAMES:
        assert spots(app, "troops", "logistics") == first
        app.answer("troops", 3)
        assert spots(app, "troops", "logistics") == first
        app.answer("logistics", 2)
    assert app.state.stage is Stage.ACTIONS


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_a_purchase_stays_put_when_its_advice_appears(launch, language):
    app = launch(language=language)
    open_at(app)
    app.key("B")
    before = spots(app, "way", "troops", "logistics", "steps")
    app.answer("troops", 2)
    assert app.board.panel.answering.filled.preview.advice
    assert spots(app, "way", "troops", "logistics", "steps") == before


def test_a_purchase_is_amended_from_what_was_bought(app):
    open_at(app)
    app.key("B")
    app.answer("troops", 2)
    app.key("Return")
    played = len(app.table.entries)
    app.amend("Ada buys 2 troop units")
    assert app.board.panel.control("troops").question.answer == 2
    app.answer("troops", 4)
    app.key("Return")
    assert (app.state.troops(ADA), app.state.players[ADA].money) == (7, 1)
    assert len(app.table.entries) == played


def test_last_turns_battle_is_amended_by_typing_the_right_dice(app):
    front = m.CorrectRegion(region="East", troops={ADA: 4}, local_army=2)
    open_at(app, front, *idle(), m.Battle(region="East", player_die=6, local_die=1))
    app.key("Return")
    app.amend("Battle in East")
    app.key("2", "3", "Return")
    (battle,) = (entry.move for entry in app.table.entries if entry.move.move == "battle")
    assert (app.state.turn, battle.player_die, battle.local_die) == (2, 2, 3)


def test_last_turns_sheet_is_amended_from_its_figures(app):
    read = m.Reading(troops=6, media=2, pacifism=5)
    open_at(app, m.Lighten(), m.Checks(players={ADA: read}, sellers=1))
    app.amend("The checks of turn 1")
    assert app.board.panel.control("sellers").question.answer == "1"
    app.fill("Troops · Ada", 5)
    app.key("Return")
    assert (app.state.turn, app.state.players[ADA].pacifism) == (2, 6)


@pytest.mark.parametrize("language", ["en", "fr", pytest.param("it", marks=pytest.mark.long)])
def test_a_crowded_turn_fits_a_small_window(launch, language):
    app = launch(language=language)
    open_at(app, *CROWDED, players=5)
    for keys in ((), ("B",), ("Esc", "D"), ("Esc", "E"), ("Esc", "Ctrl+M")):
        app.key(*keys)
        assert app.faults() == []
    app.start(
        GAME,
        Setup(order=(ADA, BEN, CY, DI), players=NAMES, box_facts=FULL_BOX, tracking="light"),
        [m.CorrectTable(turn=9)],
    )
    for keys in ((), ("F",), ("Esc", "B")):
        app.key(*keys)
        assert app.faults() == []


def test_the_last_roll_makes_way_for_the_next_players_purchase(app):
    attack = m.March(player=ADA, origin="border", destination="West", troops=3)
    open_at(app, m.Buy(player=ADA, column=1), attack, m.Reinforce(region="West", die=4))
    assert app.shown(LastRoll)
    app.click("Purchases and moves, space 2")
    assert not app.shown(LastRoll)
    assert app.sees("Then move to")


def test_no_fine_is_not_called_a_fine_of_nothing(app):
    open_at(app)
    assert app.sees("Heading for pacifism 0: no fine.")


def test_an_empty_form_of_developments_says_why(app):
    open_at(app)
    app.click("Developments, space 1")
    assert app.sees("There is nothing to develop without a region.")


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_a_split_purchase_shows_each_place_whole(launch, language):
    app = launch(language=language)
    open_at(app, *CROWDED, players=5)
    app.key("B")
    app.answer("way", "several")
    for place in ("Basra", "border"):
        on_the_map(app, place)
    assert [app.board.panel.control(id).question.answer for id in ("to0", "to1")] == [
        "Basra",
        "border",
    ]
    assert app.faults() == []


def test_a_light_game_that_was_stopped_offers_its_final_count(app):
    app.start(GAME, Setup(order=(ADA, BEN, CY), players=NAMES, tracking="light"), [m.EndGame()])
    app.click("Final table")
    app.click("Final count", within=app.board.panel.offers)
    assert app.sees("Enter what each player owns.")
