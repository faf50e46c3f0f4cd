"""The ways in which a game ends, and how each is told."""

from dataclasses import dataclass
from decimal import Decimal

from companion.engine.results import Placing, Result
from companion.engine.text import Text, say, signed
from companion.games.twilight_struggle.components.sides import (
    SIDE_NAMES,
    US,
    Side,
    lead,
    leader,
    other,
    toward,
)
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.moves import Concede, End, HeldScoring
from companion.games.twilight_struggle.rules.scoring import final_scoring
from companion.games.twilight_struggle.state import Ending, Reason, State, seat

WARGAMES_PRICE = 6
_BY_POINTS = ("vp", "wargames", "final_scoring", "cut_short")


@dataclass(frozen=True)
class Finish(Step):
    winner: Side | None
    reason: Reason

    def run(self, ledger: Ledger) -> None:
        ledger.end(self.winner, self.reason)


@dataclass(frozen=True)
class Wargames(Step):
    side: Side

    def run(self, ledger: Ledger) -> None:
        ledger.move_vp(toward(other(self.side), WARGAMES_PRICE), ledger.state.card("wargames").name)
        ledger.end(leader(ledger.state.vp), "wargames")


def forfeit(ledger: Ledger, move: HeldScoring) -> None:
    ledger.end(other(move.side), "held_scoring")


def concede(ledger: Ledger, move: Concede) -> None:
    ledger.end(other(move.side), "conceded")


def stop(ledger: Ledger, move: End) -> None:
    score_finally(ledger, "cut_short")


def score_finally(ledger: Ledger, reason: Reason) -> None:
    """Passing 20 VP on the way decides nothing."""
    score = final_scoring(ledger.state)
    for line in score.arithmetic:
        ledger.note(line)
    ledger.move_vp(score.vp - ledger.state.vp, say("Final scoring"))
    ledger.end(score.winner, reason)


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
    """What happened. The banner or the ranking beside it says who won."""
    if ending.winner is None:
        if ending.reason == "held_scoring":
            return say("Both sides held a scoring card: a draw.")
        return say("The VP track stands at zero: a draw.")
    winner, loser = SIDE_NAMES[ending.winner], SIDE_NAMES[other(ending.winner)]
    reasons: dict[Reason, Text] = {
        "vp": say("The {side} reached a lead of 20 VP.", side=winner),
        "europe": say("The {side} controls Europe.", side=winner),
        "defcon": say("DEFCON fell to 1 during the {side} play.", side=loser),
        "missile_crisis": say(
            "The {side} staged a coup during the Cuban Missile Crisis, and started the war.",
            side=loser,
        ),
        "wargames": say("Wargames ended the game at {lead}.", lead=lead(vp)),
        "held_scoring": say("The {side} held on to a scoring card.", side=loser),
        "final_scoring": say("Final scoring left the track at {lead}.", lead=lead(vp)),
        "conceded": say("The {side} conceded.", side=loser),
        "cut_short": say("Stopped early and scored as it stood: {lead}.", lead=lead(vp)),
    }
    return reasons[ending.reason]
