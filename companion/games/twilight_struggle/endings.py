"""The ways in which a game ends, and how each is told."""

from dataclasses import dataclass
from decimal import Decimal

from companion.engine.results import Placing, Result
from companion.engine.text import Text, say, signed
from companion.games.twilight_struggle.modifiers import under_crisis
from companion.games.twilight_struggle.moves import Defuse
from companion.games.twilight_struggle.scoring import final_scoring
from companion.games.twilight_struggle.sides import (
    SIDE_NAMES,
    US,
    Side,
    lead,
    leader,
    other,
    toward,
)
from companion.games.twilight_struggle.state import Ending, Reason, State, Step, seat
from companion.games.twilight_struggle.table import Table

CRISIS_EXITS: dict[Side, tuple[str, ...]] = {"us": ("west_germany", "turkey"), "ussr": ("cuba",)}
CRISIS_PRICE = 2
WARGAMES_PRICE = 6
_BY_POINTS = ("vp", "wargames", "final_scoring", "cut_short")


@dataclass(frozen=True)
class Finish(Step):
    winner: Side | None
    reason: Reason

    def run(self, table: Table) -> None:
        table.end(self.winner, self.reason)


@dataclass(frozen=True)
class Wargames(Step):
    side: Side

    def run(self, table: Table) -> None:
        table.move_vp(toward(other(self.side), WARGAMES_PRICE), table.state.card("wargames").name)
        table.end(leader(table.state.vp), "wargames")


def defusals(state: State) -> list[Defuse]:
    """The ways out of the Cuban Missile Crisis that are open now."""
    return [
        Defuse(side=side, country=country)
        for side, exits in CRISIS_EXITS.items()
        for country in exits
        if under_crisis(state, side) and state.influence[country].of(side) >= CRISIS_PRICE
    ]


def score_finally(table: Table, reason: Reason) -> None:
    """Passing 20 VP on the way decides nothing."""
    score = final_scoring(table.state)
    for line in score.arithmetic:
        table.note(line)
    table.move_vp(score.vp - table.state.vp, say("Final scoring"))
    table.end(score.winner, reason)


def result(state: State) -> Result | None:
    if (ending := state.ending) is None:
        return None
    sums: tuple[Text, ...] = ()
    told = ending
    if ending.reason in ("final_scoring", "cut_short"):
        score = final_scoring(state)
        sums = score.arithmetic
        told = Ending(score.europe, "europe") if score.europe else ending
    ranking = placings(told, state.vp, state.setup.players)
    early = ending.reason == "cut_short"
    return Result(ranking, why(told, state.vp), cut_short=early, arithmetic=sums)


def placings(ending: Ending, vp: int, players: dict[Side, str]) -> tuple[Placing, ...]:
    first = ending.winner or US
    ranking = []
    for side in (first, other(first)):
        points = toward(side, vp)
        shown = say("{n} VP", n=signed(points))
        place = 2 if ending.winner == other(side) else 1
        score = Decimal(points) if ending.reason in _BY_POINTS else None
        ranking.append(Placing(seat(side, players.get(side, "")), place, score, shown))
    return tuple(ranking)


def why(ending: Ending, vp: int) -> Text:
    if ending.winner is None:
        if ending.reason == "held_scoring":
            return say("Both sides held a scoring card: a draw.")
        return say("The VP track stands at zero: a draw.")
    winner, loser = SIDE_NAMES[ending.winner], SIDE_NAMES[other(ending.winner)]
    reasons: dict[Reason, Text] = {
        "vp": say("{side} victory: the lead reached 20 VP.", side=winner),
        "europe": say("{side} victory: control of Europe.", side=winner),
        "defcon": say(
            "{side} victory: DEFCON fell to 1 during the {loser} play.", side=winner, loser=loser
        ),
        "missile_crisis": say(
            "{side} victory: a coup during the Cuban Missile Crisis started the war.", side=winner
        ),
        "wargames": say("Wargames ended the game at {lead}.", lead=lead(vp)),
        "held_scoring": say("{side} victory: the opponent held a scoring card.", side=winner),
        "final_scoring": say("Final scoring left the track at {lead}.", lead=lead(vp)),
        "conceded": say("{side} victory: the opponent conceded.", side=winner),
        "cut_short": say("Stopped early and scored as it stood: {lead}.", lead=lead(vp)),
    }
    return reasons[ending.reason]
