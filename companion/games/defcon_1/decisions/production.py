"""Phase 3: new units and upgrades."""

from collections.abc import Iterator
from typing import get_args

from companion.engine.form_parts import Answers
from companion.engine.forms import Form
from companion.engine.text import say, say_n, verbatim
from companion.games.defcon_1.components.pieces import (
    BUILT_WITH,
    REGULARS,
    SHIPS,
    SHORT,
    UNITS,
    Unit,
)
from companion.games.defcon_1.decisions.asking import Asking, sea_answers, units
from companion.games.defcon_1.describe import ACTIONS
from companion.games.defcon_1.moves import Produce, Upgrade, Upgraded
from companion.games.defcon_1.rules import income
from companion.games.defcon_1.state import State
from companion.games.defcon_1.teaching.guide import UPGRADES

INTO_OIL = say("Into an empty sea that yields oil")


def produce(ask: Asking) -> None:
    state, bloc = ask.state, ask.bloc
    if (left := income.productions_left(state, bloc)) is not None:
        words = say_n("{n} unit left to produce", "{n} units left to produce", left)
        ask.form.note(words, "strong")
    with ask.form.line():
        sea = ask.sea("oil_sea", INTO_OIL)

    def move(unit: Unit) -> Produce:
        return Produce(bloc=bloc, unit=unit, oil_sea=unit in SHIPS and sea)

    tree = state.tree(bloc)
    kinds = units(unit for unit, technology in BUILT_WITH.items() if technology in tree)
    unit = ask.pick("unit", say("Unit"), kinds, move, optional=True)
    ask.play(ACTIONS["produce"], move(unit) if unit else None, at_once=True)


def allowances(state: State, form: Form) -> None:
    """For a Production that is played on the table: what each bloc may take."""
    with form.sheet(say("Free units"), say("Best on land"), say("Best at sea")):
        for bloc in state.playing:
            with form.line(SHORT[bloc], state.seat(bloc)):
                free = income.income(state, bloc, "factory")
                form.note(verbatim("?" if free is None else free), "strong")
                for kinds in (REGULARS, SHIPS):
                    known = [UNITS[unit] for unit in kinds if state.has(bloc, BUILT_WITH[unit])]
                    form.note(known[-1] if known else verbatim("—"), "small")
    form.note(say("If a factory was started, won or lost, correct it under Factories."), "small")
    form.note(UPGRADES, "muted")


def produce_answers(state: State, move: Produce) -> Iterator[Answers]:
    yield {"unit": move.unit, **sea_answers("oil_sea", move.unit in SHIPS and move.oil_sea)}


def upgrade(ask: Asking) -> None:
    def move(unit: Upgraded) -> Upgrade:
        return Upgrade(bloc=ask.bloc, to=unit)

    unit = ask.pick("to", say("It becomes"), units(get_args(Upgraded)), move, optional=True)
    ask.price(research=1, oil=1)
    ask.play(ACTIONS["upgrade"], move(unit) if unit else None, at_once=True)


def upgrade_answers(state: State, move: Upgrade) -> Iterator[Answers]:
    yield {"to": move.to}
