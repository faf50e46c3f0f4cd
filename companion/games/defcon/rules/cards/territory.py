"""Cards that move land or a capital without a battle."""

from companion.engine.errors import Objection
from companion.engine.text import say
from companion.games.defcon.components import Card, Nobody
from companion.games.defcon.ledger import Ledger
from companion.games.defcon.moves import PlayCard, Target
from companion.games.defcon.rules import land, supplies, turns
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.rules.cards.timing import CardRule, Objections, against
from companion.games.defcon.state import State


def _eco_city(ledger: Ledger, move: PlayCard) -> None:
    ledger.add(move.power, eco_cities=1)


def _check_government_transfer(state: State, move: PlayCard) -> Objections:
    capital = state.capitals[meaning.transferred(state, move)]
    unmoved = (
        move.colour and move.colour is capital.colour and state.held(move.power, move.colour) < 2
    )
    if state.held(move.power) < 2 or unmoved:
        text = say("{power} has no other territory.", power=move.power.label)
        yield against(move, "nowhere", text)


def _government_transfer(ledger: Ledger, move: PlayCard) -> None:
    state, power = ledger.state, move.power
    owner = meaning.transferred(state, move)
    if move.colour:
        land.locate(state, Target(holder=power, colour=move.colour))
    land.place_capital(ledger, owner, power, move.colour)
    text = say("Move the capital of {owner} to another territory.", owner=owner.label)
    ledger.note(text, on_board=True)


def _check_peacekeeping(state: State, move: PlayCard) -> Objections:
    target = meaning.territory(state, move)
    if target.printed is not move.power or target.holder is move.power:
        text = say("Peacekeeping frees one of its player’s starting territories from a rival.")
        yield against(move, "not_occupied", text)
    yield from land.check_capitals(state, target)
    yield from supplies.check_garrison(state, target.power, move.troops, move.fort)


def _peacekeeping(ledger: Ledger, move: PlayCard) -> None:
    target = meaning.territory(ledger.state, move)
    _evacuate(ledger, move, target)
    land.hand_over(ledger, target, Nobody.NEUTRAL)
    if target.printed:
        neutral = Target(holder=Nobody.NEUTRAL, colour=target.printed, capitals=target.capitals)
        ledger.set(closed=(*ledger.state.closed, neutral))
    text = say(
        "The territory is neutral: {power} moves its troops away, and any fortification goes.",
        power=target.holder.label,
    )
    ledger.note(text, on_board=True)


def _check_ultimatum(state: State, move: PlayCard) -> Objections:
    target = meaning.territory(state, move)
    yield from turns.not_oneself(move.power, target.holder, move.card.topic)
    if target.eco_city:
        yield Objection("eco_city", say("An Eco-city cannot be ceded."), Card.ECO_CITY.topic)
    yield from land.check_capitals(state, target)
    yield from supplies.check_garrison(state, target.power, move.troops, move.fort)


def _ultimatum(ledger: Ledger, move: PlayCard) -> None:
    target = meaning.territory(ledger.state, move)
    if move.result is None:
        raise meaning.unnamed(move, say("the answer, accepted or refused"))
    if move.result == "refused":
        ledger.shift_reputation(move.power, -1, move.card.label)
    elif target.power:
        _evacuate(ledger, move, target)
        land.hand_over(ledger, target, move.power)
        ledger.shift_reputation(target.power, 2, move.card.label)
        text = say(
            "{power} takes its troops back to barracks, and any fortification goes.",
            power=target.power.label,
        )
        ledger.note(text, on_board=True)


def _evacuate(ledger: Ledger, move: PlayCard, target: Target) -> None:
    usual = supplies.usual_garrison(ledger.state, target.power)
    troops = usual if move.troops is None else move.troops
    fort = not target.eco_city and supplies.fort_lost(ledger.state, target.power, False)
    ledger.add_forces(target.holder, board=-troops, barracks=troops, forts=-(move.fort or fort))


RULES = {
    Card.ECO_CITY: CardRule(_eco_city),
    Card.GOVERNMENT_TRANSFER: CardRule(_government_transfer, _check_government_transfer),
    Card.PEACEKEEPING: CardRule(_peacekeeping, _check_peacekeeping),
    Card.ULTIMATUM: CardRule(_ultimatum, _check_ultimatum),
}
