import json

import pytest

from companion import games
from companion.engine.errors import Impossible
from companion.engine.pictures import picture_names
from companion.engine.referee import Referee
from companion.engine.translation import languages, translator
from companion.phones.drawing import Drawing
from companion.phones.room import Room
from tests.conformance.suites import suite_of
from tests.phones.house import Handset, asynchronous, handsets, serving
from tests.phones.levels import table


@pytest.mark.parametrize("game_id", games.listings())
@asynchronous
async def test_a_phone_follows_any_game_to_its_result(game_id):
    played = suite_of(game_id).played(0)
    referee, moves = Referee(played.game, played.setup), [entry.move for entry in played.entries]
    referee.play(*moves[:-1])
    async with serving(referee) as house:
        phone = await house.join(referee.summary.seats[0].id, "fr")
        view = phone.view
        assert len(view["standings"]) == len(referee.summary.seats)
        assert view["moment"] == translator("fr")(referee.summary.moment)
        assert all(0 < len(standing["name"]) <= 12 for standing in view["standings"])
        assert view["log"]
        referee.play(moves[-1])
        assert (await phone.hear("view"))["result"]["ranking"][0]["place"] == 1


def test_in_one_more_barrel_a_players_money_changes_nothing_that_anybody_else_sees():
    played = suite_of("one-more-barrel").played(0)
    game, (owner, *others) = played.game, [seat.id for seat in played.summary.seats]
    worlds = [Referee(game, played.setup) for _ in range(2)]
    for referee, money in zip(worlds, (7111, 8777), strict=True):
        referee.play(game.read_move({"move": "correct_player", "player": owner, "money": money}))

    def views(guest):
        return [
            json.dumps({**Handset(Room(each), guest).look(tab="board"), "mark": None})
            for each in worlds
        ]

    assert "111" in views(owner)[0]
    compared = 0
    for entry in played.entries:
        if getattr(entry.move, "money", None) is not None and entry.move.move == "correct_player":
            continue
        try:
            for referee in worlds:
                referee.play(entry.move, overrule=True)
        except Impossible:
            break
        if game.result(worlds[0].state):
            break
        if len(worlds[0].entries) % 5 == 0:
            compared += 1
            for guest in (others[0], None):
                rich, richer = views(guest)
                assert rich == richer
    assert compared > 20


def test_nor_does_any_form_give_that_money_away_even_to_a_right_guess():
    game, setup = table("one-more-barrel")
    worlds = [Referee(game, setup) for _ in range(2)]
    for referee, money in zip(worlds, (7111, 8777), strict=True):
        referee.play(game.read_move({"move": "correct_player", "player": "orange", "money": money}))
    spies = [handsets(referee)["blue"] for referee in worlds]
    guess = {"player": "orange", "to": "orange", "fields": ["money"], "money": "7111"}
    offers = [offer["id"] for offer in spies[0].look(more=True)["offers"]]
    assert "correct_player" in offers
    for offer in offers:
        assert spies[0].form(offer, **guess) == spies[1].form(offer, **guess)
    assert spies[0].form("correct_player", **guess)["buttons"][0]["ready"]


def test_one_more_barrels_action_spaces_come_in_rows_and_none_opens_by_itself():
    played = suite_of("one-more-barrel").played(0)
    referee = Referee(played.game, played.setup)
    moves = (entry.move for entry in played.entries)
    while "action" not in {prompt.kind for prompt in played.game.prompts(referee.state)}:
        referee.play(next(moves))
    view = handsets(referee)[referee.state.to_act].look()
    rows = [offer["in_row"] for offer in view["offers"] if offer["in_row"]]
    assert ["Cash", "$2", "space 1"] in rows
    assert len({row for row, _, _ in rows}) == 6
    assert view["form"] is None


@pytest.mark.parametrize("game_id", games.listings())
def test_every_games_board_can_be_drawn_at_any_moment(game_id):
    played = suite_of(game_id).played(0)
    draw, seat = Drawing(translator("fr")), played.summary.seats[0].id
    for entry in [*played.entries[::7], played.entries[-1]]:
        panels = [draw.panel(each) for each in played.game.phone_board(entry.after, seat)]
        assert len({panel["title"] for panel in panels}) == len(panels) > 0
        for grid in filter(None, (panel["grid"] for panel in panels)):
            assert len({len(row) for row in grid if row}) == 1
            assert len(grid[-1]) <= 6
        for track in (track for panel in panels for track in panel["tracks"]):
            assert 0 <= track["current"] < len(track["cells"])


def test_twilight_struggles_board_gives_influence_and_what_each_region_would_score():
    game = games.load("twilight-struggle")
    board = Handset(Room(Referee(game, game.read_setup({}))), None).look(tab="board")["board"]
    asia = next(panel for panel in board if panel["title"] == "Asia")
    rows = [[cell["text"] for cell in row] for row in asia["grid"]]
    assert ["North Korea ★", "3", "·", "3"] in rows
    assert asia["summary"]["text"] == "USSR +1"


@pytest.mark.parametrize("language", languages())
def test_a_card_is_found_and_read_without_a_form_that_plays_it(language):
    game = games.load("defcon")
    room = Room(Referee(game, game.read_setup({"powers": ["eurasia", "america"]})))
    phone = Handset(room, None, language)
    first = phone.look(tab="rules", query="casus bel")["rules"]["found"][0]
    article = phone.look(tab="rules", topic=first["id"])["rules"]["article"]
    assert article["title"].lower() == "casus belli"
    assert article["sections"][0]["blocks"][0]["text"] == first["summary"] != ""
    assert "chapters" in phone.look(tab="rules", topic="no such topic")["rules"]


@pytest.mark.parametrize("game_id", games.listings())
@asynchronous
async def test_a_games_own_pictures_are_served_and_no_other_file(game_id):
    played = suite_of(game_id).played(0)
    async with serving(Referee(played.game, played.setup)) as house:
        for name in picture_names(played.game):
            response = await house.session.get(f"{house.origin}/pictures/light/{name}")
            assert (await response.text()).startswith("<svg")
        for path in (f"sepia/{name}", "dark/..%2Freference.en.md"):
            assert (await house.session.get(f"{house.origin}/pictures/{path}")).status == 404
