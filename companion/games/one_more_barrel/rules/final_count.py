"""The government's share-out and the final count, for a recorded game or a score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from companion.engine.overview import Seat
from companion.engine.results import Placing, Result, Rung, deciding_step, ranked
from companion.engine.text import Text, joined, listed, number, say, say_in, say_n, verbatim
from companion.games.one_more_barrel.components import (
    FINAL_FINE_FACTOR,
    Colour,
    barrels,
    dollars,
    fine,
)
from companion.games.one_more_barrel.moves import Wealth
from companion.games.one_more_barrel.rules import turns
from companion.games.one_more_barrel.state import State

REGION_WEIGHT = Decimal("2.5")


@dataclass(frozen=True, slots=True)
class Holdings:
    seat: Seat
    cash: Decimal
    barrels: int
    contracts: Decimal
    pacifism: int
    regions: int
    influence: int

    @property
    def name(self) -> Text:
        return self.seat.called

    @property
    def standing(self) -> Decimal:
        """With the government."""
        return self.regions * REGION_WEIGHT + self.influence


@dataclass(frozen=True, slots=True)
class Account:
    holdings: Holdings
    price: Decimal
    government_place: int
    government_barrels: int

    @property
    def oil_money(self) -> Decimal:
        return (self.holdings.barrels + self.government_barrels) * self.price

    @property
    def fine(self) -> int:
        return FINAL_FINE_FACTOR * fine(self.holdings.pacifism)

    @property
    def money(self) -> Decimal:
        return self.holdings.cash + self.oil_money + self.holdings.contracts - self.fine

    @property
    def ladder(self) -> tuple[Decimal, Decimal, int]:
        return self.money, self.holdings.contracts, self.holdings.regions


def shares(government_oil: int) -> tuple[int, int, int]:
    """For first, second and third place. Every step rounds down."""
    base = 2 * government_oil // 3
    first, third = base // 2, base // 4
    return first, (first + third) // 2, third


def share_out(government_oil: int, standings: Sequence[Decimal]) -> list[tuple[int, int]]:
    """Each standing's place and barrels. Equals pool the shares of the places that they fill."""
    prizes, found = shares(government_oil), []
    for standing in standings:
        ahead, level = sum(other > standing for other in standings), standings.count(standing)
        found.append((ahead + 1, sum(prizes[ahead : ahead + level]) // level))
    return found


def accounts(table: Sequence[Holdings], price: Decimal, government_oil: int) -> list[Account]:
    shared = share_out(government_oil, [holdings.standing for holdings in table])
    return [Account(holdings, price, *own) for holdings, own in zip(table, shared, strict=True)]


def wealth(state: State, colour: Colour) -> Wealth:
    """At the light level, nothing is known until it is counted."""
    if state.light:
        return state.counted.get(colour, Wealth())
    player = state.players[colour]
    return Wealth.model_construct(  # play can pass the limits set on what is typed
        cash=player.money,
        barrels=state.barrels(colour),
        contracts=state.contracts(colour),
        regions=len(state.held_by(colour)),
        influence=player.influence,
    )


def accounts_of(state: State) -> list[Account]:
    table = []
    for colour, player in state.players.items():
        own = wealth(state, colour)
        goods = own.cash, own.barrels, own.contracts
        table.append(
            Holdings(state.seat(colour), *goods, player.pacifism, own.regions, own.influence)
        )
    return accounts(table, state.price, state.government_oil)


def share_out_words(government_oil: int) -> Text:
    first, second, third = shares(government_oil)
    return say(
        "Two thirds of the government’s {barrels} is {base}. First place gets half of that "
        "({first}), third a quarter ({third}), and second their average ({second}).",
        barrels=barrels(government_oil),
        base=2 * government_oil // 3,
        first=first,
        second=second,
        third=third,
    )


def _standing(account: Account, everyone: Sequence[Account]) -> Text:
    own = account.holdings
    words = say_n(
        "Government: {n} region × 2.5 + {influence} influence = {points}, place {place}",
        "Government: {n} regions × 2.5 + {influence} influence = {points}, place {place}",
        own.regions,
        influence=own.influence,
        points=number(own.standing),
        place=account.government_place,
    )
    level = sum(other.holdings.standing == own.standing for other in everyone)
    return say("{words} ({n} tied, sharing equally)", words=words, n=level) if level > 1 else words


def _placing(place: int, account: Account, everyone: Sequence[Account]) -> Placing:
    own = account.holdings
    oil = say(
        "Oil: ({own} owned + {share} from the government) × {price}",
        own=own.barrels,
        share=account.government_barrels,
        price=dollars(account.price),
    )
    penalty = say(
        "Pacifism {level}: 10 × the fine of {fine}",
        level=own.pacifism,
        fine=dollars(fine(own.pacifism)),
    )
    steps = (
        (_standing(account, everyone), barrels(account.government_barrels)),
        (oil, dollars(account.oil_money)),
        (say_in("money in hand", "Cash"), dollars(own.cash)),
        (say("Contracts"), dollars(own.contracts)),
        (penalty, dollars(-account.fine)),
    )
    lines = tuple(joined(step, " → ") for step in steps)
    return Placing(own.seat, place, account.money, dollars(account.money), lines, steps)


def ranking(everyone: Sequence[Account]) -> list[tuple[int, Account]]:
    return ranked(everyone, lambda account: account.ladder)


def result(everyone: Sequence[Account], government_oil: int) -> Result:
    order = ranking(everyone)
    placings = tuple(_placing(place, account, everyone) for place, account in order)
    best, second = order[0][1], order[1][1]
    step = deciding_step(best.ladder, second.ladder)
    winners = listed(account.holdings.name for place, account in order if place == 1)
    reason = {
        0: say("{winner} has the most money.", winner=winners),
        1: say("Level on money, {winner} wins on contracts.", winner=winners),
        2: say("Level on money and contracts, {winner} wins on regions.", winner=winners),
        None: say("Level on money, contracts and regions, {winners} all win.", winners=winners),
    }[step]
    notes = (share_out_words(government_oil),) if government_oil else ()
    return Result(placings, reason, _ladder([account for _, account in order]), notes)


def _ladder(order: Sequence[Account]) -> tuple[Rung, ...]:
    """The tie-breaks of each group that is level on money."""
    rungs = []
    for money in dict.fromkeys(account.money for account in order):
        tied = [account for account in order if account.money == money]
        for step, name in enumerate((say("Money"), say("Contracts"), say("Regions"))):
            level = [a for a in tied if sum(b.ladder[:step] == a.ladder[:step] for b in tied) > 1]
            if level:
                figures = [a.ladder[step] for a in level]
                shown = [dollars(f) if step < 2 else verbatim(int(f)) for f in figures]
                pairs = zip(level, shown, strict=True)
                values = joined((joined((a.holdings.name, f), " ") for a, f in pairs), ", ")
                rungs.append(Rung(name, values, decides=len(set(figures)) > 1))
    return tuple(rungs)


def result_of(state: State) -> Result | None:
    if not state.over:
        return None
    counted = result(accounts_of(state), state.government_oil)
    notes = counted.notes
    if any(key.startswith(("price", "contracts")) for key in turns.missing_facts(state)):
        notes += (say("A track value was never entered, so the nearest below it is used."),)
    if state.light and not state.counted:
        notes += (say("Nothing was counted. Open the final table and choose “Final count”."),)
    elif state.uncounted and not state.light:
        notes += (
            say(
                "Cash never counted: {players}. Only what changed hands since the game was "
                "joined is included; match the board to enter the real totals.",
                players=listed(map(state.name, state.uncounted)),
            ),
        )
    return replace(counted, notes=notes, cut_short=state.cut_short)
