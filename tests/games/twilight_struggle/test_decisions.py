"""The forms, without a window."""

import random

import pytest

from companion.engine import history
from companion.engine.deciding import Filled, offered
from companion.engine.decisions import When
from companion.engine.form_parts import Note
from companion.engine.forms import FormContext
from companion.engine.recalling import ways
from companion.engine.referee import Referee
from companion.games.twilight_struggle import moves
from companion.games.twilight_struggle.components.sides import SIDES
from companion.games.twilight_struggle.game import GAME
from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.teaching import advice, outlook
from tests.conformance.answering import completed, legal_buttons
from tests.conformance.decisions import words_of
from tests.games.twilight_struggle.table import english, table
from tests.phones.house import handsets


def after(state, *played):
    seen = history.preview(GAME, state, played)
    assert not seen.impossible
    return seen.after


def at(**position):
    return after(table().state, moves.Correct(**{"turn": 8, "round": 1, **position}))


def form_of(state, answers, phone=None, **context):
    decision = offered(GAME, state, phone)[0]
    return Filled(GAME, state, decision, answers, FormContext(phone, **context))


def notes(filled):
    return [part.text for part in filled.form.parts if isinstance(part, Note)]


def options(filled, id):
    return next(question.options for question in filled.form.questions if question.id == id)


def presets(filled, id):
    return {english(option.label): option.id for option in options(filled, id)}


@pytest.mark.parametrize("handicap", [0, 1, 2])
def test_one_input_places_a_standard_opening_for_both_sides(handicap):
    blank = form_of(GAME.start(Setup(handicap=handicap)), {})
    chosen = blank.answering({"both": presets(blank, "both")["Standard, with Austria"]})
    state = after(blank.state, *chosen.automatic.moves)
    assert state.phase == "headline"
    assert (state.influence["poland"], state.influence["west_germany"]) == ((0, 4), (4, 0))
    assert state.influence["iran"].us == 1 + bool(handicap)


def test_the_last_opening_is_offered_again():
    start = state = GAME.start(Setup(handicap=1))
    facts = {}
    for side, countries in (("ussr", ["hungary"] * 6), ("us", ["canada"] * 7), ("us", ["japan"])):
        before, state = state, after(state, moves.Pick(side=side, countries=countries))
        facts |= GAME.facts_shown(before, state)
    blank = form_of(start, {}, remembered=facts.get)
    chosen = blank.answering({"both": presets(blank, "both")["As last time"]})
    assert after(start, *chosen.automatic.moves) == state
    assert "Hungary ×6" in presets(blank, "preset")


@pytest.mark.parametrize("spoilt", [["atlantis"], "poland", [["poland"]], ["cuba"] * 6, 7])
def test_a_remembered_opening_that_cannot_be_played_is_not_offered(spoilt):
    blank = form_of(GAME.start(Setup()), {}, remembered=lambda _: spoilt)
    assert (len(options(blank, "both")), len(options(blank, "preset"))) == (2, 3)


def test_a_phone_places_only_its_own_opening():
    asked = form_of(GAME.start(Setup()), {}, "ussr").form.questions
    assert [question.id for question in asked] == ["countries", "preset"]


@pytest.mark.parametrize(
    ("side", "card", "use"),
    [
        ("ussr", "cia_created", "coup"),
        ("ussr", "duck_and_cover", "event_first"),
        ("ussr", "grain_sales", "influence"),
        ("ussr", "we_will_bury_you", "event"),
        ("ussr", "tear_down_this_wall", "realign"),
        ("us", "lone_gunman", "event_first"),
        ("us", "ortega", "influence"),
        ("us", "olympic_games", "event"),
        ("us", "missile_envy", "event"),
    ],
)
def test_a_play_that_can_lose_at_defcon_2_is_marked_and_waits_for_a_second_input(side, card, use):
    answers = {"card": card, "use": use}
    risky, safe = (form_of(at(defcon=level, phasing=side), answers) for level in (2, 3))
    assert english(next(o.tag for o in options(risky, "card") if o.id == card)) == "Risk of war"
    assert {advice.STARTS_WAR, advice.RISKS_WAR} & set(notes(risky))
    assert risky.automatic is None
    assert risky.form.leading.moves == safe.automatic.moves
    assert not {advice.STARTS_WAR, advice.RISKS_WAR} & set(notes(safe))


def test_a_risky_card_goes_to_space_at_once():
    assert form_of(at(defcon=2), {"card": "duck_and_cover", "use": "space"}).automatic


def test_a_risky_headline_waits_for_a_second_input():
    filled = form_of(at(defcon=2, round=0), {"card": "cia_created"})
    assert (filled.automatic, filled.preview.advice) == (None, (advice.RISKS_WAR,))


