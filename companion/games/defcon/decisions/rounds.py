"""From Conflict to the next Investment: one page on the laptop, a turn each on phones."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.engine.decisions import Decision, When
from companion.engine.form_parts import Side
from companion.engine.forms import Form
from companion.engine.text import Text, joined, listed, say, verbatim
from companion.games.defcon.components import REDEPLOYMENTS, Card, Phase, Power
from companion.games.defcon.decisions.questions import MORE, SHEET, after, when_if
from companion.games.defcon.moves import Done, NextPhase, Redeploy
from companion.games.defcon.rules import (
    aggression,
    initiative,
    investment,
    preparation,
    reorganization,
    scoring,
)
from companion.games.defcon.state import State

_STEPS = {Phase.REORGANIZATION: 3, Phase.INITIATIVE: 2, Phase.PREPARATION: 1}  # to Investment
_ONWARD = {
    Phase.INITIATIVE: say("On to Preparation"),
    Phase.PREPARATION: say("On to Investment"),
    Phase.INVESTMENT: say("On to Conflict"),
    Phase.CONFLICT: say("On to Reorganization"),
    Phase.REORGANIZATION: say("End the round"),
}
_TRANSFERS = {
    "to_board": say("Barracks to board"),
    "to_barracks": say("Board to barracks"),
    "between": say("Between territories"),
}


def decisions(state: State) -> Iterator[Decision]:
    phase = state.phase
    # With tracked forces each power has something to enter, so Enter must not end the round.
    counted = phase is Phase.REORGANIZATION and state.options.track_forces
    onward = partial(Decision, "next_phase", None, only="laptop")
    if phase in _STEPS:
        yield onward(_title(state), partial(between, state), When.OPTIONAL if counted else When.DUE)
    else:
        when = when_if(phase is Phase.INVESTMENT, When.OPTIONAL)
        on = MORE if state.options.light else None
        yield onward(_ONWARD[phase], partial(close, state), when, on=on)
    for power in state.order if phase is not Phase.CONFLICT else ():
        if phase is Phase.INITIATIVE:
            yield Decision("ready", power, phase.label, partial(ready, state, power), only="phone")
            continue
        acting = power in (investment.shoppers(state) or state.acting)
        if phase is Phase.REORGANIZATION:
            fill = partial(redeploy, state, power)
            yield Decision("redeploy", power, say("Move troops"), fill, when_if(acting and counted))
        aside = counted or phase is Phase.INVESTMENT
        yield Decision(
            "done",
            power,
            say("End {power}’s turn", power=power.label),
            partial(done, state, power),
            when_if(acting, When.OPTIONAL if aside else When.DUE),
            key="D" if power is state.turn else None,
            on=MORE if aside or state.options.light else None,
            # On a phone it would stand beside the basket, and throw its budget away.
            only="laptop" if phase is Phase.INVESTMENT else None,
        )


def between(state: State, form: Form) -> None:
    paying = state.phase is Phase.REORGANIZATION
    if paying and state.final_round:
        _last_page(state, form)
        return
    steps = [NextPhase()] * _STEPS[state.phase]
    sorted_ = after(state, steps[:paying])
    drawing = after(state, steps[:-1])
    headers = [say("Reputation"), say("Hand limit"), say("Budget")]
    with form.sheet(*headers, say("Why this place"), editor=SHEET):
        for place, (power, why) in enumerate(initiative.explain(sorted_), 1):
            with form.line(say("{place}. {power}", place=place, power=power.label), power.seat()):
                _show_reputation(state, sorted_, power, form)
                barred = drawing.copies(Card.COUP, power)
                limit = verbatim(preparation.hand_limit(drawing, power))
                form.note(Card.COUP.label if barred else limit, "heading")
                form.note(verbatim(drawing.gdp(power)), "title")
                form.note(why, "small")
    if paying:
        form.note(reorganization.summary(state, state.turn or state.order[0]), "muted")
        markers = say(
            "Set the markers by this table, aggression to 0, and tension to DEFCON {level}.",
            level=sorted_.defcon,
        )
        form.note(markers, "muted")
    for note in () if paying else initiative.notes(state):
        form.note(note, "warning")
    if state.round == 1 and not paying and state.tile_names:
        form.note(
            say("Each capital starts on its first tile, until you say where it stands."), "muted"
        )
    form.note(say("Each power then draws up to two cards, within its hand limit."), "muted")
    if len(steps) > 1:
        form.button("step", _ONWARD[state.phase], NextPhase())
    form.button("on", _ONWARD[Phase.PREPARATION], *steps, main=True)
    form.preview(*steps[:paying])
    form.lists_effects = False


def close(state: State, form: Form) -> None:
    form.button("on", _ONWARD[state.phase], NextPhase(), main=True)


def ready(state: State, power: Power, form: Form) -> None:
    """Initiative is nobody's turn. It ends when all are ready, or when anybody stops waiting."""
    shares, places = form.context.shares, enumerate(initiative.explain(state), 1)
    sides = [Side(p.seat(), state.seat(p).title, place, why) for place, (p, why) in places]
    form.sides(*(replace(s, ready=p in shares) for s, p in zip(sides, state.order, strict=True)))
    for note in initiative.notes(state):
        form.note(note, "warning")
    awaited = [rival for rival in state.rivals(power) if rival not in shares]
    if awaited and power in shares:
        form.note(say("Waiting for {who}.", who=listed(p.label for p in awaited)), "muted")
    form.button("skip", say("Go on without waiting"), NextPhase())
    if awaited:
        form.hand_in("ready", say("Ready"), "ready", main=True)
    else:
        form.button("ready", say("Ready"), NextPhase(), main=True)


