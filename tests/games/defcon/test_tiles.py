"""Each territory keeps its tile, and each capital its star."""

from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EURASIA,
    Table,
    attack,
    battle,
    card,
    english,
    hits,
    missile,
    move,
)


def tile(holder, number, colour=None, *capitals):
    return {"holder": holder, "colour": colour, "tile": number, "capitals": capitals}


def holders(table, colour):
    return [each.holder for each in table.state.tiles if each.colour is colour]


def star(table, owner):
    [place] = [each.spot for each in table.state.tiles if owner in each.capitals]
    return place


def test_the_tile_that_was_attacked_is_the_one_that_changes_hands():
    table = Table("conflict")
    table.play(attack(AMERICA, tile(EURASIA, 3)))
    table.play(battle(EURASIA, tile(AFRICASIA, 5), 2, 1), card(EURASIA, "air_raid"))
    table.play(hits(EURASIA, 1, 0), attack(AFRICASIA, tile(AMERICA, 3, EURASIA)))
    assert holders(table, EURASIA) == [EURASIA] * 2 + [AFRICASIA] + [EURASIA] * 5
    assert holders(table, AFRICASIA) == [AFRICASIA] * 4 + [EURASIA] + [AFRICASIA] * 3


def test_a_record_with_no_tiles_takes_the_last_and_leaves_the_capital():
    table = Table("conflict")
    table.play(attack(AMERICA, EURASIA))
    assert holders(table, EURASIA) == [EURASIA] * 7 + [AMERICA]
    assert star(table, EURASIA) == (EURASIA, 1)


def test_a_nuked_capital_keeps_a_star_and_its_owner_is_asked_where_it_goes():
    table = Table("conflict")
    table.play(move("pass", AMERICA), attack(EURASIA, tile(AMERICA, 6)))
    table.arm(AFRICASIA).play(missile(AFRICASIA, "nuclear", tile(EURASIA, 1, None, EURASIA)))
    assert star(table, EURASIA) == (EURASIA, 2)
    assert (EURASIA, "flee") in [(p.seat, p.kind) for p in table.game.prompts(table.state)]
    table.play(move("place_capital", capital=EURASIA, colour=AMERICA, tile=6))
    assert star(table, EURASIA) == (AMERICA, 6)
    assert table.state.capitals[EURASIA].colour is AMERICA
    assert "flee" not in [prompt.kind for prompt in table.game.prompts(table.state)]
    table.play(card(EURASIA, "missile_defence"))
    assert star(table, EURASIA) == (EURASIA, 1)


def test_a_capital_cannot_be_put_on_another_powers_land():
    table = Table()
    table.cannot(move("place_capital", capital=EURASIA, colour=AMERICA, tile=2), "cannot be there")


def test_a_transferred_capital_goes_to_the_tile_that_is_named():
    table = Table("conflict")
    table.play(card(AMERICA, "government_transfer", colour=AMERICA, tile=7))
    assert star(table, AMERICA) == (AMERICA, 7)


def test_the_log_uses_the_name_that_the_owner_gave():
    table = Table("conflict")
    table.play(move("name_tiles", names={EURASIA: ["", "West Russia"]}))
    told = (table.game.describe(table.state, attack(AMERICA, tile(EURASIA, n))) for n in (2, 3))
    assert list(map(english, told)) == [
        "America attacks West Russia, held by Eurasia: taken",
        "America attacks Eurasia: taken",
    ]


def test_a_correction_past_eight_of_a_colour_still_gives_each_territory_a_tile():
    table = Table().correct(land={AMERICA: {EURASIA: 2}})
    assert holders(table, EURASIA) == [EURASIA] * 8 + [AMERICA] * 2
