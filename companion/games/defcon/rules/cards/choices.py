"""For the card picker: what can be played now, on whom, and a first guess at each form."""

from collections.abc import Iterator
from functools import cache

from companion.engine.text import Text, say
from companion.games.defcon.components import TRAITORS, Card, Item, Power
from companion.games.defcon.moves import Choice, Place, PlayCard, Target, Traitor
from companion.games.defcon.rules import land, supplies, turns
from companion.games.defcon.rules.cards import advice, play, timing
from companion.games.defcon.state import Outcome, State

CHOICES: dict[Choice, Text] = {
    "look": say("Look at the hand"),
    "discard": say("Discard at random"),
    "fortification": say("Remove a fortification"),
    "conventional_missile": say("Steal a conventional missile"),
    "nuclear_missile": say("Steal a nuclear missile"),
}
PLACES: dict[Place, Text] = {
    "board": say("On the board"),
    "barracks": say("In barracks"),
    "transit": say("In transit"),
}
_traitor, _bare = cache(Traitor), cache(PlayCard)  # the same few are tried after every move
_LOOT: tuple[Choice, ...] = ("nuclear_missile", "conventional_missile", "fortification")


def playable(state: State, power: Power) -> list[Card]:
    free = power in turns.free_to_play(state)
    timely = (card for card in Card if free or not card.needs_the_turn)
    return [card for card in timely if can_play(state, power, card)]


def players(state: State, card: Card) -> list[Power]:
    """Who can play it now, the power to act first."""
    powers = dict.fromkeys((*turns.free_to_play(state), *state.acting, *state.order))
    return [power for power in powers if can_play(state, power, card)]


def can_play(state: State, power: Power, card: Card) -> bool:
    if state.over or card.phase not in (None, state.phase):
        return False
    if any(timing.moment(state, power, card)):
        return False
    move = suggested(state, power, card)
    wanted = (getattr(move, need) for need in card.needs if need != "traitors")
    if not all(wanted) or (card is Card.TREASON and not move.traitors):
        return False
    return not any(play.check(state, move))


def sequel(state: State) -> PlayCard | None:
    """The card with which the loser of the last land attack can follow it."""
    attack = state.attack
    if attack is None or attack.at_sea:
        return None
    taken = attack.outcome is Outcome.TAKEN
    card, loser = (Card.MAGINOT_LINE, attack.defender) if taken else (Card.DUNKIRK, attack.power)
    if not isinstance(loser, Power) or not can_play(state, loser, card):
        return None
    move = suggested(state, loser, card)
    return None if advice.repeats(state, move) else move


def victims(state: State, power: Power, card: Card) -> list[Power]:
    """Rivals first; "a power" may also be oneself."""
    if card is Card.MAGINOT_LINE:
        return [winner for winner, loser in reversed(state.conquests) if loser is power]
    if card is Card.INFILTRATION:
        return [rival for rival in state.rivals(power) if choices(state, power, card, rival)]
    if card in (Card.TREASON, Card.ULTIMATUM, Card.ESPIONAGE, Card.ASSASSINATION_ATTEMPT):
        return list(state.rivals(power))
    everyone = [*state.rivals(power), power]
    if not card.instant:
        return everyone
    return [p for p in everyone if p not in state.finished and not state.powers[p].basket.bought]


def targets(state: State, power: Power, card: Card) -> list[Target]:
    return list(_targets(state, power, card))


def _targets(state: State, power: Power, card: Card) -> Iterator[Target]:
    peace = card is Card.PEACEKEEPING
    rivals = (rival for rival in state.rivals(power) if not peace or state.held(rival, power))
    held = (target for rival in rivals for target in land.territories_of(state, rival))
    return (target for target in held if not peace or target.printed is power)


def choices(state: State, power: Power, card: Card, victim: Power | None = None) -> list[Choice]:
    """For Infiltration, what `victim` (or any rival) has to lose."""
    if card is Card.ESPIONAGE:
        return ["look", "discard"]
    rivals = [victim] if victim else state.rivals(power)
    return [
        choice
        for choice in (_LOOT if card is Card.INFILTRATION else ())
        if any(not any(supplies.owns(state, r, Item(choice), 1, card.topic)) for r in rivals)
    ]


def capitals(state: State, power: Power, card: Card) -> list[Power]:
    movable = state.capitals_of(power, trophies=False) if "capital" in card.needs else ()
    return sorted(movable, key=lambda owner: owner is not power)


def traitors(state: State, power: Power) -> list[Traitor]:
    """Where Treason can strike: one entry a troop, and two at most for each place."""
    return [
        _traitor(victim=rival, place=place)
        for rival in state.rivals(power)
        for place in PLACES
        for _ in range(min(TRAITORS, getattr(state.powers[rival].forces, place, TRAITORS)))
    ]


def suggested(state: State, power: Power, card: Card) -> PlayCard:
    """The move with the likeliest answer to each of the card's questions."""
    if not (needs := card.needs):
        return _bare(power=power, card=card)
    victim = next(iter(victims(state, power, card)), None) if "victim" in needs else None
    return PlayCard(
        power=power,
        card=card,
        victim=victim,
        target=next(_targets(state, power, card), None) if "target" in needs else None,
        result="refused" if "result" in needs else None,
        order=(power, *state.rivals(power)) if "order" in needs else (),
        choice=next(iter(choices(state, power, card, victim)), None),
        traitors=tuple(traitors(state, power)[:TRAITORS]) if "traitors" in needs else (),
        capital=next(iter(capitals(state, power, card)), None),
    )
