"""Ready-made replacements for a logged move: the card shouted late, the wrong button pressed."""

from collections.abc import Iterator, Sequence

from companion.engine.text import Text, say
from companion.games.defcon.components import Card
from companion.games.defcon.moves import AnyMove, LandAttack, LandBattle, Missile, PlayCard
from companion.games.defcon.rules import aggression, attacks, replies
from companion.games.defcon.state import State


def amendments(
    state: State, move: AnyMove, later: Sequence[AnyMove]
) -> Iterator[tuple[Text, AnyMove]]:
    def but(**fields: object) -> AnyMove:
        return move.model_copy(update=fields)

    if getattr(move, "countered", False):
        yield say("Not countered after all"), but(countered=False)
        return
    counter = replies.counter_to(state, move)
    if counter and not replies.is_countered_in(state, move, later):
        yield say("Countered by {card}", card=counter[0].label), replies.countered(move)
    if isinstance(move, LandAttack | LandBattle | Missile) and (card := _excuse(state, move)):
        yield say("Played with {card}", card=card.label), but(cards=(*move.cards, card))
    match move:
        case LandAttack(result="taken"):
            yield say("The territory was held"), but(result="held")
        case LandAttack():
            yield say("The territory was taken"), but(result="taken")
        case PlayCard(result="accepted"):
            yield say("The Ultimatum was refused"), but(result="refused")
        case PlayCard(result="refused"):
            yield say("The Ultimatum was accepted"), but(result="accepted")


def _excuse(state: State, move: LandAttack | LandBattle | Missile) -> Card | None:
    if isinstance(move, Missile):
        excusable = move.kind == "conventional" and Card.ACCIDENTAL_STRIKE not in move.cards
        return Card.ACCIDENTAL_STRIKE if excusable else None
    charge = aggression.for_land(state, move.power, move.target, attacks.cards_of(state, move))
    return Card.CASUS_BELLI if charge.level else None
