"""What an event asks for: countries, an option, cards or dice."""

from collections.abc import Sequence

from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import joined, say, say_n
from companion.games.twilight_struggle.decisions import openings, parts
from companion.games.twilight_struggle.moves import (
    MOST_NAMED,
    MOST_PICKS,
    Choose,
    NameCards,
    Pick,
    Roll,
)
from companion.games.twilight_struggle.rules.questions import (
    CardQuestion,
    Choice,
    CountryQuestion,
    DiceQuestion,
    Question,
)
from companion.games.twilight_struggle.rules.space import SpaceRoll, next_box
from companion.games.twilight_struggle.state import State
from companion.games.twilight_struggle.teaching import advice


def countries(state: State, asked: CountryQuestion, form: Form) -> None:
    picks = form.sequence(
        "countries",
        asked.title(state),
        lambda so_far: parts.country_options(asked.picking(state, so_far).legal),
        MOST_PICKS,
        by_name=True,
        on=parts.MAP,
        optional=state.phase == "setup",
    )
    picking = asked.picking(state, picks)
    moves: Sequence[Pick] = [Pick(side=asked.side, countries=picks)] if picks else []
    if state.phase == "setup" and not picks:
        moves = openings.presets(state, asked, form)
    else:
        form.note(say_n("{n} pick left", "{n} picks left", max(0, picking.left)), "heading")
    _explain_event(state, asked, form)
    if picks and picking.legal and not picking.may_stop:
        form.preview()  # that picks are left is no objection yet
        for objection in asked.objections(state, moves[0]):
            if objection.code == "country_not_allowed":
                form.note(objection.text, "danger")
    parts.finish(form, state, say("Done"), *moves, complete=not (picks and picking.legal))
    parts.offer_to_skip(form, state, asked)


def choice(state: State, asked: Choice, form: Form) -> None:
    # An option that is a figure, such as a DEFCON level, answers to that figure.
    options = [
        Option(each.id, each.label, key=each.id if each.id.isdigit() else str(number))
        for number, each in enumerate(asked.options, 1)
    ]
    chosen = form.pick("option", asked.title(state), options)
    for option in options:
        if warnings := list(advice.advise(state, Choose(side=asked.side, option=option.value))):
            form.note(joined([option.label, joined(warnings, " ")], " → "), "warning")
    _explain_event(state, asked, form)
    move = Choose(side=asked.side, option=chosen) if chosen else None
    parts.finish(form, state, say("Done"), move)
    parts.offer_to_skip(form, state, asked)


def cards(state: State, asked: CardQuestion, form: Form) -> None:
    """Naming as many cards as the event can take plays the move."""
    legal, most = asked.legal(state), asked.limits(state)[1]
    every = parts.card_options(state, legal)

    def options(named: tuple[str, ...]) -> list[Option[str]]:
        full = len(named) >= most
        return [each for each in every if each.value not in named and not (full and each.legal)]

    named = form.sequence(
        "cards",
        asked.title(state),
        options,
        MOST_NAMED,
        look="list",
        by_name=True,
        editor=parts.CARD_LIST,
        optional=not legal,
    )
    move = NameCards(side=asked.side, cards=named) if named else None
    parts.finish(form, state, say("Done"), move, complete=len(named) >= most)
    parts.offer_to_skip(form, state, asked)


def roll(state: State, asked: DiceQuestion, form: Form) -> None:
    faces = parts.dice(form, asked.rollers)
    # The form's own title already says "Space race".
    name = next_box(state, asked.side).name if isinstance(asked, SpaceRoll) else asked.title(state)
    parts.show_odds(form, parts.Chances(name, asked.odds(state)))
    move = Roll(side=asked.side, dice=faces) if faces else None
    # A die that is already rolled is a fact to report, whatever follows from it.
    form.button("done", say("Done"), move, main=True, at_once=True)
    parts.offer_to_skip(form, state, asked)


def _explain_event(state: State, asked: Question, form: Form) -> None:
    if event := asked.event(state):
        parts.explain_card(form, state, event)
