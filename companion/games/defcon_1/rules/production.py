"""Phase 3: factories and upgrades."""

from companion.engine.errors import Impossible
from companion.engine.text import say
from companion.games.defcon_1.components.pieces import (
    BUILT_WITH,
    SHIPS,
    SUPPORTS,
    UNITS,
    Bloc,
    Unit,
)
from companion.games.defcon_1.ledger import Ledger
from companion.games.defcon_1.moves import Produce, Sea, Upgrade
from companion.games.defcon_1.rules import areas, elites, income


def can_build(ledger: Ledger, bloc: Bloc, unit: Unit) -> None:
    if unit not in BUILT_WITH:
        raise Impossible(say("No technology produces bunkers."))
    technology = BUILT_WITH[unit]
    if technology == "light_units" and not ledger.state.has(bloc, technology):
        ledger.fact(f"costs.{bloc}.{technology}")  # the board may give it from the start
    ledger.needs(bloc, technology)


def needs_a_factory(ledger: Ledger, bloc: Bloc) -> None:
    """For what a factory makes on top of its unit. Until the income is entered, it has one."""
    if income.income(ledger.state, bloc, "factory") == 0:
        ledger.object("factories", "production", say("That needs a working factory."))


def place(ledger: Ledger, bloc: Bloc, unit: Unit, oil_sea: Sea = False) -> None:
    for support in SUPPORTS:
        if unit == support:
            ledger.add(bloc, support, 1)
            return
    elites.move(ledger, bloc, unit, "pool", "play")
    ledger.tell(bloc, say("new unit, {unit}", unit=UNITS[unit]))
    if unit in SHIPS:
        areas.enter_sea(ledger, bloc, oil_sea)


def produce(ledger: Ledger, move: Produce) -> None:
    ledger.fact(f"income.{move.bloc}")
    ledger.during(move.bloc, "production")
    can_build(ledger, move.bloc, move.unit)
    if not income.productions_left(ledger.state, move.bloc):
        ledger.object("factories", "production", say("No working factory is left this turn."))
    ledger.add(move.bloc, "produced", 1, quietly=True)
    place(ledger, move.bloc, move.unit, move.oil_sea)


def upgrade(ledger: Ledger, move: Upgrade) -> None:
    ledger.during(move.bloc, "production")
    can_build(ledger, move.bloc, move.to)
    ledger.pay(move.bloc, "oil", 1, "production")
    ledger.pay(move.bloc, "research", 1, "production")
    ledger.tell(move.bloc, say("upgrade to {unit}", unit=UNITS[move.to]))
