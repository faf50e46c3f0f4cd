"""One thing has one word, and a card speaks to one reader or to the table."""

import re

import pytest

import resources
from companion.engine.text import say
from companion.engine.translation import translator
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.decisions.spaces import spaces
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.evening import evening
from tests.games.one_more_barrel.table import ADA, BEN
from tests.pace.one_more_barrel import entries_of, lightened

FOLDER = resources.ROOT / "games" / "one_more_barrel"
TU = re.compile(
    r"\b(tu|ti|te|tu[oae]|tuoi|hai|puoi|perdi|copri|guidi|controlli)\b"
    r"|^(tira|trova|metti|scegli|inserisci|paga)\b",
    re.IGNORECASE,
)
VOI = re.compile(r"\b(voi|vostr[oaie])\b|^\w+[aei]te\b", re.IGNORECASE)


@pytest.mark.parametrize("name", ["fr.po", "lessons.fr.md", "reference.fr.md"])
def test_french_says_contrats_and_only_quotes_the_rulebooks_word(name):
    words = re.sub(r"«.*?»|<!--.*?-->", "", (FOLDER / name).read_text(encoding="utf-8"))
    assert not re.findall(r"appels? d’offre", words, re.IGNORECASE)


def test_the_italian_media_track_cannot_be_read_as_an_average():
    assert translator("it")(say("Media")).split() == ["Mass", "media"]


def test_an_italian_guide_card_keeps_to_tu_or_voi_and_so_do_the_rules_that_it_quotes():
    italian, (setup, moves) = translator("it"), evening()
    entries = entries_of(setup, moves) + entries_of(*lightened(setup, moves))
    for guide in {GAME.guide(entry.before) for entry in entries}:
        steps = [italian(text) for text in (*guide.steps, *guide.reminders)]
        rules = [GAME.topic(id, "it").summary for id in guide.topics]
        if guide.title == say("The whole table"):
            assert not [words for words in (*steps, *rules) if TU.search(words)]
        else:
            assert not [words for words in steps if VOI.search(words)]


@pytest.mark.parametrize(
    ("language", "reads"),
    [
        ("it", "I ribelli di Ada attaccano le truppe di Ben ad Anbar"),
        ("fr", "Les rebelles d’Ada attaquent les militaires de Ben à Anbar"),
    ],
)
def test_an_attack_is_a_whole_sentence(language, reads):
    attack = m.Attack(player=ADA, victim=BEN, region="Anbar", target="troops", dice=(3, 4))
    assert translator(language)(GAME.describe(GAME.start(evening()[0]), attack)) == reads


def test_an_italian_lesson_keeps_to_tu_or_voi():
    cards = (FOLDER / "lessons.it.md").read_text(encoding="utf-8").split("\n## ")[1:]
    plural = re.compile(r"\b(voi|vi|ve|vostr[oaie]|(contate|fate|mettete|prendete)\w*)\b", re.I)
    to_the_table = [card for card in cards if plural.search(card)]
    assert to_the_table
    assert not [card for card in to_the_table if TU.search(card)]


def test_an_italian_scheda_is_a_lesson_and_never_the_sheet_of_checks():
    assert "scheda" not in (FOLDER / "it.po").read_text(encoding="utf-8").lower()


@pytest.mark.parametrize("language", ["en", "fr", "it"])
def test_a_space_of_purchases_shows_its_moves_too(language):
    offered = {space.id: space for space in spaces(GAME.start(evening()[0]), ADA)}
    assert translator(language)(offered["purchases.1"].gives) == "10 | 3"


@pytest.mark.parametrize("name", ["fr.po", "lessons.fr.md", "reference.fr.md"])
def test_french_punctuation_never_starts_a_line(name):
    assert not re.findall(r"[\w}] [:;?»]", (FOLDER / name).read_text(encoding="utf-8"))
