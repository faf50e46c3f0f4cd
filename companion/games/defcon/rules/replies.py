"""Cards that answer a move: the table becomes what it would be had the card come with it."""

from collections.abc import Iterator, Sequence

from companion.games.defcon import moves
from companion.games.defcon.components import COUNTERS, Card, Phase, Power
from companion.games.defcon.moves import AnyMove
from companion.games.defcon.rules import attacks
from companion.games.defcon.state import Reply, State

# An action and a sabotage of each rival. Each one kept open doubles the work of a card.
MOST_OPEN = 4
_TO_INVASION = (Card.COUNTER_ESPIONAGE, Card.PARLIAMENT_SPEECH)
# These take an invasion's result as settled.
_AFTER_INVASION = (Card.DUNKIRK, Card.MAGINOT_LINE, Card.PEACEKEEPING)


def counter_to(state: State, move: AnyMove) -> tuple[Card, Power | None] | None:
    """The card that cancels a move, and who may play it (None: anybody)."""
    if getattr(move, "countered", True):
        return None
    match move:
        case moves.Sabotage():
            return Card.SOLIDARITY, move.victim
        case moves.Missile() if move.target.power:
            return Card.MISSILE_DEFENCE, move.target.power
        case moves.Invasion() if Card.AIRBORNE_TROOPS in attacks.cards_of(state, move):
            return Card.COUNTER_ESPIONAGE, None
        case moves.PlayCard() if move.card in COUNTERS:
            counter = COUNTERS[move.card]
            return counter, move.victim if counter is Card.CENSORSHIP else None
    return None


def countered(move: AnyMove) -> AnyMove:
    return move.model_copy(update={"countered": True})


def is_countered_in(state: State, move: AnyMove, later: Sequence[AnyMove]) -> bool:
    """Whether its counter is among the moves that followed it in time."""
    counter = counter_to(state, move)
    if counter is None or not isinstance(move, moves.PowerMove):
        return False
    card, victim = counter
    reply = Reply(card, victim, move.power, state, ())
    for each in later:
        if isinstance(each, moves.PlayCard) and each.card is card and victim in (None, each.power):
            return True
        if counter_to(state, each) == counter or not outlasts(state, reply, each):
            break
    return False


def answered(state: State, move: AnyMove) -> Reply | None:
    """The latest open reply that this move plays."""
    if not isinstance(move, moves.PlayCard):
        return None
    fitting = (r for r in reversed(state.replies) if r.card is move.card)
    return next((reply for reply in fitting if reply.victim in (None, move.power)), None)


def opened_by(
    before: State, move: AnyMove, after: State
) -> Iterator[tuple[Card, Power | None, tuple[AnyMove, ...]]]:
    """Each card that can answer a move, who may play it, and the moves that would then stand."""
    if counter := counter_to(before, move):
        yield *counter, (countered(move),)
    if after.battle or (counter and not before.version.replies_wait):
        return
    # An empty territory falls without dice, before its holder can speak.
    speech, battle = Card.PARLIAMENT_SPEECH, before.battle
    if isinstance(move, moves.LandBattle) and not move.countered and move.target.power:
        yield speech, move.target.power, (move.model_copy(update={"cards": (*move.cards, speech)}),)
    assassination = isinstance(move, moves.PlayCard) and move.card is Card.ASSASSINATION_ATTEMPT
    defender = battle.target.power if battle and battle.target else None
    if assassination and defender and before.version.replies_wait:
        yield speech, defender, (moves.PlayCard(power=defender, card=speech), move)


def outlasts(state: State, reply: Reply, move: AnyMove) -> bool:
    """A reply stays open through cards and free sabotage, until another power begins its turn."""
    if state.phase is not Phase.CONFLICT or not state.version.replies_wait:
        return False
    match move:
        case moves.PlaceCapital():
            return True
        case moves.PlayCard() if move.card in _AFTER_INVASION and reply.card in _TO_INVASION:
            return False
        case moves.PlayCard():
            return move.power is reply.author or not move.card.needs_the_turn
        case moves.Sabotage():
            return move.power is reply.author and not state.options.sabotage_uses_turn
    return isinstance(move, moves.Die | moves.NameTiles)
