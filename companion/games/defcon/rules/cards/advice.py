"""What is legal but unwise about a card, and what a lost box of reputation opens up."""

from collections.abc import Iterator

from companion.engine.text import Text, say
from companion.games.defcon.components import TOP_BOX, Card, Item, Phase, Power, Status
from companion.games.defcon.moves import PlayCard, Sabotage
from companion.games.defcon.rules import aggression, investment, land, supplies
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.rules.cards.reputation import OWN_REPUTATION, VICTIM_REPUTATION
from companion.games.defcon.state import State


def advise_card(state: State, move: PlayCard, after: State) -> Iterator[Text]:
    if move.countered:
        return
    card, power = move.card, move.power
    if move.victim is power:
        yield say("{power} is playing this card against itself.", power=power.label)
    if repeats(state, move) or _wasted(state, move, after):
        yield say("{card} is wasted: it changes nothing here.", card=card.label)
    elif state.reputation(power) + OWN_REPUTATION.get(card, 0) > TOP_BOX:
        yield say("Part of it is wasted: reputation stops at box 10.")
    if card in OWN_REPUTATION and aggression.penalty(state, power):
        yield say("The gain comes now, before this round’s aggression is paid.")
    if aggression.reputation_after(state, power) != aggression.reputation_after(after, power):
        yield from aggression.outlook(after, power)
    if card is Card.SECURITY_COUNCIL and state.phase is Phase.REORGANIZATION:
        yield say("The track is about to be re-sorted: it is worth more just after that.")
    if card is Card.COUP and state.round == 1 and move.victim is state.order[0]:
        yield say("In round 1 nobody holds a card before the first power has drawn.")
    if "target" in card.needs:
        yield from land.advise(state, meaning.territory(state, move))
    if move.victim and state.phase is Phase.INVESTMENT:
        yield from investment.excesses(after, move.victim)
    for other in state.order:
        yield from _new_status(state, after, other)


def repeats(state: State, move: PlayCard) -> bool:
    """Whether a copy that does not stack is already at work."""
    card, power = move.card, move.power
    match card:
        case Card.BLESSING | Card.EMBARGO | Card.COUP | Card.REVOLUTION:
            return state.copies(card, power if card is Card.BLESSING else move.victim or power) > 0
        case Card.MAGINOT_LINE:
            invader = meaning.invader(state, move)
            return invader is not None and state.copies(card, invader, power) > 0
        case Card.DUNKIRK:
            return state.attack is not None and card in state.attack.cards
    return False


def advise_sabotage(state: State, move: Sabotage, after: State) -> Iterator[Text]:
    if not move.countered and state.reputation(move.victim) == after.reputation(move.victim):
        yield say("{power} can fall no lower.", power=move.victim.label)
    yield from _new_status(state, after, move.victim)


def _new_status(before: State, after: State, power: Power) -> Iterator[Text]:
    was, now = before.status(power), after.status(power)
    if was is now:
        return
    yield say(
        "{power} now ranks as {status}: {was} → {now} GDP.",
        power=power.label,
        status=now.label,
        was=before.gdp(power),
        now=after.gdp(power),
    )
    if now <= Status.THREAT < was:
        yield say("Invading {power} now costs no aggression.", power=power.label)


def _wasted(state: State, move: PlayCard, after: State) -> bool:
    card, power, victim = move.card, move.power, move.victim or move.power
    if card in OWN_REPUTATION or card in VICTIM_REPUTATION:
        whose = power if card in OWN_REPUTATION else victim
        return state.reputation(whose) == after.reputation(whose) and state.effects == after.effects
    match card:
        case Card.CASUS_BELLI | Card.ACCIDENTAL_STRIKE:
            covers = 1 if card is Card.CASUS_BELLI else 2
            return after.powers[power].aggression >= covers
        case Card.CONSCRIPTION:
            return supplies.in_reserve(state, power, Item.TROOP) == 0
        case Card.ASSASSINATION_ATTEMPT:
            return not state.capitals_of(victim, trophies=False)
        case Card.SECURITY_COUNCIL:
            return state.order == after.order
    return False
