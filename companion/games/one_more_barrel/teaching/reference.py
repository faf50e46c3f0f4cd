"""Every rule and ruling, in the order in which a table meets them."""

from companion.games.one_more_barrel.teaching import action_topics, check_topics

TOPICS = (*action_topics.TOPICS, *check_topics.TOPICS)
