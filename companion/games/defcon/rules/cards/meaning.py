"""What a card is played on, where a record leaves something out."""

from companion.engine.errors import Impossible
from companion.engine.text import Text, say
from companion.games.defcon.components import TRAITORS, Card, Item, Power
from companion.games.defcon.moves import Effect, PlayCard, Target, Traitor
from companion.games.defcon.rules import land
from companion.games.defcon.state import Attack, Outcome, State


def victim_of(move: PlayCard) -> Power:
    if move.victim is None:
        raise unnamed(move, say("the power that it is played on"))
    return move.victim


def territory(state: State, move: PlayCard) -> Target:
    target = move.target or (Target(holder=move.victim) if move.victim else None)
    if target is None or target.power is None:
        raise unnamed(move, say("a territory that a power holds"))
    if move.card is Card.PEACEKEEPING and target.colour is None:
        target = Target(holder=target.holder, colour=move.power, capitals=target.capitals)
    return land.locate(state, target)


def loot(move: PlayCard) -> Item:
    if move.choice in ("look", "discard"):
        raise unnamed(move, say("a fortification or a kind of missile"))
    return Item(move.choice or Item.FORTIFICATION)


def traitors(move: PlayCard) -> tuple[Traitor, ...]:
    return move.traitors or ((Traitor(victim=move.victim),) * TRAITORS if move.victim else ())


def invader(state: State, move: PlayCard) -> Power | None:
    latest = (winner for winner, loser in reversed(state.conquests) if loser is move.power)
    return move.victim or next(latest, None)


def unrest(state: State, power: Power) -> Effect | None:
    cards = (Card.COUP, Card.REVOLUTION)
    return next((e for e in state.effects if e.card in cards and e.on is power), None)


def failed_attack(state: State, power: Power) -> Attack | None:
    attack = state.attack
    failed = attack and attack.target and attack.outcome not in (None, Outcome.TAKEN)
    return attack if attack and failed and attack.power is power else None


def transferred(state: State, move: PlayCard) -> Power:
    movable = state.capitals_of(move.power, trophies=False)
    owner = move.capital or (move.power if move.power in movable else next(iter(movable), None))
    if owner is None or owner not in movable:
        raise unnamed(move, say("a capital on its player’s land"))
    return owner


def unnamed(move: PlayCard, what: Text) -> Impossible:
    return Impossible(say("{card} must name {what}.", card=move.card.label, what=what))
