"""What the reference says of a card, from the facts that the rules use."""

from companion.engine.text import Text, joined, say, say_n
from companion.games.twilight_struggle.components.cards import CARDS, EDITIONS, Card
from companion.games.twilight_struggle.components.sides import SIDE_NAMES
from companion.games.twilight_struggle.components.summaries import SECOND_EDITION_AMES, summary


def quoted(topic: str) -> list[Text]:
    if (card := CARDS.get(topic)) is None:
        return []
    paragraphs = [_facts(card), summary(card)]
    if card.id == "aldrich_ames":
        paragraphs.append(say("2nd edition, 4 ops: {event}", event=SECOND_EDITION_AMES))
    return paragraphs


def _facts(card: Card) -> Text:
    facts, older = [say("No. {n}", n=card.number)], EDITIONS["second"][card.id]
    if older.number != card.number:
        facts.append(say("No. {n} in the 2nd edition", n=older.number))
    if card.scoring:
        facts.append(say("cannot be held"))
    else:
        facts.append(say_n("{n} op", "{n} ops", card.ops))
        if older.ops != card.ops:
            facts.append(say("{n} in the 2nd edition", n=older.ops))
        facts.append(SIDE_NAMES[card.side] if card.side else say("either side"))
    if card.starred:
        facts.append(say("leaves the game after its event"))
    if card.optional:
        facts.append(say("optional Deluxe card"))
    return joined(facts)
