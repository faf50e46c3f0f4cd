import pytest

from companion import games
from companion.engine.errors import Impossible, Unreadable
from companion.exchange.records import read_record
from companion.exchange.transfer import export_game
from companion.saves import roster
from companion.saves.glance import read_glance, write_glance
from companion.saves.record import Record
from tests.conformance.suites import suite_of
from tests.saves.playing import finish


def names(library):
    return roster.roster(library.listing())


def test_the_roster_is_everybody_named_under_their_usual_spelling(library):
    finish(library, 3, 1, {"hare": "Zoé", "tortoise": "ada"})
    finish(library, 3, 1, {"hare": "Ada"})
    finish(library, 3, 1, {"hare": "Ada"})
    finish(library, 3, 1, {"hare": "Pupil"}, tutorial=True)
    assert names(library) == ["Ada", "Zoé"]


@pytest.mark.parametrize("game_id", list(games.listings()))
def test_a_renamed_player_is_renamed_in_the_game_its_result_and_back(library, game_id):
    played = suite_of(game_id).played(0)
    game, seats = played.game, [seat.id for seat in played.summary.seats]
    players = {seat: f"Zoé {n}" for n, seat in enumerate(seats)}
    setup = game.read_setup(played.setup.model_dump(mode="json") | {"players": players})
    moves = [entry.played for entry in played.entries]
    id, _ = library.add_record(Record(game, setup, moves))
    before, exported = library.game(id).summary, export_game(library, id).content
    old = next(seat.player for seat in (*before.result.winners, *before.seats) if seat.player)

    roster.rename(library.keeper.database, old.upper(), "Bea")
    assert "Bea" in names(library)
    assert old not in names(library)
    assert library.game(id).summary == library.open(id).summary != before
    assert library.game(id).glance == read_glance(write_glance(library.open(id).summary))
    assert library.add_record(read_record(exported)) == (id, False)

    roster.undo_renaming(library.keeper.database)
    assert library.game(id).summary == before
    assert export_game(library, id).content == exported


@pytest.mark.parametrize("name", ['"player":"Ben', 'Ada","Ben"]', "back\\", "3", "hare", "message"])
def test_a_name_that_looks_like_what_is_stored_changes_nothing_else(library, name):
    finish(library, 3, 1, {"hare": name, "tortoise": "Ben"})
    (saved,) = library.games()
    for before, after in (("Ben", "Bea"), (name, "Ann"), ("Bea", name)):
        roster.rename(library.keeper.database, before, after)
        seats = library.open(saved.id).summary.seats
        assert library.game(saved.id).summary.seats == library.game(saved.id).glance.seats == seats
    assert library.game(saved.id).summary == library.open(saved.id).summary


def test_a_name_given_in_mid_game_is_renamed_too(library):
    game = games.load("defcon")
    id = library.create(game, game.read_setup({"powers": ["eurasia", "america"]}))
    library.open(id).play(game.read_move({"move": "settings", "players": {"eurasia": "eurasia"}}))
    roster.rename(library.keeper.database, "eurasia", "Ada")
    assert {s.id: s.player for s in library.open(id).summary.seats}["eurasia"] == "Ada"


def test_undoing_a_merger_gives_each_their_own_games_back(library):
    database = library.keeper.database
    first, second = (finish(library, 3, 1, {"hare": name}) for name in ("Ada", "Adda"))
    roster.rename(database, "Adda", "Ada")
    assert (names(library), roster.last_renaming(database).before) == (["Ada"], "Adda")
    third = finish(library, 3, 1, {"hare": "Ada"})
    roster.undo_renaming(database)
    hares = [library.open(id).setup.players["hare"] for id in (first, second, third)]
    assert (hares, roster.last_renaming(database)) == (["Ada", "Adda", "Ada"], None)


@pytest.mark.parametrize(("after", "cause"), [("zoé", "two people"), (" ", "from 1 to 80")])
def test_a_refused_renaming_changes_nothing(library, after, cause):
    finish(library, 3, 1, {"hare": "Ada"})
    finish(library, 3, 1, {"hare": "Ada", "tortoise": "Zoé"})
    with pytest.raises(Impossible, match=cause):
        roster.rename(library.keeper.database, "Ada", after)
    assert names(library) == ["Ada", "Zoé"]


@pytest.mark.parametrize("stored", ["[1]", '{"a": "Ada"}', '{"1": 7}', f'{{"{2**63}": ""}}', "{"])
def test_a_garbled_renaming_is_not_undone_and_says_so(library, stored):
    database = library.keeper.database
    finish(library, 3, 1, {"hare": "Ada"})
    roster.rename(database, "Ada", "Bea")
    with database.writing() as connection:
        connection.execute("UPDATE renaming SET games = ?", [stored])
    with pytest.raises(Unreadable, match="cannot be undone"):
        roster.undo_renaming(database)
    assert names(library) == ["Bea"]
