"""A phone's form for the action cards."""

from collections.abc import Callable

from companion.engine.seat_forms import Form
from companion.engine.text import say
from companion.games.defcon.components import TRAITORS, Card, Power
from companion.games.defcon.moves import PlayCard, Traitor
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.seats.questions import MARKERS, MOST, ask_power, ask_target
from companion.games.defcon.state import Outcome, State
from companion.games.defcon.teaching.reference import card_summary

Answers = dict[str, object]


def card(state: State, power: Power, form: Form) -> None:
    playable = {card: card.label for card in choices.playable(state, power)}
    if chosen := form.pick("card", say("Card"), playable):
        play(state, power, chosen, form)


def replies(state: State, power: Power) -> list[Card]:
    """The cards that answer what was just done to this power."""
    timely = [state.answerable.card] if state.answerable else []
    if (attack := state.attack) and attack.defender is power:
        if state.battle:
            timely.append(Card.PARLIAMENT_SPEECH)
        elif attack.outcome is Outcome.TAKEN and not state.copies(
            Card.MAGINOT_LINE, attack.power, power
        ):
            timely.append(Card.MAGINOT_LINE)
    return [card for card in timely if choices.can_play(state, power, card)]


def play(state: State, power: Power, chosen: Card, form: Form) -> None:
    form.notes.append(card_summary(chosen))
    move = choices.suggested(state, power, chosen)
    for need in chosen.needs:
        answers = _QUESTIONS[need](state, move, form)
        if None in answers.values():
            return
        move = move.model_copy(update=answers)
    form.button("play", say("Play the card"), move, main=True)


def _victim(state: State, move: PlayCard, form: Form) -> Answers:
    victims = choices.victims(state, move.power, move.card)
    return {"victim": ask_power(form, "victim", say("Against"), victims)}


def _target(state: State, move: PlayCard, form: Form) -> Answers:
    answers: Answers = {"target": ask_target(form, choices.targets(state, move.power, move.card))}
    if state.options.track_forces:
        answers["troops"] = form.amount("troops", say("Troops there"), 0, MOST, 1)
        answers["fort"] = form.switch("fort", say("Fortified"))
    return answers


def _result(_: State, __: PlayCard, form: Form) -> Answers:
    replies = {"accepted": say("Accepted"), "refused": say("Refused")}
    return {"result": form.pick("result", say("Answer"), replies)}


def _order(_: State, move: PlayCard, form: Form) -> Answers:
    left = {power: power.label for power in move.order}
    order: list[Power] = []
    while len(left) > 1:
        place, usual = len(order) + 1, next(iter(left))
        power = (
            form.pick(f"place_{place}", say("Place {n}", n=place), left, usual, MARKERS) or usual
        )
        order.append(power)
        del left[power]
    return {"order": (*order, *left)}


def _choice(state: State, move: PlayCard, form: Form) -> Answers:
    offered = choices.choices(state, move.power, move.card, move.victim)
    return {"choice": form.pick("choice", say("Choice"), {c: choices.CHOICES[c] for c in offered})}


def _traitors(state: State, move: PlayCard, form: Form) -> Answers:
    traitors = []
    for number in range(1, TRAITORS + 1):
        whose, where = (
            say("Troop {number}", number=number),
            say("Where troop {number} is", number=number),
        )
        victim = ask_power(form, f"whose_{number}", whose, state.rivals(move.power))
        tracked = state.options.track_forces
        place = form.pick(f"where_{number}", where, choices.PLACES, "board") if tracked else None
        traitors += [Traitor(victim=victim, place=place or "board")] if victim else []
    return {"traitors": tuple(traitors) or None}


def _capital(state: State, move: PlayCard, form: Form) -> Answers:
    owners = choices.capitals(state, move.power, move.card)
    answers: Answers = {"capital": ask_power(form, "capital", say("Capital of"), owners)}
    if colours := [colour for colour in state.order if state.held(move.power, colour)]:
        answers["colour"] = ask_power(form, "colour", say("To land coloured"), colours)
    return answers


_QUESTIONS: dict[str, Callable[[State, PlayCard, Form], Answers]] = {
    "victim": _victim,
    "target": _target,
    "result": _result,
    "order": _order,
    "choice": _choice,
    "traitors": _traitors,
    "capital": _capital,
}
