"""A player's question finds its rule. `python -m tests.reference.test_search` counts how often."""

from collections import Counter
from pathlib import Path

import pytest

from companion import games
from companion.engine.search import search

LANGUAGES = ("en", "fr", "it")


def questions():
    for line in (Path(__file__).parent / "questions.txt").read_text("utf-8").splitlines():
        if line in games.listings():
            game_id = line
        elif line and not line.startswith("#"):
            topics, *asked = line.split(" | ")
            for language, question in zip(LANGUAGES, asked, strict=False):
                yield game_id, language, question, topics.split()


def found(question, language="en", game_id="defcon"):
    return [topic.id for topic in search(games.load(game_id), language, question)]


def place(game_id, language, question, topics):
    places = enumerate(found(question, language, game_id), 1)
    return next((n for n, topic in places if topic in topics), 99)


@pytest.mark.parametrize("game_id", games.listings())
def test_every_question_finds_its_rule_in_the_first_three(game_id):
    asked = [each for each in questions() if each[0] == game_id]
    counts = Counter(language for _, language, *_ in asked)
    assert min(counts[language] for language in LANGUAGES) >= 15
    assert [each for each in asked if place(*each) > 3] == []


@pytest.mark.parametrize("game_id", games.listings())
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_title_finds_its_own_topic_first_whatever_the_readers_language(game_id, language):
    game = games.load(game_id)
    for topic in game.reference(language):
        assert found(topic.title, language, game_id)[0] == topic.id
    assert found("dunkerque")[0] == found("Dunkirk", "fr")[0] == "card_dunkirk"


@pytest.mark.parametrize("typed", ["égalité", "EGALITES", "e\u0301galite\u0301", "egali"])
def test_accents_case_endings_and_an_unfinished_word_do_not_matter(typed):
    assert found(typed, "fr")[0] == "tie_breaks"


@pytest.mark.parametrize(
    "typed", ["", " ?! ", "zeppelin", "<(*[\\", "核", pytest.param("x" * 100_000, id="long")]
)
def test_what_no_rule_mentions_finds_nothing(typed):
    assert found(typed) == []


if __name__ == "__main__":
    counts = Counter()
    for each in questions():
        n = place(*each)
        counts.update({"asked": 1, "first": n == 1, "in the first three": n <= 3})
        if n > 1:
            print(n, *each, found(each[2], each[1], each[0])[:3])
    print(dict(counts))
