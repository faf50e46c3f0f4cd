"""A catalogue can give a name an article, with no help from the source."""

import gettext

import pytest

from companion.engine.text import joined, listed, say, verbatim
from companion.engine.translation import Translator, translator

AMERICA, EURASIA = say("America"), say("Eurasia")
WORDS = {
    "America": "Amérique|the=l’Amérique",
    "Eurasia": "Eurasie|the=l’Eurasie",
    "{others} and {last}": "{others} et {last}",
    "{a} attacks {b}": "{a:The} attaque {b:the}",
    "capital of {a}": "capitale d’{a}",
}


ITALIAN = {
    "{name}": "{name}|of=di {name}",
    "America": "America|the=l’America|of=dell’America|feminine",
    "Eurasia": "Eurasia|the=l’Eurasia|of=dell’Eurasia|feminine",
    "US": "USA|the=gli USA|of=degli USA|plural",
    "{others} and {last}": "{others} e {last}",
    "{a} passes": "{a:The} {a:plural?passano/passa}",
    "{a} is hit": "{a} {a:feminine?colpita/colpito}",
    "{a}’s turn": "Turno {a:of}",
    "{a}’s fleet": "flotta {a:of}|of=della flotta {a:of}|feminine",
}


class Catalogue(gettext.NullTranslations):
    def __init__(self, words):
        super().__init__()
        self.words = words

    def gettext(self, message):
        return self.words.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)


french = Translator("fr", Catalogue(WORDS))
italian = Translator("it", Catalogue(ITALIAN))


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


def turn(of):
    return italian(say("{a}’s turn", a=of))


def test_a_preposition_merges_with_the_article():
    assert turn(say("US")) == "Turno degli USA"
    assert turn(say("{a}’s fleet", a=EURASIA)) == "Turno della flotta dell’Eurasia"


def test_a_name_with_no_forms_takes_the_languages_own():
    assert turn("Ada") == turn(verbatim("Ada")) == turn(say("Ada")) == "Turno di Ada"
    assert turn(listed(["Ada", AMERICA])) == "Turno di Ada e dell’America"


def test_a_players_name_in_brackets_takes_no_form():
    assert turn(say("{seat} ({player})", seat=AMERICA, player="Ada")) == "Turno dell’America (Ada)"


def test_a_verb_agrees_with_a_plural_name_or_a_list():
    def passes(who):
        return italian(say("{a} passes", a=who))

    assert passes(AMERICA) == "L’America passa"
    assert passes(say("{seat} ({player})", seat=say("US"), player="Bo")) == "Gli USA (Bo) passano"
    assert passes(listed([AMERICA, EURASIA])) == "L’America e l’Eurasia passano"
    assert passes("bo") == "bo passa"


def test_an_adjective_agrees_with_a_names_gender():
    assert italian(say("{a} is hit", a=AMERICA)) == "America colpita"
    assert italian(say("{a} is hit", a="Bo")) == "Bo colpito"


def test_a_players_name_that_opens_on_a_vowel_elides_its_preposition():
    waiting = say("Waiting for {who}.", who=listed(["Élise", "Bo", "Ada"]))
    assert translator("fr")(waiting) == "En attente d’Élise, de Bo et d’Ada."


@pytest.mark.parametrize(
    ("language", "form", "name", "reads"),
    [
        ("it", "to", "Anna", "ad Anna"),
        ("it", "to", "ánbar", "ad ánbar"),
        ("it", "to", "Erbil", "a Erbil"),
        ("it", "from", "Anna", "da Anna"),
        ("fr", "of", "Anne", "d’Anne"),
        ("fr", "of", "Œdipe", "d’Œdipe"),
        ("fr", "of", "Yves", "d’Yves"),
        ("fr", "of", "Yann", "de Yann"),
    ],
)
def test_a_typed_name_takes_the_preposition_that_its_first_letter_asks(language, form, name, reads):
    assert translator(language)(verbatim(name), form) == reads


@pytest.mark.parametrize(
    ("language", "move", "words"),
    [
        ("it", say("{power} passes", power=AMERICA), "Annulla: l’America passa"),
        ("fr", say("{power} passes", power=AMERICA), "Annuler : l’Amérique passe"),
        ("it", say("The game is cut short"), "Annulla: la partita finisce in anticipo"),
        ("it", say("{power} passes", power="La volpe"), "Annulla: La volpe passa"),
        ("it", verbatim("Il gatto"), "Annulla: Il gatto"),
        ("fr", say("Le Caire"), "Annuler : Le Caire"),
        ("en", say("The game is cut short"), "Undo: The game is cut short"),
    ],
)
def test_an_article_loses_its_capital_after_a_colon_unless_it_is_in_a_name(language, move, words):
    assert translator(language)(say("Undo: {move}", move=move)).split() == words.split()


def test_a_bar_between_two_figures_starts_no_form():
    assert translator("en")(joined((10, 3), " | ")) == "10 | 3"
