"""Playing an action card. Those that fit the moment are each a decision of their own."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from companion.engine.decisions import Decision, Recalled, When
from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import say
from companion.engine.translation import spellings
from companion.games.defcon.components import COUNTERS, PHASES, Card, Phase, Power
from companion.games.defcon.decisions import card_needs, questions
from companion.games.defcon.decisions.questions import CARDS
from companion.games.defcon.moves import AnyMove, NextPhase, PlayCard
from companion.games.defcon.rules import turns
from companion.games.defcon.rules.cards import choices
from companion.games.defcon.state import State
from companion.games.defcon.teaching.reference import card_summary

ANY = "any_card"
_IN_BATTLE = (Card.AIR_RAID, Card.ASSASSINATION_ATTEMPT, Card.CASUS_BELLI)
_ANSWERS = (*COUNTERS.values(), Card.MISSILE_DEFENCE, Card.SOLIDARITY, Card.PARLIAMENT_SPEECH)
# The page between two rounds covers three phases. These cards take the table to theirs.
_FURTHER_ON = {Card.SECURITY_COUNCIL: Phase.INITIATIVE, Card.COUP: Phase.PREPARATION}


def decisions(state: State) -> Iterator[Decision]:
    playable = {power: choices.playable(state, power) for power in state.order}
    answers = list(_replies(state, playable))
    keys = {"Z": _ANSWERS, "J": (Card.MAGINOT_LINE, Card.DUNKIRK)}
    for power, card in answers:
        # A card that several powers could hold gets no key, which would pick one of them.
        lone = sum(other is card for _, other in answers) == 1
        key = next((key for key, cards in keys.items() if lone and card in cards), None)
        keys.pop(key or "", None)
        fill = partial(_play, state, power, card)
        yield Decision(card, power, card.label, fill, When.REPLY, kind="card", key=key)
    yield from _on_screen(state, playable, answers)
    lingering = turns.free_to_play(state)[1:]
    for power, cards in playable.items():
        if cards:
            fill = partial(_from_hand, state, power, cards)
            yield Decision(
                "card",
                power,
                say("Card"),
                fill,
                When.OPTIONAL,
                only=None if power in lingering else "phone",
            )
    fill = partial(_any_card, state, playable)
    title, hint = say("Any card…"), say("Find a card by its name")
    yield Decision(ANY, None, title, fill, When.OPTIONAL, "card", "C", None, hint, CARDS, "laptop")


def recall(state: State, move: PlayCard) -> Iterator[Recalled]:
    given = card_needs.answers(state, move)
    for id, seat in ((move.card, move.power), (move.card, None), ("card", move.power), (ANY, None)):
        yield Recalled(id, seat, given)


def recall_further_on(state: State, moves: Sequence[AnyMove]) -> Iterator[Recalled]:
    for card in _FURTHER_ON:
        steps = _steps_to(state, card)
        move = moves[len(steps)] if steps and len(moves) > len(steps) else None
        if isinstance(move, PlayCard) and move.card is card:
            yield Recalled(card, None, card_needs.answers(state, move))


def _replies(state: State, playable: Mapping[Power, list[Card]]) -> Iterator[tuple[Power, Card]]:
    """Nobody is offered the counter to their own move."""
    for power, cards in playable.items():
        own = {reply.card for reply in state.replies if reply.author is power}
        own -= {reply.card for reply in state.replies if reply.author is not power}
        for card in cards:
            unspoken = card is not Card.PARLIAMENT_SPEECH or (state.attack and state.attack.fight)
            if card in _ANSWERS and card not in own and unspoken:
                yield power, card
    if sequel := choices.sequel(state):
        yield sequel.power, sequel.card


def _on_screen(
    state: State, playable: Mapping[Power, list[Card]], answers: list[tuple[Power, Card]]
) -> Iterator[Decision]:
    actor = next(iter(state.acting), None)
    for card in Card:
        if card in (*_ANSWERS, Card.MAGINOT_LINE) or (state.battle and card not in _IN_BATTLE):
            continue
        seat, players = None, [power for power in state.order if card in playable[power]]
        if steps := _steps_to(state, card):
            fill = partial(_further_on, state, card, steps)
        elif card.instant and players:
            fill = partial(_by_anybody, state, card, players, ())
        elif actor in players and actor and (actor, card) not in answers:
            seat, fill = actor, partial(_play, state, actor, card)
        else:
            continue
        hint = card_summary(card)
        yield Decision(
            card, seat, card.label, fill, When.OPTIONAL, "card", hint=hint, on=CARDS, only="laptop"
        )


def _steps_to(state: State, card: Card) -> tuple[NextPhase, ...]:
    """The phases to close before a card is played from the page between two rounds."""
    if state.phase is Phase.INITIATIVE and card is Card.COUP:
        return (NextPhase(),)
    if state.phase is not Phase.REORGANIZATION or card not in _FURTHER_ON:
        return ()
    if state.final_round or state.options.track_forces:
        return ()
    return (NextPhase(),) * (PHASES.index(_FURTHER_ON[card]) + 1)


def _play(
    state: State,
    power: Power | None,
    card: Card | None,
    form: Form,
    first: Sequence[NextPhase] = (),
    *,
    at_once: bool = True,
) -> None:
    move = card_needs.ask(state, power, card, form) if power and card else None
    whole = bool(move and at_once and card_needs.is_whole(state, move, form))
    if card in COUNTERS and card and questions.ask_countered(form, COUNTERS[card]) and move:
        move = move.model_copy(update={"countered": True})
    if card:
        form.note(card_summary(card), "muted")
    at_once = whole and not form.context.phone
    form.button("play", say("Play the card"), *first, move, main=True, at_once=at_once)


def _ask_player(state: State, form: Form, legal: list[Power], usual: Power | None) -> Power | None:
    options = questions.power_options(state, state.order, legal)
    return form.pick("player", say("Played by"), options, usual)


def _by_anybody(
    state: State, card: Card, players: list[Power], first: Sequence[NextPhase], form: Form
) -> None:
    if card is Card.SECURITY_COUNCIL:
        _preside(state, players, first, form)
    else:
        _play(state, _ask_player(state, form, players, None), card, form, first)


def _preside(state: State, players: list[Power], first: Sequence[NextPhase], form: Form) -> None:
    """Whoever is put first has usually played it. That guess is shown, and never plays itself."""
    card, order = Card.SECURITY_COUNCIL, form.answers.get("order")
    ahead = order[:1] if isinstance(order, list | tuple) else ()
    player = _ask_player(state, form, players, next((p for p in players if p in ahead), None))
    if player is None:
        card_needs.ask_order(state, form)
    _play(state, player, card, form, first, at_once="player" in form.answers)


def _further_on(state: State, card: Card, steps: Sequence[NextPhase], form: Form) -> None:
    then = questions.after(state, steps)
    _by_anybody(then, card, choices.players(then, card), steps, form)


def _from_hand(state: State, power: Power, cards: list[Card], form: Form) -> None:
    several = len(cards) > 1  # a lone card's form opens at once, and says what it does
    options = [Option(c, c.label, hint=card_summary(c) if several else None) for c in cards]
    card = form.pick("card", say("Card"), options, on=CARDS, by_name=True)
    _play(state, power, card, form, at_once=several)


def _any_card(state: State, playable: Mapping[Power, list[Card]], form: Form) -> None:
    timely = {card for cards in playable.values() for card in cards}
    options = [
        Option(card, card.label, card in timely, card_summary(card), also=(*spellings(card.label),))
        for card in Card
    ]
    card, player = form.pick("card", say("Card"), options, look="list", by_name=True), None
    if card:
        players = [power for power in state.order if card in playable[power]]
        usual = next(iter(state.acting), None) if card.needs_the_turn else None
        player = _ask_player(state, form, players, usual if usual in players else None)
    _play(state, player, card, form, at_once=False)
