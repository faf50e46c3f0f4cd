import json

import pytest

from companion import games
from companion.engine.errors import Impossible
from companion.engine.referee import Referee
from companion.engine.translation import translator
from companion.phones.room import Room
from tests.conformance.suites import suite_of
from tests.phones.house import Handset, asynchronous, serving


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
