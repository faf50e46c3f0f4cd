"""Which decisions are open: the question that the game waits on, and what may interrupt it."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.engine.decisions import Decision, When
from companion.engine.forms import Form
from companion.engine.moves import Move
from companion.engine.text import Text, say, say_in
from companion.games.twilight_struggle.components.sides import SIDE_NAMES, SIDES, Side, other
from companion.games.twilight_struggle.decisions import cards, events, parts
from companion.games.twilight_struggle.decisions.correcting import correction
from companion.games.twilight_struggle.decisions.operations import operations
from companion.games.twilight_struggle.moves import Concede, Defuse, HeldScoring, Resolved, Skip
from companion.games.twilight_struggle.rules.answers import either_side_answers
from companion.games.twilight_struggle.rules.headlines import Headlines
from companion.games.twilight_struggle.rules.missile_crisis import defusals
from companion.games.twilight_struggle.rules.operations import Operations
from companion.games.twilight_struggle.rules.playing import PlayCard
from companion.games.twilight_struggle.rules.questions import Question, question
from companion.games.twilight_struggle.rules.seen import PHASE_NAMES
from companion.games.twilight_struggle.rules.space import SpaceRoll
from companion.games.twilight_struggle.state import State

# By the kind of question, which is also its decision's id.
FORMS: dict[str, Callable[..., None]] = {
    "play": cards.play,
    "operations": operations,
    "countries": events.countries,
    "choice": events.choice,
    "cards": events.cards,
    "dice": events.roll,
}


def decisions(state: State) -> Iterator[Decision]:
    if (asked := question(state)) is None:
        return
    sides = (asked.side, other(asked.side)) if either_side_answers(asked) else (asked.side,)
    if isinstance(asked, Headlines):
        yield from _headlines(state, asked, sides)
    else:
        fill = partial(FORMS[asked.kind], state, asked)
        yield Decision(asked.kind, asked.side, _title(state, asked), fill)
    for side in sides:
        if isinstance(asked, PlayCard):
            title = say("Play a card against the rules, or with its event done on the board")
            fill = partial(cards.play_otherwise, state, side)
            yield Decision("play_otherwise", side, title, fill, When.OUT_OF_TURN, only="laptop")
        yield _single("skip", side, say("Skip this step"), Skip(side=side), laptop=True)
    if state.effect("cuban_missile_crisis"):
        yield from (_defusing(state, side) for side in SIDES)
    yield from _announcements(state)


def _title(state: State, asked: Question) -> Text:
    """Short: the form says the rest."""
    if event := asked.event(state):
        return state.card(event).name
    if isinstance(asked, Operations):
        return state.card(asked.card).name
    if isinstance(asked, PlayCard):
        return say_in("action round", "Round {n}", n=state.round)
    if isinstance(asked, SpaceRoll):
        return say("Space race")
    return asked.title(state) if asked.kind == "dice" else PHASE_NAMES[state.phase]


def _headlines(state: State, asked: Headlines, sides: tuple[Side, ...]) -> Iterator[Decision]:
    for side in sides:
        due = side == asked.side or asked.secret(state)
        fill = partial(cards.headline, state, asked, side)
        title = say("{side} headline", side=SIDE_NAMES[side])
        when = When.DUE if due else When.OUT_OF_TURN
        yield Decision("headline", side, title, fill, when, heading=title)
        title = say("Play a headline with its event done on the board")
        fill = partial(cards.headline_by_hand, state, side)
        yield Decision("headline_by_hand", side, title, fill, When.OUT_OF_TURN, only="laptop")


def _defusing(state: State, side: Side) -> Decision:
    exits = [move.country for move in defusals(state) if move.side == side]
    title = say("End the crisis")

    def fill(form: Form) -> None:
        label, options = say("Give up 2 influence in"), parts.country_options(exits)
        country = form.pick("country", label, options, on=parts.MAP)
        form.button(
            "done", title, Defuse(side=side, country=country) if country else None, main=True
        )

    return Decision("defuse", side, title, fill, When.OPTIONAL if exits else When.OUT_OF_TURN)


def _announcements(state: State) -> Iterator[Decision]:
    """What only the players can know."""
    if state.resolving:
        hint = say("Closes the event. Then copy what it did with Match the board.")
        yield _single("resolved", None, say("Resolved on the board"), Resolved(), hint)
    for side in SIDES:
        hint = say("The other side wins, with no scoring.")
        yield _single("concede", side, say("Concede the game"), Concede(side=side), hint)
        hint = say("Whoever still holds one when the turn ends loses the game.")
        held = HeldScoring(side=side)
        yield _single("held_scoring", side, say("A scoring card was held"), held, hint, laptop=True)
    fill = partial(correction, state)
    yield Decision("correct", None, say("Correct a value"), fill, When.OUT_OF_TURN, only="laptop")


def _single(
    id: str,
    side: Side | None,
    title: Text,
    move: Move,
    hint: Text | None = None,
    laptop: bool = False,
) -> Decision:
    """A move that asks nothing, found by searching."""

    def fill(form: Form) -> None:
        if hint:
            form.note(hint, "muted")
        form.button("done", title, move, main=True)

    return Decision(
        id, side, title, fill, When.OUT_OF_TURN, hint=hint, only="laptop" if laptop else None
    )