def done(state: State, power: Power, form: Form) -> None:
    if state.phase is Phase.PREPARATION:
        form.note(preparation.summary(state, power))
    elif state.phase is Phase.REORGANIZATION:
        _tell_reorganization(state, power, form)
    form.button("done", say("Done"), Done(power=power), main=True, at_once=not form.context.phone)


def redeploy(state: State, power: Power, form: Form) -> None:
    _tell_reorganization(state, power, form)
    left = reorganization.moves_left(state, power)
    troops = {
        id: form.amount(id, label, 0, 2 * REDEPLOYMENTS, 0, allowed=left)
        for id, label in _TRANSFERS.items()
    }
    moves = [Redeploy.model_validate({"power": power, **troops})] if any(troops.values()) else []
    if not form.context.phone:
        form.button("move", say("Move, and keep the turn"), *moves)
    finish = say("Done") if form.context.phone else say("{power} is done", power=power.label)
    form.button("done", finish, *moves, Done(power=power), main=True)


def _title(state: State) -> Text:
    if state.phase is not Phase.REORGANIZATION:
        return say("Round {round} begins", round=state.round)
    return say("The last reckoning") if state.final_round else say("Between rounds")


def _tell_reorganization(state: State, power: Power, form: Form) -> None:
    form.note(
        joined([reorganization.summary(state, power), *aggression.outlook(state, power)], " ")
    )


def _show_reputation(before: State, paid: State, power: Power, form: Form) -> None:
    was, now = before.reputation(power), paid.reputation(power)
    form.note(
        verbatim(now if was == now else f"{was} → {now}"), "heading" if was == now else "warning"
    )


def _last_page(state: State, form: Form) -> None:
    end = after(state, [NextPhase()])
    with form.sheet(say("Reputation"), say("Score"), editor=SHEET):
        for power in state.order:
            with form.line(power.label, power.seat()):
                _show_reputation(state, end, power, form)
                form.note(verbatim(scoring.tally(end, power).score), "title")
    form.button("on", say("End the game"), NextPhase(), main=True)
    form.lists_effects = False
