"""Every rule, cost, card and ruling, in the order in which a table meets them."""

from functools import cache

from companion.engine.teaching import Topic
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
