from decimal import Decimal

import pytest

from companion.engine.results import ranked
from companion.engine.sheets import parse_number
from companion.engine.text import folded, listed, number, percent, say, verbatim
from companion.engine.translation import best_language, translator

english, french = translator("en"), translator("fr")


def test_a_name_with_braces_stays_as_typed():
    assert english(say("{who} wins", who=verbatim("{x} <b>"))) == "{x} <b> wins"


def test_lists_and_numbers_follow_the_readers_language():
    assert (english(listed("ABC")), french(listed("ABC"))) == ("A, B and C", "A, B et C")
    assert french(number(Decimal("2.50"))) == "2,5"
    assert english(number(Decimal(100))) == "100"


def test_a_chance_is_never_rounded_into_a_certainty():
    shown = [english(percent(share)) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_first_language_that_we_speak_is_chosen():
    assert best_language("xx_YY", "fr_CA.UTF-8", "en") == "fr"
    assert best_language("it-CH", "fr") == "it"
    assert best_language("C") == "en"


def test_matching_ignores_case_accents_and_punctuation():
    assert folded("  ÉTAT  sous_surveillance ") == "etat sous surveillance"


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("7,0", "7"), ("7.000", "7"), ("$2.50", "2.5"), ("1 200,5", "1200.5"), ("1,200", "1200")],
)
def test_numbers_are_read_as_people_write_them(typed, amount):
    assert parse_number(typed) == Decimal(amount)


@pytest.mark.parametrize("typed", ["", "NaN", "1e9", "1,2,3", "seven"])
def test_what_is_not_a_number_is_not_guessed(typed):
    assert parse_number(typed) is None


def test_equals_share_a_place():
    assert ranked("bab", ord) == [(1, "b"), (1, "b"), (3, "a")]
