"""DEFCON's French uses the rulebook's terms."""

import re

from companion import games
from companion.engine.translation import translator
from companion.exchange.sheets import read_sheet
from companion.games.defcon import scorekeeping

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
