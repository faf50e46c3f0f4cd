"""Moves that cross: a reply that another seat has passed by, and moves that take two phones."""

import pytest

from companion import games
from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.phones.room import Room
from tests.phones.house import Handset, handsets

DEFCON = games.load("defcon")
POWERS = ("america", "eastasia", "eurasia")
NEXT = {"move": "next_phase"}


def play(referee, *moves):
    for move in moves:
        referee.play(referee.game.read_move(move))


def passes(power):
    return {"move": "pass", "power": power}


def strike(power, kind="nuclear"):
    return {"move": "missile", "power": power, "kind": kind, "target": {"holder": "eurasia"}}


def conflict(**setup):
    referee = Referee(DEFCON, DEFCON.read_setup({"powers": POWERS, **setup}))
    items = {"nuclear_missile": 1, "troop": 2}
    arms = ({"move": "buy", "power": power, "items": items} for power in POWERS[:2])
    done = {"move": "done", "power": "america"}
    play(referee, NEXT, NEXT, next(arms), done, next(arms), NEXT)
    return referee, handsets(referee)


def replies(phone):
    return [offer["id"] for offer in phone.look()["offers"] if offer["when"] == "reply"]


def test_a_counter_outlasts_another_seats_pass_and_takes_its_place_in_the_log():
    referee, phones = conflict()
    play(referee, strike("america"))
    (counter,) = replies(phones["eurasia"])
    tapped = phones["eurasia"].tap(counter)
    play(referee, passes("eastasia"))
    assert replies(phones["eurasia"]) == [counter]
    assert phones["america"].look()["may_reply"] == "An answer may still come from Eurasia."
    phones["eurasia"].send(tapped)
    assert [entry.move.move for entry in referee.entries[-3:]] == ["missile", "card", "pass"]
    assert DEFCON.report(referee.state)["powers"]["eurasia"]["territories"] == 8
    assert replies(phones["eurasia"]) == []
    told = phones["eastasia"].look()["news"][-1]["lines"]
    assert told[0].startswith("Put in its place in the log")


def test_each_of_two_strikes_can_be_answered():
    referee, phones = conflict()
    play(referee, strike("america"), strike("eastasia"))
    _, earlier = replies(phones["eurasia"])
    phones["eurasia"].press(earlier)
    assert [entry.move.move for entry in referee.entries[-3:]] == ["missile", "card", "missile"]


@pytest.mark.parametrize("closing", [[passes("eurasia")], [NEXT | {"overruled": True}]])
def test_a_reply_closes_when_its_seat_acts_or_the_phase_ends(closing):
    referee, phones = conflict()
    play(referee, strike("america"), passes("eastasia"))
    late = phones["eurasia"].tap(*replies(phones["eurasia"]))
    play(referee, *closing)
    assert replies(phones["eurasia"]) == []
    with pytest.raises(Refusal, match="no longer open"):
        phones["eurasia"].send(late)


def test_the_attackers_losses_stay_open_with_their_answers_but_a_chain_does_not():
    referee, phones = conflict(options={"track_forces": True})
    attack = {"move": "land_attack", "power": "america", "result": "taken"}
    play(referee, attack | {"target": {"holder": "eurasia"}})
    before = phones["america"].look()
    losses = before["form"]["offer"]
    forms = {losses: {"since": before["mark"], "answers": {"defenders": 1}}}
    play(referee, passes("eastasia"))
    after = phones["america"].look(forms=forms)
    assert (after["form"]["offer"], after["lapsed"]) == (losses, [])
    assert replies(phones["america"]) == [losses]
    phones["america"].press(losses)
    assert [entry.move.move for entry in referee.entries[-2:]] == ["losses", "pass"]


@pytest.fixture
def battle():
    referee, phones = conflict()
    sea = {"move": "naval_battle", "power": "america", "victim": "eurasia"}
    play(referee, sea | {"attackers": 4, "defenders": 3})
    return referee, phones["america"], phones["eurasia"]


@pytest.mark.parametrize("order", [1, -1])
def test_each_side_enters_its_own_hits_in_either_order_even_at_the_same_moment(battle, order):
    referee, *phones = battle
    taps = [
        (p, p.tap(f"{p.guest}:hits", "enter", hits=n)) for p, n in zip(phones, "21", strict=True)
    ]
    for phone, tap in taps[::order]:
        assert referee.entries[-1].move.move == "naval_battle"
        phone.send(tap)
    move = referee.entries[-1].move
    assert (move.attacker_hits, move.defender_hits) == (2, 1)


