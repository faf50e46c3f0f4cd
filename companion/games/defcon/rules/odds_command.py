"""`odds defcon` on the command line."""

import re
from argparse import Namespace
from collections.abc import Sequence

from companion.engine.commands import Command, Option, Report
from companion.engine.errors import Unreadable
from companion.engine.sheets import Row
from companion.engine.text import Text, number, percent, say
from companion.games.defcon.rules.odds import fewest_attackers, odds
from companion.games.defcon.state import Fight

_MOST_CARDS = 12


def lines(fight: Fight, chance: float) -> list[Text]:
    """The odds in words."""
    chances = odds(fight, chance)
    return [
        say("Taken: {chance}", chance=percent(chances.taken_to_show, 1)),
        say("Held: {chance}", chance=percent(chances.held, 1)),
        say("Both destroyed: {chance}", chance=percent(chances.both_destroyed, 1)),
        say(
            "Expected survivors: {attackers} attacking, {defenders} defending",
            attackers=number(chances.attackers_left, 1),
            defenders=number(chances.defenders_left, 1),
        ),
        *(
            say(
                "Fewest attackers for {chance}: {troops}",
                chance=percent(threshold / 100),
                troops=troops or say("more than 100"),
            )
            for threshold, troops in fewest_attackers(fight, chance).items()
        ),
    ]


def _whole(flag: str, typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", typed.strip()):
        raise Unreadable(
            say(
                "{flag}: “{found}” is not a count from 0 to 100.",
                flag=flag,
                found=ascii(typed)[1:-1][:40],
            )
        )
    return int(typed)


def _cards(flag: str, typed: str) -> int:
    if (copies := _whole(flag, typed)) > _MOST_CARDS:
        raise Unreadable(say("{flag}: {most} cards at most.", flag=flag, most=_MOST_CARDS))
    return copies


def _chance(typed: str) -> float:
    die = re.fullmatch(r"\s*([0-9]{1,4})\s*/\s*([0-9]{1,4})\s*", typed)
    if die is None or not int(die[2]):
        raise Unreadable(
            say(
                "--die: “{found}” is not hit faces over faces, such as 3/6.",
                found=ascii(typed)[1:-1][:40],
            )
        )
    return int(die[1]) / int(die[2])


def _run(arguments: Namespace, _: Sequence[Row]) -> Report:
    fight = Fight(
        _whole("--attackers", arguments.attackers),
        _whole("--defenders", arguments.defenders),
        fort=arguments.fort,
        capital=arguments.capital,
        air_raids=_cards("--air-raids", arguments.air_raids),
        speeches=_cards("--speeches", arguments.speeches),
        cards_last=not arguments.one_exchange,
    )
    chance = _chance(arguments.die)
    chances = odds(fight, chance)
    data = {
        "taken": chances.taken,
        "held": chances.held,
        "both_destroyed": chances.both_destroyed,
        "attackers_left": chances.attackers_left,
        "defenders_left": chances.defenders_left,
        "fewest_attackers": {str(p): n for p, n in fewest_attackers(fight, chance).items()},
    }
    return Report(data, lines(fight, chance))


COMMAND = Command(
    "odds",
    say("Work out the exact odds of a battle fought to its end."),
    _run,
    (
        Option("--attackers", say("attacking troops or fleets"), "N", required=True),
        Option("--defenders", say("defending troops or fleets"), "N", required=True),
        Option("--die", say("hit faces over faces, such as 3/6"), "N/N", required=True),
        Option("--fort", say("the territory is fortified")),
        Option("--capital", say("a capital stands on the territory")),
        Option("--air-raids", say("Air Raid cards played"), "N", default="0"),
        Option("--speeches", say("Speech to Parliament cards played"), "N", default="0"),
        Option("--one-exchange", say("card dice count in the first exchange only")),
    ),
)
