"""Finds a rule from a player's question."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from companion.engine.game import AnyGame
from companion.engine.reference import Topic
from companion.engine.text import folded, say_in
from companion.engine.translation import languages, translator

_STEMMER = say_in("the name of this language's Snowball stemmer, or none", "english")
_IGNORED = say_in(
    "words of a question that the search ignores",
    "a about am an and any are at be by can could do does each for from get happen happens has "
    "have how i if in is it its many may me much must my of on or other player players s same "
    "should t that the their them there they this to was we what when where which who why will "
    "with work works you your",
)
# What a word counts for in a title and among a topic's other words, against 1 in its text.
_IN_TITLE, _IN_ALSO = 2.0, 1.5
_MOST_WORDS = 30


def search(game: AnyGame, language: str, question: str) -> list[Topic]:
    """The topics that answer it, best first. The last word may be unfinished."""
    return _index(game.reference(language), language, game).find(question)


def related(game: AnyGame, language: str, topic: Topic) -> list[Topic]:
    """The other topics that this one names."""
    wording = f" {folded(' '.join(block.words for block in topic.blocks))} "
    others = (other for other in game.reference(language) if other.id != topic.id)
    return [other for other in others if f" {folded(other.title)} " in wording]


class _Index:
    def __init__(self, topics: Sequence[Topic], language: str, game: AnyGame) -> None:
        import snowballstemmer

        self._topics, read = topics, translator(language)
        known = read(_STEMMER) in snowballstemmer.algorithms()
        self._stem = cache(snowballstemmer.stemmer(read(_STEMMER)).stemWord) if known else str
        self._ignored = set(folded(read(_IGNORED)).split())
        # People leave accents out, and a stemmer needs them: each spelling remembers its stem.
        self._stems: dict[str, str] = {}
        self._titles: dict[str, set[str]] = {topic.id: set() for topic in topics}
        for topic in (topic for each in languages() for topic in game.reference(each)):
            self._titles.get(topic.id, set()).add(folded(topic.title))
        self._weights = [self._weigh(topic) for topic in topics]
        self._unaccented = {self._stem(plain): stem for plain, stem in self._stems.items()}
        counts = Counter(stem for weights in self._weights for stem in weights)
        self._rarity = {stem: math.log(1 + len(topics) / n) for stem, n in counts.items()}

    def find(self, question: str) -> list[Topic]:
        typed, words = folded(question), _words(question)[:_MOST_WORDS]
        telling = [word for word in words if folded(word) not in self._ignored] or words
        meanings = [self._meanings(word, last=word == words[-1]) for word in dict.fromkeys(telling)]
        scores = []
        for topic, weights in zip(self._topics, self._weights, strict=True):
            hits = [
                max((weights.get(stem, 0) * self._rarity[stem] for stem in stems), default=0)
                for stems in meanings
            ]
            # A card's name may be typed in the language of the box.
            titles = self._titles[topic.id]
            named = bool(typed) and any(f" {typed}" in f" {title}" for title in titles)
            score = sum(hits) * sum(map(bool, hits)) ** 0.5
            if score or named:
                scores.append(((typed in titles, named, score), topic))
        scores.sort(key=lambda each: each[0], reverse=True)
        best = max((score for (_, _, score), _ in scores), default=0)
        return [topic for (_, named, score), topic in scores if named or score >= best / 5]

    def _meanings(self, word: str, *, last: bool) -> set[str]:
        plain = folded(word)
        known = self._stems.get(plain) or self._unaccented.get(self._stem(plain), "")
        if stems := {folded(self._stem(word)), known} & self._rarity.keys():
            return stems
        return {stem for each, stem in self._stems.items() if last and each.startswith(plain)}

    def _weigh(self, topic: Topic) -> dict[str, float]:
        text = self._stemmed(" ".join(block.words for block in topic.blocks))
        # As in BM25: each repeat of a word counts for less, and so does a word in a long text.
        damping = 0.6 + len(text) / 100
        weights = {stem: n / (n + damping) for stem, n in Counter(text).items()}
        # Each word of a phrase counts for less than a word that stands alone.
        named: dict[str, float] = {}
        phrases = [(phrase, _IN_ALSO) for phrase in topic.also.split(",")]
        for phrase, worth in ((topic.title, _IN_TITLE), *phrases):
            stems = set(self._stemmed(phrase))
            named |= {stem: max(named.get(stem, 0), worth / len(stems) ** 0.5) for stem in stems}
        return {stem: weights.get(stem, 0) + named.get(stem, 0) for stem in weights | named}

    def _stemmed(self, text: str) -> list[str]:
        words = [word for word in _words(text) if folded(word) not in self._ignored]
        return [self._stems.setdefault(folded(word), folded(self._stem(word))) for word in words]


_index = cache(_Index)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold())
