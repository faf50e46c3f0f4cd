"""Starting a turn, passing, and the few things that light tracking asks of the table."""

from companion.engine.forms import Form
from companion.engine.text import Text, joined, say, signed, verbatim
from companion.games.defcon_1.components.pieces import (
    RESOURCES,
    SHORT,
    Bloc,
    Icon,
    amounts,
    initiative,
)
from companion.games.defcon_1.components.tracks import TRACKS, Track
from companion.games.defcon_1.decisions import production
from companion.games.defcon_1.decisions.asking import Asking, bloc_options
from companion.games.defcon_1.decisions.correcting import ahead
from companion.games.defcon_1.moves import (
    Allegiance,
    Done,
    LowerTracking,
    NextPhase,
    SetIncome,
    StartTurn,
    Tension,
)
from companion.games.defcon_1.rules import facts, income, rewards, turns
from companion.games.defcon_1.rules.dispatch import work_out
from companion.games.defcon_1.setup import LEVELS, RIVALS
from companion.games.defcon_1.state import State
from companion.games.defcon_1.teaching import guide
from companion.games.defcon_1.teaching.checklist import checklist

SLIM = "slim"  # the laptop's narrow stepper
ALL_PASS = say("Everybody else passes")


def allegiance(state: State, form: Form) -> None:
    wildcard = SHORT[state.setup.rules.wildcard or state.order[0]]
    form.note(say("{bloc}: whose side this turn?", bloc=wildcard), "heading")
    form.note(say("Chance decides: roll the die, or enter a side drawn in any fair way."), "muted")
    sides = bloc_options(state, RIVALS)
    if ally := form.pick("ally", say("Its ally"), sides, optional=True):
        move: Allegiance | None = Allegiance.model_validate({"ally": ally})
    else:
        face = form.die("die", say("Die"), hint=say("1 to 3 is the Pact, and 4 to 6 the Alliance."))
        move = turns.allegiance_by(face) if face else None
    form.button("play", say("Take that side"), move, main=True, at_once=True)


def start_turn(state: State, form: Form) -> None:
    adjusted: list[SetIncome] = []
    order: tuple[Bloc, ...] = ()
    if state.step == "setup":
        _before_the_first_turn(state, form)
    elif state.light:
        adjusted = _incomes(state, form)
        order = ahead(state, form, say("Most influence"))
    elif not facts.wanted(state):
        _takings(state, work_out(state, StartTurn()).state, form)
    form.preview()
    start = say("Start turn {n}", n=state.turn)
    form.button("start", start, *adjusted, StartTurn(order=order), main=True)


def _before_the_first_turn(state: State, form: Form) -> None:
    """The table was set from the new game's own checklist, so this one waits to be asked for."""
    if form.switch("checklist", say("Setup checklist"), key="W"):
        for section in checklist(state.setup):
            form.note(section.title, "strong")
            form.note(joined(section.items, "\n"), "muted")
        return
    form.note(state.setup.rules.name, "heading")
    form.note(state.setup.aim)
    form.note(initiative(state.order), "accent")
    if not (state.light or facts.wanted(state)):
        form.note(say("First-turn resources"), "strong")
        _takings(state, work_out(state, StartTurn()).state, form)


def _takings(before: State, after: State, form: Form) -> None:
    """The whole of phase 0 in one table: who takes what, in the new order."""
    tracks: list[Track] = [*RESOURCES]
    tracks += ["missions"] if before.setup.missions and before.step != "setup" else []
    with form.sheet(*(TRACKS[track] for track in tracks)):
        for bloc in after.playing:
            with form.line(SHORT[bloc], after.seat(bloc)):
                for track in tracks:
                    has = after.count(bloc, track)
                    form.note(verbatim(signed(has - before.count(bloc, track))), "title")
    lost = [
        say("{label}: {value}", label=SHORT[bloc], value=amounts(over))
        for bloc in after.playing
        if any((over := income.overflow(before, bloc)).values())
    ]
    if lost:
        form.note(say("Lost to the pool limits · {blocs}", blocs=joined(lost)), "warning")


