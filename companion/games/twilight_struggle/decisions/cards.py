"""Playing a card: as a headline, or in an action round."""

from collections.abc import Iterator

from companion.engine.form_parts import Option
from companion.engine.forms import Form
from companion.engine.text import Text, joined, say, say_n
from companion.games.twilight_struggle.components.cards import CHINA, SCORED_AREAS
from companion.games.twilight_struggle.components.sides import Side, other
from companion.games.twilight_struggle.decisions import parts
from companion.games.twilight_struggle.decisions.operations import WAY_WORDS, placements
from companion.games.twilight_struggle.moves import Headline, Place, Play, Use
from companion.games.twilight_struggle.rules import dispatch
from companion.games.twilight_struggle.rules.headlines import Headlines
from companion.games.twilight_struggle.rules.modifiers import ops_value
from companion.games.twilight_struggle.rules.operations import WAYS, Operations
from companion.games.twilight_struggle.rules.playing import (
    USES,
    PlayCard,
    sets_off_event,
    use_label,
)
from companion.games.twilight_struggle.rules.questions import question
from companion.games.twilight_struggle.state import State
from companion.games.twilight_struggle.teaching import advice, outlook

# What a card is played for: a kind of operation, or any other use.
PURPOSES: dict[str, Use] = {**dict.fromkeys(WAYS, "ops"), **{u: u for u in USES if u != "ops"}}
KEYS = {
    "influence": "I",
    "coup": "C",
    "realign": "R",
    "event_first": "E",
    "event": "E",
    "space": "S",
    "un": "U",
    "discard": "D",
}


def headline(state: State, asked: Headlines, side: Side, form: Form) -> None:
    if asked.first:
        shown = Headline(side=asked.first.side, card=asked.first.card)
        form.note(asked.describe(state, shown), "accent")
    context, rival, secret = form.context, other(side), asked.secret(state)
    sealed = secret and context.phone is not None and rival in context.present
    if sealed and side in context.shares:
        form.note(say("Your card is chosen, and stays secret until the other is."), "accent")
    elif context.phone and secret and not sealed:
        form.note(say("Show both cards first: everybody will see the one that you name."), "muted")
    card = parts.pick_card(form, state, Headlines(side).legal(state), side)
    _look_ahead(state, card, form)
    if card:
        parts.explain_card(form, state, card)
    move = Headline(side=side, card=card) if card else None
    theirs = context.shares.get(rival) if secret else None
    if not sealed and theirs is None:
        parts.finish(form, state, say("Play the headline"), move)
        return
    if card and (warning := advice.war_warning(state, side, card)):
        form.note(warning, "danger")
    label = say("Choose it in secret")
    if move is None:
        form.button("done", label, main=True)
    elif isinstance(theirs, str):
        # Made only once it is pressed: a preview or an objection would give the other card away.
        both = Headline(side=rival, card=theirs), move
        form.roll("done", label, lambda: both, main=True)
    else:
        form.hand_in("done", label, move.card, main=True)


def headline_by_hand(state: State, side: Side, form: Form) -> None:
    card = parts.pick_card(form, state, Headlines(side).legal(state), side)
    move = Headline(side=side, card=card, by_hand=True) if card else None
    form.button("done", say("Play the headline"), move, main=True)


def play(state: State, asked: PlayCard, form: Form) -> None:
    """The card, then its use. A click on the map instead spends it on influence."""
    if state.resolving or asked.trap(state) or asked.due(state):
        form.note(asked.title(state), "strong")
    card = parts.pick_card(form, state, asked.legal(state), asked.side)
    _look_ahead(state, card, form)
    parts.offer_to_skip(form, state, asked)
    if card is None:
        form.button("done", say("Play the card"), main=True)
        return
    side, uses = asked.side, asked.uses(state, card)
    eventful = any(sets_off_event(state, side, card, use) for use in uses)
    warning = advice.war_warning(state, side, card) if eventful else None
    if warning:
        form.note(warning, "danger")
    if (value := ops_value(state, side, card)) != state.card(card).ops:
        form.note(say_n("Worth {n} op now", "Worth {n} ops now", value), "accent")
    options = list(_purposes(state, side, card, uses))
    purpose = form.pick(
        "use", _use_caption(state, side, card), options, optional=len(uses) > 1 or "ops" in uses
    )
    move = Play(side=side, card=card, use=PURPOSES[purpose]) if purpose else None
    picks: tuple[str, ...] = ()
    if "ops" in uses and purpose in (None, "influence"):
        for_ops = Play(side=side, card=card, use="ops")
        after = dispatch.apply(state, for_ops)[0]
        if isinstance(spending := question(after), Operations):
            picks, complete = placements(after, spending, form, say("Or place influence at once"))
    if picks:
        place = Place(side=side, countries=picks)
        parts.finish(form, state, say("Done"), for_ops, place, complete=complete)
        return
    parts.explain_card(form, state, card)
    parts.finish(form, state, say("Play the card"), move, next_answers={"way": purpose})


def play_otherwise(state: State, side: Side, form: Form) -> None:
    """Any card for any use, in turn or not, with its event done by the app or on the board."""
    card = parts.pick_card(form, state, (CHINA, *state.in_hands), side)
    move = None
    if card:
        options = [
            form.tried(
                Option(use, use_label(state, side, card, use)), Play(side=side, card=card, use=use)
            )
            for use in USES
        ]
        use = form.pick("use", say("Played for"), options)
        by_hand = form.switch("by_hand", say("Event done on the board"))
        move = Play(side=side, card=card, use=use, by_hand=by_hand) if use else None
    form.button("done", say("Play the card"), move, main=True)


def _use_caption(state: State, side: Side, card: str) -> Text:
    hostile = state.card(card).side == other(side)
    return (
        say("Played for (the opponent’s event follows the ops)") if hostile else say("Played for")
    )


def _purposes(state: State, side: Side, card: str, uses: tuple[Use, ...]) -> Iterator[Option[str]]:
    """The legal ones; or, for a card that the rules do not expect, the usual ones to overrule."""
    event: Use = "event_first" if state.card(card).side == other(side) else "event"
    usual = ("event",) if card in SCORED_AREAS else ("ops", event, "space")
    for purpose, use in PURPOSES.items():
        if use in (uses or usual):
            label = WAY_WORDS.get(purpose) or use_label(state, side, card, use)
            yield Option(purpose, label, use in uses, key=KEYS[purpose])


def _look_ahead(state: State, card: str | None, form: Form) -> None:
    """A phone has no board beside its form."""
    if form.context.phone and card is None:
        lines = filter(None, (outlook.scoring(state), outlook.military(state)))
        form.note(joined(lines, "\n"), "small")
