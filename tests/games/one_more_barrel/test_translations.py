"""One thing has one word, and a card speaks to one reader or to the table."""

import re

import pytest

import resources
from companion.engine.text import say
from companion.engine.translation import translator
from companion.games.one_more_barrel import moves as m
from companion.games.one_more_barrel.game import GAME
from tests.games.one_more_barrel.evening import evening
from tests.games.one_more_barrel.playing import ADA, BEN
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
