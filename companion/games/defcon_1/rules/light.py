"""Light tracking: the table enters only what moves the DEFCON track, and adjusts the income."""

from dataclasses import replace

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1.components.pieces import ICONS, Bloc, Icon
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import LowerTracking, SetIncome, Tension
from companion.games.defcon_1.rules import income, turns


def tension(ledger: Ledger, move: Tension) -> None:
    ledger.played(move.bloc)
    ledger.raise_tension(move.bloc)


def set_income(ledger: Ledger, move: SetIncome) -> None:
    ledger.played(move.bloc)
    ledger.fact(f"income.{move.bloc}")
    for icon, amount in move.income.items():
        if not income.barred(ledger.state, move.bloc, icon):
            _shift_to(ledger, move.bloc, icon, amount)
        elif amount:
            ledger.needs(move.bloc, "uranium")


def _shift_to(ledger: Ledger, bloc: Bloc, icon: Icon, amount: int) -> None:
    conquered = ledger.state.blocs[bloc].conquered
    if shift := amount - income.balance(ledger.state, bloc, icon):
        ledger.change(bloc, conquered={**conquered, icon: conquered.get(icon, 0) + shift})


def lower_tracking(ledger: Ledger, move: LowerTracking) -> None:
    """Each income stays as it stands, with what unrest and markers now take from it."""
    before = ledger.state
    if before.light:
        raise Impossible(say("Tracking is already light."))
    turns.close_responses(ledger)
    for bloc in before.order:
        score = before.count(bloc, "defcon_score")
        ledger.change(bloc, counts={"defcon_score": score}, unstable=(), elites={})
        for icon in ICONS:
            _shift_to(ledger, bloc, icon, income.balance(before, bloc, icon))
    calm = {name: replace(area, unrest=0) for name, area in before.areas.items()}
    ledger.set(light=True, areas=calm, rewards=(), chances=())
    ledger.note(say("From now on, cubes, barrels and units stay on the table"), on_board=False)
