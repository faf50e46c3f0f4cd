"""The whole reference: the rules, then every card."""

from functools import cache

from companion.engine.teaching import Topic
from companion.engine.text import Text, joined, say, say_n
from companion.games.twilight_struggle.components.cards import CARDS, EDITIONS, ERA_NAMES, Card
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from companion.games.twilight_struggle.components.summaries import SECOND_EDITION_AMES, summary
from companion.games.twilight_struggle.teaching.rule_topics import RULES

_RULINGS = {
    "china_card": say("A side with no other card may pass rather than play it."),
    "flower_power": say(
        "The VP come after the card is resolved, and a US lead of 20 wins only if it outlasts "
        "them. A war that Camp David bars pays nothing; one played with UN Intervention still pays."
    ),
    "missile_envy": say(
        "A neutral card, or one of the taker’s own, gives no ops even if its event cannot happen. "
        "Missile Envy itself may go to the space race, and a scoring card may be played before it."
    ),
    "shuttle_diplomacy": say(
        "The battleground left out is Japan if the USSR controls it, which also costs the point "
        "for bordering the US."
    ),
    "che": say("These coups are not free: they count as military operations."),
    "defectors": say(
        "Set off by another US headline, it still cancels a Soviet headline that has not "
        "happened yet."
    ),
    "summit": say("Formosan Resolution and Shuttle Diplomacy play no part here."),
    "our_man_in_tehran": say(
        "With fewer than five cards in the draw pile, the US sees only those."
    ),
    "iran_contra": say("The penalty applies whichever side makes the realignment."),
    "wargames": say("At any other DEFCON its condition is not met, so the card is discarded."),
    "kitchen_debates": say("Without that lead its condition is not met, so the card is discarded."),
}


@cache
def reference() -> tuple[Topic, ...]:
    cards = (card for era in ERA_NAMES for card in CARDS.values() if card.era == era)
    return (*RULES, *map(_topic, cards))


def _topic(card: Card) -> Topic:
    paragraphs = [_facts(card), summary(card)]
    if card.id == "aldrich_ames":
        paragraphs.append(say("2nd edition, 4 ops: {event}", event=SECOND_EDITION_AMES))
    rulings = (_RULINGS[card.id],) if card.id in _RULINGS else ()
    return Topic(card.id, ERA_NAMES[card.era], card.name, tuple(paragraphs), rulings)


def _facts(card: Card) -> Text:
    facts = [say("No. {n}", n=card.number)]
    if (older := EDITIONS["second"][card.id].number) != card.number:
        facts.append(say("No. {n} in the 2nd edition", n=older))
    if card.scoring:
        facts.append(say("cannot be held"))
    else:
        facts.append(say_n("{n} op", "{n} ops", card.ops))
        facts.append(SIDE_NAMES[card.side] if card.side else say("either side"))
    if card.starred:
        facts.append(say("leaves the game after its event"))
    if card.optional:
        facts.append(say("optional Deluxe card"))
    return joined(facts)
