"""What the rules say against playing a card now."""

from collections.abc import Callable, Iterator

from companion.engine.errors import Objection
from companion.engine.text import Text, say
from companion.games.defcon.components import COUNTERS, TRAITORS, Card, Item, Phase, Power
from companion.games.defcon.moves import PlayCard
from companion.games.defcon.rules import supplies, turns
from companion.games.defcon.rules.cards import meaning
from companion.games.defcon.state import Outcome, State

REPLIES = (Card.COUNTER_ESPIONAGE, Card.MISSILE_DEFENCE, Card.SOLIDARITY)
_NOT_IN_BATTLE = (Card.PEACEKEEPING, Card.TREASON, Card.GOVERNMENT_TRANSFER, Card.ULTIMATUM)

Objections = Iterator[Objection]


def check(state: State, move: PlayCard) -> Objections:
    yield from moment(state, move.power, move.card)
    if move.countered and move.card not in COUNTERS:
        yield Objection("no_counter", say("No card counters that."), "cards")
    if move.card in _LIMITS:
        yield from _LIMITS[move.card](state, move)


def moment(state: State, power: Power, card: Card) -> Objections:
    """The phase and the turn, whatever the card is played on."""
    if card.phase and state.phase is not card.phase:
        text = say(
            "{card} is played in the {phase} phase.", card=card.label, phase=card.phase.label
        )
        yield Objection("wrong_phase", text, card.topic)
    elif state.phase is Phase.PREPARATION and card not in (Card.COUP, Card.CENSORSHIP):
        text = say("In Preparation, only Coup and Censorship may be played.")
        yield Objection("wrong_phase", text, "cards")
    elif not card.instant and card is not Card.PARLIAMENT_SPEECH:
        yield from turns.in_turn(state, power, Phase.CONFLICT, free=True)
    if card in _NOT_IN_BATTLE:
        yield from turns.no_battle(state)


def answers(state: State, move: PlayCard) -> bool:
    """Whether this card answers the move just made."""
    open_to = state.answerable
    return bool(open_to and open_to.card is move.card and open_to.victim in (None, move.power))


def _against(move: PlayCard, code: str, text: Text) -> Objection:
    return Objection(code, text, move.card.topic)


def _reply(state: State, move: PlayCard) -> Objections:
    if not answers(state, move):
        text = say(
            "{card} has nothing to answer. For an earlier move, use “Countered by…” in the log.",
            card=move.card.label,
        )
        yield _against(move, "nothing_to_answer", text)


def _censorship(state: State, move: PlayCard) -> Objections:
    if meaning.unrest(state, move.power) is None:
        text = say("{power} faces no Coup or Revolution.", power=move.power.label)
        yield _against(move, "nothing_to_answer", text)


def _coup(state: State, move: PlayCard) -> Objections:
    victim = meaning.victim_of(move)
    if state.phase is Phase.PREPARATION and victim in state.finished:
        yield _against(move, "too_late", say("{power} has already drawn.", power=victim.label))


def _before_shopping(state: State, move: PlayCard) -> Objections:
    victim = meaning.victim_of(move)
    shopped = victim in state.finished or state.powers[victim].basket.bought
    if state.phase is Phase.INVESTMENT and shopped:
        yield _against(move, "too_late", say("{power} has already shopped.", power=victim.label))


def _speech(state: State, move: PlayCard) -> Objections:
    attack = state.attack
    ongoing = attack and (state.battle or attack.fight is None or answers(state, move))
    if not (attack and ongoing and attack.target and attack.defender is move.power):
        text = say("{power} is not defending a territory.", power=move.power.label)
        yield _against(move, "not_defending", text)
    elif move.power in state.finished:
        text = say("Only a defender that has not passed can make a Speech to Parliament.")
        yield _against(move, "passed", text)


def _dunkirk(state: State, move: PlayCard) -> Objections:
    attack = meaning.failed_attack(state, move.power)
    if attack is None:
        text = say("Dunkirk follows one’s own failed land attack.")
        yield _against(move, "no_failure", text)
    elif attack.outcome is Outcome.RETREATED:
        yield _against(move, "retreated", say("A retreat does not count as a failed attack."))


def _submarine_fleet(state: State, move: PlayCard) -> Objections:
    return supplies.check(state, move.power, Item.FLEET, 1)


def _infiltration(state: State, move: PlayCard) -> Objections:
    victim = meaning.victim_of(move)
    yield from turns.not_oneself(move.power, victim, move.card.topic)
    yield from supplies.owns(state, victim, meaning.loot(move), 1, move.card.topic)


def _maginot_line(state: State, move: PlayCard) -> Objections:
    if (meaning.invader(state, move), move.power) not in state.conquests:
        text = say("The Maginot Line follows the loss of a territory to that power’s land attack.")
        yield _against(move, "no_loss", text)


def _peacekeeping(state: State, move: PlayCard) -> Objections:
    target = meaning.territory(state, move)
    if target.printed is not move.power or target.holder is move.power:
        text = say("Peacekeeping frees one of its player’s starting territories from a rival.")
        yield _against(move, "not_occupied", text)
    yield from supplies.check_losses(state, target.power, move.troops or 0, move.fort)


def _treason(state: State, move: PlayCard) -> Objections:
    traitors = meaning.traitors(move)
    if len(traitors) > TRAITORS:
        yield _against(move, "too_many", say("Treason removes two troops."))
    for traitor in dict.fromkeys(traitors):
        yield from turns.not_oneself(move.power, traitor.victim, move.card.topic)
        forces = state.powers[traitor.victim].forces
        if forces and getattr(forces, traitor.place) < traitors.count(traitor):
            text = say("{power} has too few troops there.", power=traitor.victim.label)
            yield _against(move, "not_there", text)


def _government_transfer(state: State, move: PlayCard) -> Objections:
    if state.held(move.power) < 2:
        text = say("{power} has no other territory.", power=move.power.label)
        yield _against(move, "nowhere", text)


def _ultimatum(state: State, move: PlayCard) -> Objections:
    target = meaning.territory(state, move)
    yield from turns.not_oneself(move.power, target.holder, move.card.topic)
    if target.eco_city:
        yield Objection("eco_city", say("An Eco-city cannot be ceded."), Card.ECO_CITY.topic)
    yield from supplies.check_losses(state, target.power, move.troops or 0, move.fort)


_LIMITS: dict[Card, Callable[[State, PlayCard], Objections]] = {
    **dict.fromkeys(REPLIES, _reply),
    Card.CENSORSHIP: _censorship,
    Card.COUP: _coup,
    Card.SPECULATIVE_BUBBLE: _before_shopping,
    Card.EMBARGO: _before_shopping,
    Card.REVOLUTION: _before_shopping,
    Card.PARLIAMENT_SPEECH: _speech,
    Card.DUNKIRK: _dunkirk,
    Card.SUBMARINE_FLEET: _submarine_fleet,
    Card.INFILTRATION: _infiltration,
    Card.MAGINOT_LINE: _maginot_line,
    Card.PEACEKEEPING: _peacekeeping,
    Card.TREASON: _treason,
    Card.GOVERNMENT_TRANSFER: _government_transfer,
    Card.ULTIMATUM: _ultimatum,
}