def test_a_coup_that_brings_defcon_to_2_warns_of_the_event_that_follows_it():
    state = after(
        at(defcon=3, influence={"panama": (1, 0)}),
        moves.Play(side="ussr", card="cia_created", use="ops"),
    )
    filled = form_of(state, {"way": "coup", "target": "panama"})
    assert english(advice.RISKS_WAR) in map(english, notes(filled))
    assert filled.answering({"die.ussr": 3}).automatic is None


def test_a_headline_chosen_on_a_phone_stays_secret_until_both_are():
    state, both = at(round=0), frozenset(SIDES)
    first = form_of(state, {"card": "fidel"}, "us", present=both).form.leading
    assert (first.moves, first.share) == ((), "fidel")

    def seen_by_the_ussr(share):
        filled = form_of(state, {"card": "nasser"}, "ussr", present=both, shares={"us": share})
        form = filled.form
        return filled, (
            list(words_of(form.parts)),
            form.questions,
            filled.preview,
            form.leading.moves,
        )

    filled, seen = seen_by_the_ussr("fidel")
    assert seen == seen_by_the_ussr("nato")[1] == seen_by_the_ussr("nasser")[1]
    assert [(m.side, m.card) for m in filled.form.leading.roll()] == [
        ("us", "fidel"),
        ("ussr", "nasser"),
    ]


def test_the_side_behind_in_space_shows_its_headline_first():
    state = at(round=0, space={"ussr": 4})
    assert [d.seat for d in offered(GAME, state) if d.when is When.DUE] == ["us"]
    filled = form_of(state, {"card": "nato"}, "us", present=frozenset(SIDES))
    assert filled.form.leading.moves == (moves.Headline(side="us", card="nato"),)


@pytest.mark.parametrize("seed", range(2))
def test_two_phones_alone_play_a_game_to_its_end(seed):
    rng, state, shares = random.Random(seed), GAME.start(Setup(tournament=True)), {}
    while not state.ending:
        side = next(d.seat for d in offered(GAME, state) if d.seat not in shares)
        blank = form_of(state, {}, side, present=frozenset(SIDES), shares=shares)
        if blank.decision.id == "headline":
            card = rng.choice([o.id for o in options(blank, "card") if o.id not in shares.values()])
            if share := blank.answering({"card": card}).form.leading.share:
                shares = {side: share}
                continue
            blank = blank.answering({"card": card})
        filled = next(filter(None, (completed(blank, rng) for _ in range(20))))
        button = legal_buttons(filled)[0]
        played = button.roll() if button.roll else button.moves
        assert {move.side for move in played} <= {side, *shares}
        state, shares = after(state, *played), {}
    assert GAME.result(state)


@pytest.mark.parametrize(
    "move",
    [
        moves.Correct(turn=9, round=3, phasing="us", hands={"us": 2}, military={"ussr": 4}),
        moves.Correct(cards={"fidel": "removed"}, reshuffle=True, china_face_up=False, vp=-3),
        moves.Correct(effects=[{"card": "chernobyl", "region": "asia"}, {"card": "nato"}]),
        moves.Correct(effects=[{"card": "north_sea_oil", "this_turn": True}], note="Oops"),
        moves.Correct(effects=[{"card": "red_scare", "side": "us"}], defcon=2),
        moves.Play(side="us", card="nato", use="space"),
        moves.Play(side="ussr", card="fidel", use="event", by_hand=True),
        moves.Skip(side="ussr"),
        moves.Concede(side="us"),
        moves.HeldScoring(side="ussr"),
        moves.End(),
    ],
)
def test_a_form_gives_each_correction_and_each_move_out_of_turn(move):
    assert any(ways(GAME, at(), [move]))


def test_the_outlook_gives_the_scoring_to_come_and_the_military_operations_owed():
    seen, held = {"europe_scoring": "discard"}, {"north_korea": (0, 3)}
    state = at(turn=1, defcon=4, military={"ussr": 3}, cards=seen, influence=held)
    assert english(outlook.military(state)) == (
        "Military operations owed: US 4, USSR 1 (USSR +3 as it stands)"
    )
    assert english(outlook.scoring(state)) == (
        "Scoring cards still to come: Asia (USSR +4), Middle East (0 VP)"
    )


def test_the_second_phone_is_sent_nothing_of_the_first_headline_and_then_plays_both():
    def chosen_by_the_us(card):
        referee = Referee(GAME, Setup())
        referee.play(moves.Correct(round=0))
        phones = handsets(referee)
        phones["us"].press(phones["us"].offer("US headline"), card=card)
        assert len(referee.entries) == 1
        return referee, phones["ussr"], phones["ussr"].offer("USSR headline")

    worlds = [chosen_by_the_us(card) for card in ("fidel", "nasser")]
    one, another = (phone.form(offer, card="nasser") for _, phone, offer in worlds)
    assert one == another
    referee, phone, offer = worlds[0]
    phone.press(offer, card="nasser")
    assert referee.state.cards_in("removed") == ("fidel", "nasser")