def _incomes(state: State, form: Form) -> list[SetIncome]:
    moves = []
    form.note(say("Income"), "strong")
    with form.sheet(*RESOURCES.values()):
        for bloc in (each for each in state.blocs if each in state.box.income):
            changed: dict[Icon, int] = {}
            with form.line(SHORT[bloc], state.seat(bloc)):
                for resource in RESOURCES:
                    has = income.income(state, bloc, resource) or 0
                    most = 0 if income.barred(state, bloc, resource) else 100
                    label = joined((SHORT[bloc], income.label(resource)))
                    now = form.amount(f"{bloc}.{resource}", label, 0, most, has, editor=SLIM)
                    if now != has:
                        changed[resource] = now
            moves += [SetIncome(bloc=bloc, income=changed)] if changed else []
    return moves


def adjust_income(state: State, form: Form) -> None:
    form.button("adjust", say("Adjust the income"), *_incomes(state, form), main=True)


def adjust_factories(state: State, form: Form) -> None:
    moves, name = [], say("Working factories")
    with form.sheet(name):
        for bloc in (each for each in state.blocs if each in state.box.income):
            has = income.income(state, bloc, "factory") or 0
            with form.line(SHORT[bloc], state.seat(bloc)):
                label = joined((SHORT[bloc], name))
                now = form.amount(f"{bloc}.factory", label, 0, 100, has, editor=SLIM)
            moves += [SetIncome(bloc=bloc, income={"factory": now})] if now != has else []
    form.button("adjust", say("Adjust the factories"), *moves, main=True)


def done_title(state: State, bloc: Bloc) -> Text:
    if state.is_firing_back(bloc):
        return say("Hold fire")
    return say("Decline the free action") if rewards.may_decline(state, bloc) else say("End phase")


def done(ask: Asking) -> None:
    for reminder in guide.reminders(ask.state, ask.bloc):
        ask.form.note(reminder, "muted")
    ask.play(done_title(ask.state, ask.bloc), Done(bloc=ask.bloc), at_once=True)


def next_phase(form: Form) -> None:
    form.button("pass", ALL_PASS, NextPhase(), main=True, at_once=True)


def pass_to(state: State, bloc: Bloc, form: Form) -> None:
    passes = [Done(bloc=each) for each in state.queue[: state.queue.index(bloc)]]
    form.button("pass", say("Pass to: {bloc}", bloc=SHORT[bloc]), *passes, main=True, at_once=True)


def light_phase(state: State, form: Form) -> None:
    """The whole of a phase under light tracking: it is played on the table."""
    ask = Asking(state, state.order[0], form)
    blocs = bloc_options(state, state.blocs)
    # Production seldom raises the tension, and needs the room for what each bloc may take.
    producing = state.phase == 3
    if producing and state.queue:
        production.allowances(state, form)
    when = say("Once for each area taken from a rival, neutral main area taken, or ship sunk.")
    hint = None if producing else when
    bloc = form.pick("bloc", say("Raises the tension"), blocs, optional=True, hint=hint)
    if bloc or not state.queue:
        ask.play(say("Raise the tension"), Tension(bloc=bloc) if bloc else None, at_once=True)
        return
    for each in state.queue:
        if reminders := list(guide.reminders(state, each)):
            form.note(state.seat(each).title, "strong")
            form.note(joined(reminders, "\n"), "muted")
    if state.turn == 1 and not producing:
        form.note(say("Go on to the next phase once every bloc has played this one."), "muted")
    form.preview()
    form.button("next", say("Next phase"), NextPhase(), main=True)


def lower_tracking(form: Form) -> None:
    form.note(LEVELS["light"][1])
    form.button("lower", say("Lower the tracking to light"), LowerTracking(), main=True)
