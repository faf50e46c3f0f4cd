"""A form that the laptop shares with the phones still reads well on one."""

import json

from companion.engine.referee import Referee
from tests.phones.house import handsets
from tests.phones.levels import table
from tests.phones.stranger import questions
from tests.phones.test_replies_and_shares import NEXT, conflict, play


def seated(name):
    referee = Referee(*table(name))
    return referee, handsets(referee)


def test_the_quick_shop_says_how_many_troops_the_rest_buys():
    referee, phones = seated("defcon-light")
    play(referee, NEXT, NEXT)
    form = phones["eurasia"].form("eurasia:basket", nuclear_missile=2, aid=1)
    (bar,) = (part for part in form["parts"] if part["kind"] == "bar")
    assert bar["stretches"][0]["label"] == "8 of 24 GDP left · The rest buys: 4 troops"


def test_a_territory_is_not_explained_by_its_holders_name_alone():
    _, phones = conflict()
    america = phones["america"]
    offer = america.offer("Land attack")
    whose = next(iter(questions(america.form(offer)["parts"])))["id"]
    asked = questions(america.form(offer, **{whose: "eurasia"})["parts"])
    (tile,) = next(each for each in asked if each["id"] == "tile")["chosen"]
    assert (tile["label"], tile.get("hint")) == ("Eurasia 8", None)


def test_research_does_not_speak_of_the_laptops_tree():
    referee, phones = seated("defcon-1-light")
    phone = phones["atlantic_alliance"]
    incomes = phone.look()["form"]
    phone.press(incomes["offer"], **{each["id"]: 3 for each in questions(incomes["parts"])})
    play(referee, {"move": "start_turn"})
    assert "click" not in json.dumps(phone.form(phone.offer("Develop")))


def test_a_blocs_defcon_score_does_not_pass_for_the_level():
    _, phones = seated("defcon-1-light")
    own = phones["atlantic_alliance"].look()["standings"][0]["figures"][0]
    assert (own["label"], own["value"]) == ("DEFCON score", "0")


def test_a_warning_is_not_repeated_among_the_effects():
    referee, phones = seated("defcon")
    play(referee, NEXT, NEXT)
    form = phones["eurasia"].form("eurasia:basket")
    assert [*form["effects"], *form["advice"]] == ["Eurasia leaves 24 GDP unspent: it is lost."]
