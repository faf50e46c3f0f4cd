"""A catalogue can give a name an article, with no help from the source."""

import gettext

from companion.engine.text import listed, say, verbatim
from companion.engine.translation import Translator

AMERICA, EURASIA = say("America"), say("Eurasia")
WORDS = {
    "America": "Amérique|the=l’Amérique",
    "Eurasia": "Eurasie|the=l’Eurasie",
    "{others} and {last}": "{others} et {last}",
    "{a} attacks {b}": "{a:The} attaque {b:the}",
    "capital of {a}": "capitale d’{a}",
}


class Catalogue(gettext.NullTranslations):
    def gettext(self, message):
        return WORDS.get(message, message)


french = Translator("fr", Catalogue())


def attack(a, b):
    return french(say("{a} attacks {b}", a=a, b=b))


def test_a_name_is_plain_alone_and_takes_its_article_in_a_sentence():
    assert french(AMERICA) == "Amérique"
    assert attack(AMERICA, EURASIA) == "L’Amérique attaque l’Eurasie"


def test_each_name_of_a_list_takes_its_article():
    both = listed([AMERICA, EURASIA])
    assert attack(both, both) == "L’Amérique et l’Eurasie attaque l’Amérique et l’Eurasie"


def test_a_phrase_keeps_its_own_grammar():
    capital = say("capital of {a}", a=EURASIA)
    assert attack(AMERICA, capital) == "L’Amérique attaque capitale d’Eurasie"


def test_what_players_typed_is_left_alone():
    assert attack(verbatim("zoé|the=x"), "{b}") == "zoé|the=x attaque {b}"
