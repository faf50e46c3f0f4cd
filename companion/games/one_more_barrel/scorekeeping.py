"""The final count with no game recorded: `score one-more-barrel`, and the scorekeeper's sums."""

from argparse import Namespace
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from companion.engine.box_facts import BoxFact
from companion.engine.commands import Command, Option, Report
from companion.engine.errors import Unreadable
from companion.engine.moves import NAME_LENGTH
from companion.engine.sheets import Column, Row, bare, doubtful_mark, refuse_repeats, two_readings
from companion.engine.text import Text, folded, joined, say, say_in, verbatim
from companion.games.one_more_barrel import components
from companion.games.one_more_barrel.components import (
    FEWEST_PLAYERS,
    MOST_PACIFISM,
    MOST_PLAYERS,
    Colour,
)
from companion.games.one_more_barrel.moves import MOST_BARRELS, MOST_MONEY
from companion.games.one_more_barrel.rules import final_count
from companion.games.one_more_barrel.rules.final_count import Account, Holdings

COLUMNS = (
    Column("player", say("Player"), aliases=("name", "nom", "joueuse", "nome", "giocatrice")),
    Column(
        "cash",
        say_in("money in hand", "Cash"),
        aliases=("money", "argent", "liquidités", "denaro", "soldi", "cassa"),
        fractions=True,
    ),
    Column("barrels", say("Barrels"), aliases=("oil", "pétrole", "petrolio")),
    Column(
        "contracts",
        say("Contracts"),
        aliases=("appels d'offre", "appels d'offres", "contratti"),
        fractions=True,
    ),
    Column("pacifism", say("Pacifism")),
    Column("regions", say("Regions"), aliases=("territories", "territoires", "territori")),
    Column("influence", components.INFLUENCE),
)
MOST_POINTS = 99


def read_amount(label: Text, typed: str, least: int = 0, most: int = MOST_MONEY) -> Decimal:
    """Dollars and cents, as typed in either language."""
    if doubtful_mark(typed) and not bare(typed).endswith("000"):
        raise Unreadable(say("{label}: {value}", label=label, value=two_readings(typed)))
    return Decimal(BoxFact("", label, least, most, decimal=True).read(typed))


def _amount(row: Row, column: str, least: int) -> Decimal:
    amount = row.decimal(column, least, MOST_MONEY)
    if amount != round(amount, 2):
        cause = say("{found} has more than two decimal places", found=row.cells[column])
        raise row.refuse(column, cause)
    return amount


def _name(row: Row) -> str:
    if len(name := row.words("player")) > NAME_LENGTH:
        raise row.refuse("player", say("too long; the limit is {limit}", limit=NAME_LENGTH))
    return name


def read_sheet(rows: Sequence[Row]) -> list[Holdings]:
    names = [_name(row) for row in rows]
    refuse_repeats(rows, "player", [folded(name) or name for name in names])
    table = [
        Holdings(
            components.seat(colour, name),
            _amount(row, "cash", -MOST_MONEY),
            row.integer("barrels", 0, MOST_BARRELS),
            _amount(row, "contracts", 0),
            row.integer("pacifism", 0, MOST_PACIFISM),
            row.integer("regions", 0, MOST_POINTS),
            row.integer("influence", 0, MOST_POINTS),
        )
        for row, name, colour in zip(rows, names, Colour, strict=False)
    ]
    if not FEWEST_PLAYERS <= len(rows) <= MOST_PLAYERS:
        raise Unreadable(say("One More Barrel has 3 to 5 players, not {n}.", n=len(rows)))
    return table


def is_blank(holdings: Holdings) -> bool:
    return not (
        holdings.seat.player
        or holdings.cash
        or holdings.barrels
        or holdings.contracts
        or holdings.pacifism
        or holdings.standing
    )


def shares_oil(government_oil: int) -> bool:
    """Influence counts for nothing else."""
    return any(final_count.shares(government_oil))


def price_matters(table: Sequence[Holdings], government_oil: int) -> bool:
    return shares_oil(government_oil) or any(holdings.barrels for holdings in table)


def regions_matter(everyone: Sequence[Account], government_oil: int) -> bool:
    """For the government's oil, or to part players level on money and contracts."""
    steps = [account.ladder[:2] for account in everyone if not is_blank(account.holdings)]
    return shares_oil(government_oil) or len(set(steps)) < len(steps)


def ranking_data(everyone: Sequence[Account]) -> list[dict[str, Any]]:
    return [
        {
            "player": account.holdings.seat.player or account.holdings.seat.id,
            "place": place,
            "money": account.money,
            "government_barrels": account.government_barrels,
            "government_place": account.government_place,
            "government_points": account.holdings.standing,
            "cash": account.holdings.cash,
            "oil_money": account.oil_money,
            "contracts": account.holdings.contracts,
            "fine": account.fine,
        }
        for place, account in final_count.ranking(everyone)
    ]


def _score(arguments: Namespace, rows: Sequence[Row]) -> Report:
    price = read_amount(verbatim("--oil-price"), arguments.oil_price, most=1000)
    stock = BoxFact("", verbatim("--government-oil"), 0, MOST_BARRELS)
    government_oil = int(stock.read(arguments.government_oil))
    everyone = final_count.accounts(read_sheet(rows), price, government_oil)
    result = final_count.result(everyone, government_oil)
    lines = list(result.notes)
    for placing in result.ranking:
        lines.append(joined((f"{placing.place}.", placing.seat.player, placing.shown), "  "))
        lines += [joined(("", step), "    ") for step in placing.arithmetic]
    lines += [say("{label}: {value}", label=r.name, value=r.values) for r in result.ladder]
    return Report({"ranking": ranking_data(everyone)}, [*lines, result.reason])


SCORE = Command(
    "score",
    say("Share out the government’s oil and make the final count."),
    _score,
    (
        Option("--oil-price", say("the price of a barrel, in dollars"), "N", required=True),
        Option("--government-oil", say("the government’s barrels"), "N", required=True),
    ),
    COLUMNS,
)
