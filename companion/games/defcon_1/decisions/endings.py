"""Checking an objective, winning, conceding, and stopping early with a ranking."""

from collections.abc import Iterable, Iterator, Mapping

from companion.engine.errors import Refusal
from companion.engine.form_parts import Answers, Stretch
from companion.engine.forms import Form
from companion.engine.text import joined, say
from companion.games.defcon_1.components.pieces import SHORT, Bloc
from companion.games.defcon_1.components.places import area_names
from companion.games.defcon_1.decisions import areas
from companion.games.defcon_1.decisions.asking import Asking
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Concede, EndGame, Progress, Victory
from companion.games.defcon_1.rules import named_areas, ranking
from companion.games.defcon_1.scorekeeping import FIGURES
from companion.games.defcon_1.state import State


def _check_an_objective(ask: Asking) -> None:
    """Nothing of this is played or stored, so the objective stays secret."""
    state, form = ask.state, ask.form
    if not state.box.areas:
        form.note(say("Once areas are named, this shows how far an objective has come."), "muted")
        return
    options = [option for _, option in areas.listed(state).values()]
    named = form.several("named", say("Areas it names"), options, on=areas.AREAS, by_name=True)
    among: tuple[str, ...] = ()
    needed = 0
    if form.switch("lists", say("It also asks for some areas from a list")):
        left = [option for option in options if option.value not in named]
        among = form.several("among", say("The list"), left, on=areas.AREAS, by_name=True)
        needed = form.amount("needed", say("How many"), 1, 20, 2)
    if not named and not among:
        form.note(say("Pick the card's areas to see what is missing. Nothing is stored."), "muted")
        return
    own = set(map(areas.id_of_area, named_areas.held_by(state, ask.bloc)))
    if state.light:  # most conquests are entered as a rise in tension, with no name
        card = [option for option in options if option.value in (*named, *among)]
        label = say("Changed hands unrecorded")
        own ^= set(form.several("changed", label, card, look="chips"))
    progress = Progress(
        named_held=len(own.intersection(named[:100])),
        named_total=len(named[:100]),
        other_held=min(needed, len(own.intersection(among))),
        other_total=needed,
    )
    score = ranking.percentage(progress)
    form.bar(Stretch(ranking.shown(score), float(score) / 100, "good"))
    if missing := [each[1:] for each in named if each not in own]:
        form.note(say("Still to take: {areas}", areas=area_names(missing)), "strong")
    if short := needed - progress.other_held:
        others = area_names(each[1:] for each in among if each not in own)
        form.note(say("{n} more among: {areas}", n=short, areas=others), "strong")


def _progress(state: State, form: Form, blocs: Iterable[Bloc]) -> dict[Bloc, Progress] | None:
    found: dict[Bloc, Progress] = {}
    troubles = []
    form.note(say("Enter each bloc's best objective. A bloc left blank is not scored."), "small")
    with form.sheet(*FIGURES.values()):
        for bloc in blocs:
            with form.line(SHORT[bloc], state.seat(bloc)):
                figures = {
                    key: form.number(
                        f"{bloc}.{key}", joined((SHORT[bloc], name)), 0, 100, optional=True
                    )
                    or 0
                    for key, name in FIGURES.items()
                }
            try:
                found |= {bloc: Progress(**figures)} if any(figures.values()) else {}
            except Refusal as refusal:
                troubles.append(say("{label}: {value}", label=SHORT[bloc], value=refusal.text))
    for trouble in troubles:
        form.note(trouble, "danger")
    return None if troubles or form.waiting else found


def _progress_answers(progress: Mapping[Bloc, Progress]) -> Answers:
    return {f"{b}.{key}": n or "" for b, each in progress.items() for key, n in dict(each).items()}


def victory(ask: Asking) -> None:
    state, bloc, form = ask.state, ask.bloc, ask.form
    by_objective = state.setup.rules.won_by == "objective"
    if not by_objective:
        form.note(state.setup.aim)
    with form.line():
        ranks = form.switch("ranks", say("Rank the other blocs"))
        lost = by_objective and form.switch("core_lost", say("It has lost its core area"))
    progress: dict[Bloc, Progress] | None = {}
    if ranks:
        scored = [b for b in state.blocs if b != bloc or f"{b}.named_total" in form.answers]
        progress = _progress(state, form, scored)
    elif by_objective:
        _check_an_objective(ask)
    move = None if progress is None else Victory(bloc=bloc, core_lost=lost, progress=progress)
    # Enter must not end the game for somebody who came to check an objective.
    form.button("claim", ACTIONS["victory"], move, main=ranks or not by_objective)


def victory_answers(state: State, move: Victory) -> Iterator[Answers]:
    ranks = bool(move.progress)
    yield {"ranks": ranks, "core_lost": move.core_lost, **_progress_answers(move.progress)}


def concede(ask: Asking) -> None:
    ask.play(ACTIONS["concede"], Concede(bloc=ask.bloc))


def stop(state: State, form: Form) -> None:
    progress = _progress(state, form, state.blocs)
    move = None if progress is None else EndGame(progress=progress)
    form.button("stop", say("Stop and rank"), move, main=True)


def stop_answers(move: EndGame) -> Answers:
    return _progress_answers(move.progress)
