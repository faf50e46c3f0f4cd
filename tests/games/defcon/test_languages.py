"""DEFCON in French, with the rulebook's terms, and in Italian."""

import re

import pytest

from companion import games
from companion.engine.text import say
from companion.engine.translation import languages, translator
from companion.exchange.sheets import read_sheet
from companion.games.defcon import scorekeeping
from companion.games.defcon.components import Card
from tests.conformance.suites import suite_of
from tests.games.defcon.table import AMERICA, EURASIA, Table, land, missile, move

french = translator("fr")


def reference():
    topics = games.load("defcon").reference("fr")
    return [block.words for topic in topics for block in topic.blocks]


def test_powers_take_their_article_on_a_sheet_and_in_the_verdict():
    sheet = "Mégapuissance;Réputation;Territoires;Capitales\nl’Amérique;5;8;1\nL'Eurasie;6;8;1"
    result = scorekeeping.score(scorekeeping.read_tallies(read_sheet(sheet, scorekeeping.COLUMNS)))
    assert french(result.reason).startswith("L’Eurasie est à égalité avec l’Amérique")


def test_the_reference_says_megapuissance_as_the_rulebook_does():
    assert [words for words in reference() if re.search(r"\bpuissance", words)] == []


def test_a_sheet_reads_with_italian_headers_and_names():
    sheet = (
        "Potenza;Reputazione;Territori;Capitali;Territori stranieri\n"
        "l’America;Stato sorvegliato;8;1;0\nEstasia;esemplare;7;1;0"
    )
    result = scorekeeping.score(scorekeeping.read_tallies(read_sheet(sheet, scorekeeping.COLUMNS)))
    assert translator("it")(result.reason) == (
        "L’Estasia è alla pari con l’America a 27 punti, "
        "e vince perché ha una reputazione migliore."
    )


@pytest.mark.parametrize(
    ("language", "unnamed", "named"),
    [
        ("fr", "sur l’Eurasie (sa capitale)", "sur Oural, aux mains de l’Eurasie"),
        ("it", "sull’Eurasia (la sua capitale)", "su Oural, in mano all’Eurasia"),
    ],
)
def test_a_target_takes_its_preposition_in_the_log(language, unnamed, named):
    table = Table("conflict")
    table.play(move("name_tiles", names={EURASIA: ["", "Oural"]}))
    targets = {unnamed: land(EURASIA, None, EURASIA), named: land(EURASIA) | {"tile": 2}}
    for ending, target in targets.items():
        line = table.game.describe(table.state, missile(AMERICA, "nuclear", target))
        assert translator(language)(line).endswith(ending)


@pytest.mark.parametrize("language", languages())
def test_a_card_has_one_name_in_the_forms_and_the_reference(language):
    for card in Card:
        title = games.load("defcon").topic(card.topic, language).title
        assert title == translator(language)(card.label)


TU = re.compile(
    r"\b(tu|tu[oae]|tuoi|ti|te|hai|puoi|metti|tieni|trova su|scegli|pescane|\w+al[ao] (ora|qui))\b",
    re.IGNORECASE,
)
VOI = re.compile(
    r"\b(voi|vostr[oaie]|ve lo|avete|fate|\w*mettete|(spost|trov|tir|mescol|us|prepar)ate)\b",
    re.IGNORECASE,
)


def italian_cards():
    game, italian = games.load("defcon"), translator("it")
    for name in ("lessons", "reference"):
        yield from (game.folder / f"{name}.it.md").read_text("utf-8").split("\n## ")
    for entry in suite_of("defcon").played(0).entries:
        step = game.guide(entry.before)
        yield " ".join(map(italian, (step.title, *step.steps, *step.reminders)))


def test_an_italian_card_speaks_to_one_reader_or_to_the_table_but_not_both():
    assert {card for card in italian_cards() if TU.search(card) and VOI.search(card)} == set()


@pytest.mark.parametrize(("language", "word"), [("fr", "départage"), ("it", "spareggio")])
def test_a_lead_on_a_tie_break_says_so(language, word):
    assert word in translator(language)(say("Leads the tie"))
