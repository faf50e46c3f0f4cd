"""The forms, without a window: on the laptop, and on each power's phone."""

import random

import pytest

from companion.engine.deciding import Filled, offered
from companion.engine.decisions import When
from companion.engine.forms import FormContext
from companion.games.defcon.components import Phase
from tests.conformance.answering import completed, legal_buttons
from tests.games.defcon.table import (
    AFRICASIA,
    AMERICA,
    EASTASIA,
    EURASIA,
    Table,
    attack,
    battle,
    card,
    english,
    move,
)


def form(table, id, phone=None, context=None, **answers):
    decision = next(d for d in offered(table.game, table.state, phone) if d.id == id)
    return Filled(table.game, table.state, decision, answers, context or FormContext(phone))


def first(table, phone=None):
    return offered(table.game, table.state, phone)[0]


def test_one_button_goes_from_reorganization_to_the_next_investment():
    table = Table("conflict", quick_shop=True)
    table.play(attack(AMERICA, EURASIA))
    table.play(*form(table, "all_pass").automatic.moves)
    page = form(table, first(table).id)
    lines = [
        [english(line.label), *(english(p.text) for p in line.parts[:3])]
        for line in page.form.parts[0].parts
    ]
    assert lines[2:] == [["3. America", "6 → 5", "3", "24"], ["4. Eurasia", "6", "3", "20"]]
    table.play(*page.form.leading.moves)
    assert (table.state.round, table.state.phase) == (2, Phase.INVESTMENT)


def test_coup_from_the_page_between_rounds_is_played_in_preparation():
    table = Table("reorganization")
    table.play(*form(table, "coup", player=AMERICA, victim=EURASIA).automatic.moves)
    assert (table.state.round, table.entries[-1].before.phase) == (2, Phase.PREPARATION)


def test_with_tracked_forces_enter_ends_one_powers_reorganization():
    table = Table("reorganization", track_forces=True)
    table.play(*form(table, first(table).id).form.leading.moves)
    assert (table.state.phase, table.state.turn) == (Phase.REORGANIZATION, EURASIA)


def test_the_quick_shop_buys_for_everybody_and_calls_no_gdp_lost():
    table = Table("investment", quick_shop=True)
    table.play(card(AMERICA, "embargo", EASTASIA))
    sheet = form(table, first(table).id, america_aid=2, eastasia_nuclear_missile=1)
    rests = [english(line.parts[-1].text) for line in sheet.form.parts[0].parts]
    assert (rests[0], rests[3]) == ("16 GDP\n8 troops", "18 GDP\n4 troops")
    assert not sheet.preview.advice
    table.play(*sheet.form.leading.moves)
    assert table.state.phase is Phase.CONFLICT
    assert (table[AMERICA].reputation, table[EASTASIA].nuclear_missiles) == (8, 1)


def test_counter_espionage_is_offered_to_every_power_but_the_one_it_answers():
    table = Table("conflict")
    table.play(card(AMERICA, "submarine_fleet"))
    replies = [d.seat for d in offered(table.game, table.state) if d.when is When.REPLY]
    assert replies == [EURASIA, AFRICASIA, EASTASIA]


def test_a_chain_keeps_its_victim():
    table = Table("conflict")
    table.play(attack(AMERICA, AFRICASIA))
    [link] = form(table, "chain").form.leading.moves
    assert (link.chained, link.target.holder, link.target.tile) == (True, AFRICASIA, 7)


def test_a_missile_that_one_click_launches_tells_its_price_first():
    table = Table("conflict", quick_shop=True).arm(AMERICA).give(EURASIA, reputation=1)
    notes = [english(p.text) for p in form(table, "nuclear").form.parts if hasattr(p, "text")]
    assert [note.split(".")[0] for note in notes] == [
        "Eurasia: Aggression 2: one less against a Rogue State",
        "Africasia and Eastasia: Aggression 3: a nuclear strike",
        "A click on the territory launches it at once",
    ]


@pytest.fixture
def fighting():
    table = Table("conflict")
    table.play(battle(AMERICA, EURASIA, 3, 2))
    return table


@pytest.mark.parametrize("seat", [AMERICA, EURASIA])
def test_a_battle_form_is_the_same_whoever_is_connected_or_has_rolled(fighting, seat):
    other = EURASIA if seat is AMERICA else AMERICA
    both = frozenset({seat, other})
    contexts = FormContext(seat), FormContext(seat, both), FormContext(seat, both, {other: 1})
    forms = [form(fighting, "hits", seat, context, hits=1).form for context in contexts]
    assert len({(*(q.id for q in f.questions), *(b.id for b in f.buttons)) for f in forms}) == 1
    assert all(each.leading.ready for each in forms)


def test_each_side_hands_in_its_dice_and_a_phone_may_give_the_dies_faces(fighting):
    assert form(fighting, "hits", EURASIA, hits=2).form.leading.share == 2
    context = FormContext(AMERICA, shares={EURASIA: 2})
    fighting.play(*form(fighting, "hits", AMERICA, context, hit_faces="6").button("roll").roll())
    assert (fighting.state.hit_faces, fighting.state.attack.lost) == (6, 2)
    assert fighting.state.territories(AMERICA) == 9


def test_a_sleeping_phone_blocks_neither_a_battle_nor_initiative(fighting):
    fighting.play(*form(fighting, "hits", AMERICA, hits=2, other_hits=0).form.leading.moves)
    assert fighting.state.territories(AMERICA) == 9
    waiting = form(Table(), "ready", AMERICA)
    assert waiting.form.leading.share == "ready"
    assert waiting.button("skip").moves == (move("next_phase"),)


@pytest.mark.parametrize("level", [{"quick_shop": True}, {}, {"track_forces": True}], ids=str)
def test_phones_alone_play_a_whole_game(level):
    table, rng = Table(powers=(AMERICA, EURASIA, EASTASIA), **level), random.Random(1)
    for _ in range(3000):
        if table.state.over:
            break
        seat = rng.choice(table.state.order)
        open_ = [d for d in offered(table.game, table.state, seat) if d.when <= When.REPLY]
        if not open_:
            continue
        blank = Filled(table.game, table.state, rng.choice(open_), {}, FormContext(seat))
        if filled := completed(blank, rng):
            button = rng.choice(legal_buttons(filled))
            moves = button.roll() if button.roll else button.moves
            assert {table.game.actor(each) for each in moves} <= {seat, None}
            table.play(*moves)
    assert table.state.over