def test_the_defender_is_told_that_the_table_waits_until_her_dice_are_in(battle):
    _, _, eurasia = battle
    assert eurasia.look()["turn"] == {"words": "Waiting for you", "yours": True}
    eurasia.press("eurasia:hits", "enter", hits="1")
    assert eurasia.look()["turn"] == {"words": "To act: America", "yours": False}


def test_hits_count_for_one_exchange_however_they_come_back(battle):
    _, america, eurasia = battle
    forms = {"eurasia:hits": {"since": eurasia.look()["mark"], "answers": {"hits": "1"}}}
    late = eurasia.tap("eurasia:hits", "enter", hits="1")
    america.press("america:hits", "enter", hits="1", other_hits="1")
    assert eurasia.look(forms=forms)["lapsed"] == ["eurasia:hits"]
    with pytest.raises(Refusal, match="moved on"):
        eurasia.send(late)
    assert eurasia.room.shares == {}


def test_the_dies_faces_are_given_from_a_phone_and_then_the_app_rolls(battle):
    referee, america, _ = battle
    america.press("america:hits", "roll", other_hits="app", hit_faces=3)
    assert referee.state.hit_faces == 3
    assert len(referee.entries[-1].move.attacker_faces) == 4


def test_a_sleeping_phone_does_not_block_initiative():
    referee = Referee(DEFCON, DEFCON.read_setup({"powers": POWERS}))
    phones = handsets(referee)
    for power in POWERS[:2]:
        phones[power].press(f"{power}:ready", "ready")
    assert referee.entries == []
    phones["america"].press("america:ready", "skip")
    assert referee.state.phase == "preparation"


def at_the_headlines():
    game = games.load("twilight-struggle")
    referee = Referee(game, game.read_setup({}))
    for side, country, n in (("ussr", "poland", 6), ("us", "italy", 7)):
        play(referee, {"move": "pick", "side": side, "countries": [country] * n})
    return referee


def test_a_headline_chosen_in_secret_changes_nothing_that_the_rival_is_sent():
    referee = at_the_headlines()
    cards, views = ("nasser", "fidel"), []
    for secret in cards:
        room = Room(referee, ("us", "ussr"))
        Handset(room, "ussr").press("ussr:headline", card=secret)
        assert room.shares == {"ussr": secret}
        us = Handset(room, "us")
        views.append([us.look(), *(us.form("us:headline", card=card) for card in cards)])
    assert views[0] == views[1]


def agree(phone):
    phone.send(phone.message("vote", request=phone.look()["request"]["id"], agreed=True))


@pytest.mark.parametrize("asker", ["us", "ussr"])
def test_a_headline_is_not_taken_back_unasked_once_the_rivals_is_seen(asker):
    referee = at_the_headlines()
    phones = handsets(referee)
    phones["ussr"].press("ussr:headline", card="socialist_governments")
    phones["us"].press("us:headline", card="marshall_plan")
    phone = phones.pop(asker)
    assert phone.look()["take_back"]["move"].startswith(f"{asker.upper()} headline")
    phone.send(phone.message("take_back"))
    assert len(referee.entries) == 4
    agree(*phones.values())
    assert len(referee.entries) == 2


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("asker", [0, 1])
def test_an_exchange_is_taken_back_by_both_sides_whoever_rolled_last(battle, order, asker):
    referee, *phones = battle
    for phone in phones[::order]:
        phone.press(f"{phone.guest}:hits", "enter", hits="1")
    phones[asker].send(phones[asker].message("take_back"))
    assert referee.entries[-1].move.move == "exchange"
    agree(phones[1 - asker])
    assert referee.entries[-1].move.move == "naval_battle"


def test_a_button_shows_that_its_share_is_in_until_the_answer_changes(battle):
    _, _, eurasia = battle

    def handed_in(hits):
        buttons = eurasia.form("eurasia:hits", hits=hits)["buttons"]
        return [button["id"] for button in buttons if button["handed_in"]]

    assert handed_in("0") == []
    eurasia.press("eurasia:hits", "enter", hits="0")
    assert (handed_in("0"), handed_in("1")) == (["enter"], [])


def test_a_reply_says_at_once_what_it_answers():
    referee, phones = conflict()
    play(referee, strike("america"))
    (counter,) = (o for o in phones["eurasia"].look()["offers"] if o["when"] == "reply")
    assert counter["after"] == "after “America launches a nuclear missile at Eurasia”"
