"""From a move back to the forms that play it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from companion.engine.decisions import Recalled
from companion.engine.moves import Move
from companion.games.defcon_1 import moves as m
from companion.games.defcon_1.decisions import areas, correcting, endings, facts
from companion.games.defcon_1.decisions.actions import OF_A_BLOC
from companion.games.defcon_1.state import State


def recall(state: State, move: Move, later: Sequence[Move]) -> Iterator[Recalled]:
    match move:
        case m.Act():
            for answers in OF_A_BLOC[move.move].answers(state, move):
                yield Recalled(move.move, move.bloc, answers)
            if isinstance(move, m.Done):
                yield from (Recalled(f"pass_to.{bloc}", None) for bloc in state.queue[2:])
        case m.BoxFacts():
            yield from _with_facts(state, move, later)
        case m.Allegiance():
            yield Recalled(
                "allegiance", None, {"die": move.die} if move.die else {"ally": move.ally}
            )
        case m.StartTurn():
            yield Recalled("start_turn", None, {"order": list(move.order)})
        case m.NextPhase():
            yield Recalled("next_phase", None)
        case m.Tension():
            yield Recalled("tension", None, {"bloc": move.bloc})
        case m.SetIncome():
            yield from _incomes(move, later)
        case m.CorrectBloc():
            yield Recalled(move.move, move.bloc, correcting.bloc_answers(move))
        case m.CorrectTable():
            yield Recalled(move.move, None, correcting.table_answers(move))
        case m.CorrectArea():
            yield Recalled(move.move, None, correcting.area_answers(move))
        case m.EndGame():
            yield Recalled(move.move, None, endings.stop_answers(move))
        case _:
            yield Recalled(move.move, None)


def _incomes(move: m.SetIncome, later: Sequence[Move]) -> Iterator[Recalled]:
    """One bloc's alone; then the whole sheet, and the turn that it starts."""
    more = list(takewhile(lambda each: isinstance(each, m.SetIncome), later))
    sheet: dict[str, object] = {}
    for each in (move, *more):
        if isinstance(each, m.SetIncome):
            sheet |= {f"{each.bloc}.{resource}": n for resource, n in each.income.items()}
            id = "set_factories" if "factory" in move.income else "set_income"
            yield Recalled(id, None, dict(sheet))
    for start in later[len(more) :][:1]:
        if isinstance(start, m.StartTurn):
            yield Recalled("start_turn", None, {**sheet, "order": list(start.order)})


def _with_facts(state: State, move: m.BoxFacts, later: Sequence[Move]) -> Iterator[Recalled]:
    """Alone, or asked for in place by the move that follows."""
    given = facts.answers(move.box)
    yield Recalled("boards", None, given)
    yield Recalled("box_facts", None, given)
    for name in move.box.areas:
        own = {key.replace(f"areas.{name}.", "areas..", 1): value for key, value in given.items()}
        yield Recalled("name_an_area", None, {**own, "name": name})
    for key in move.box.costs:
        bloc, _, technology = key.partition(".")
        yield Recalled("develop", bloc, {**given, "technology": technology})
    if later and not isinstance(later[0], m.BoxFacts):
        for recalled in recall(state, later[0], ()):
            naming = _naming(move, later[0])
            yield replace(recalled, answers={**given, **recalled.answers, **naming})


def _naming(move: m.BoxFacts, naming: Move) -> dict[str, object]:
    """The answers that name the areas of a move as it is played."""
    asked = {"area": getattr(naming, "area", None)}
    asked |= {f"hit{n}": hit for n, hit in enumerate(getattr(naming, "hits", ()))}
    found: dict[str, object] = {}
    for id, area in asked.items():
        if area and (printed := move.box.areas.get(area.name)):
            found |= {id: areas.OTHER, f"{id}.name": area.name}
            found[f"{id}.first"] = printed.holder or facts.NOBODY
            found[f"{id}.idle_factory"] = printed.idle_factory
    return found
