"""Every rule, cost, card and ruling, in the order in which a table meets them."""

from functools import cache

from companion.engine.teaching import Topic
from companion.engine.text import Text
from companion.games.defcon.components import Card
from companion.games.defcon.teaching import card_topics, conflict_topics, round_topics, table_topics


@cache
def reference() -> tuple[Topic, ...]:
    return (
        *table_topics.BASICS,
        *round_topics.PHASES,
        *round_topics.PURCHASES,
        *conflict_topics.ATTACKS,
        *table_topics.ENDING,
        *card_topics.CARDS,
        *table_topics.IN_THE_APP,
    )


@cache
def card_summary(card: Card) -> Text:
    """Its effect in a sentence."""
    return next(topic.paragraphs[0] for topic in reference() if topic.id == card.topic)
