"""A finished game looked back on: the scores round by round, and where it turned."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Any

from companion.engine.chronicle import Chronicle, Reading, Scores
from companion.engine.consequences import Changed, Scored, seen_by
from companion.engine.game import AnyGame
from companion.engine.highlights import CloseCall, Luck
from companion.engine.history import Entry
from companion.engine.overview import Seat
from companion.engine.referee import Referee
from companion.engine.text import Text, joined, number, percent, say, say_in, verbatim

MOST_TURNING_POINTS = 4
COMMONEST_LUCK = 1 / 3 + 1e-9  # a likelier outcome is no stroke of luck


@dataclass(frozen=True, slots=True)
class Checkpoint:
    label: Text
    scores: Scores  # by seat


@dataclass(frozen=True, slots=True)
class TurningPoint:
    seat: Seat
    headline: Text
    moment: Text
    cause: Text


@dataclass(frozen=True, slots=True)
class Story:
    seats: tuple[Seat, ...]  # best first
    opener: str | None  # the seat that came first in the opening order
    checkpoints: tuple[
        Checkpoint, ...
    ]  # the start and each round's end; none if a score is unknown
    turning_points: tuple[TurningPoint, ...]  # in the order that they happened
    title: Text  # of the chart
    counts_turns: bool = False
    highlights: tuple[TurningPoint, ...] = ()  # the closest call, the best luck and the worst
    leaders: tuple[Seat | None, ...] = ()  # at each checkpoint; none if the scores decide nothing

    def name_of(self, point: Checkpoint) -> Text:
        """The round that ended there, in the game's own word."""
        n = point.label
        return say("Turn {n}", n=n) if self.counts_turns else say("Round {n}", n=n)


def story(referee: Referee[Any], chronicle: Chronicle | None = None) -> Story:
    game, readings = referee.game, (chronicle or Chronicle(referee)).readings()
    scores = [game.scores(referee.state_at(referee.staged))] * (referee.staged + 1)
    scores += (reading.scores for reading in readings)
    result = game.result(referee.state)
    ranked = result.ranking if result else game.overview(referee.state).standings
    seats = {each.seat.id: each.seat for each in ranked if each.seat.id in scores[-1]}
    title = say("Scores by turn") if game.counts_turns else say("Scores by round")
    checkpoints: tuple[Checkpoint, ...] = ()
    points: tuple[TurningPoint, ...] = ()
    if all(scores):
        checkpoints, side = tuple(_checkpoints(referee, scores)), game.side_score
        points = _milestones(referee, seats) if side else _turning_points(referee, seats, scores)
    return Story(
        tuple(seats.values()),
        next((standing.seat.id for standing in game.overview(referee.opening).standings), None),
        checkpoints,
        points,
        game.side_score or title,
        game.counts_turns,
        tuple(_highlights(game, readings, seats)),
        () if game.side_score else tuple(_leader(point.scores, seats) for point in checkpoints),
    )


def _leader(scores: Scores, seats: Mapping[str, Seat]) -> Seat | None:
    return next((seat for id, seat in seats.items() if _lead(scores, id) > 0), None)


def _highlights(
    game: AnyGame, readings: Sequence[Reading], seats: Mapping[str, Seat]
) -> Iterator[TurningPoint]:
    """Of equals, the latest: more hung on it."""
    found = [
        (reading.entry, each)
        for reading in reversed(readings)
        for each in reading.highlights
        if each.seat in seats
    ]

    def told(
        entry: Entry[Any], seat: str, headline: Text, cause: Text | None = None
    ) -> TurningPoint:
        cause = cause or game.describe(entry.before, entry.move)
        return TurningPoint(seats[seat], headline, game.overview(entry.before).moment, cause)

    if calls := [(entry, each) for entry, each in found if isinstance(each, CloseCall)]:
        entry, call = max(calls, key=lambda pair: pair[1].closeness)
        cause = _scored_by(entry) if call.on_score else None
        yield told(entry, call.seat, say("Closest call: {what}", what=call.headline), cause)
    if rolls := [(entry, each) for entry, each in found if isinstance(each, Luck)]:
        lucky, best = min(rolls, key=lambda pair: pair[1].as_good)
        if best.as_good <= COMMONEST_LUCK:
            values = {"seat": seats[best.seat].called, "chance": percent(best.as_good)}
            headline = say(
                "Luckiest roll: {seat}, whose chance of doing so well was {chance}", **values
            )
            yield told(lucky, best.seat, headline)
        entry, worst = min(rolls, key=lambda pair: pair[1].as_bad)
        if worst.as_bad <= COMMONEST_LUCK:
            values = {"seat": seats[worst.seat].called, "chance": percent(worst.as_bad)}
            headline = say(
                "Unluckiest roll: {seat}, whose chance of doing so badly was {chance}", **values
            )
            yield told(entry, worst.seat, headline)


def _checkpoints(referee: Referee[Any], scores: Sequence[Scores]) -> Iterator[Checkpoint]:
    def round_at(position: int) -> int:
        return referee.game.round_of(referee.state_at(position))

    yield Checkpoint(say_in("of a game", "Start"), scores[0])
    position, last = referee.staged, len(scores) - 1
    # A round is read just after its closing move, which may itself change the scores.
    while (position := bisect_right(range(last), round_at(position), key=round_at)) < last:
        yield Checkpoint(verbatim(round_at(position) - 1), scores[position])
    yield Checkpoint(say_in("of a game", "End"), scores[last])


def _milestones(referee: Referee[Any], seats: Mapping[str, Seat]) -> tuple[TurningPoint, ...]:
    """The latest of those that the game names."""
    points: list[TurningPoint] = []
    for position, entry in enumerate(referee.log, referee.staged + 1):
        found = referee.game.milestone(entry.before, entry.move, entry.after)
        if found and all(point.headline != found[1] for point in points):
            points.append(_told(referee, position, seats[found[0]], found[1]))
    return tuple(points[-MOST_TURNING_POINTS:])


def _turning_points(
    referee: Referee[Any], seats: Mapping[str, Seat], scores: Sequence[Scores]
) -> tuple[TurningPoint, ...]:
    """The move that gave the winner the lead for good, and the largest swings."""
    chosen: dict[int, tuple[Seat, Text]] = {}
    result = referee.game.result(referee.state)
    if result and len(result.winners) == 1 and (winner := result.winners[0]).id in seats:
        leads = [_lead(each, winner.id) for each in scores]
        if leads[-1] > 0:
            headline = say("{seat} takes the lead for good", seat=winner.called)
            behind = [n for n, lead in enumerate(leads) if lead <= 0]
        else:
            headline = say("{seat} draws level at the top, and stays there", seat=winner.called)
            behind = [n for n, lead in enumerate(leads) if lead < 0]
        if behind and (position := behind[-1] + 1) < len(scores):
            chosen[position] = winner, headline
    swings = sorted(
        (
            # A late swing leaves less time to recover: the last counts double the first.
            (abs(now[id] - was[id]) * (len(scores) + position), position, now[id] > was[id], id)
            for position, (was, now) in enumerate(pairwise(scores), 1)
            for id in seats
            if id in was and id in now and now[id] != was[id]
        ),
        reverse=True,
    )
    for _, position, gained, id in swings:
        if len(chosen) == MOST_TURNING_POINTS:
            break
        if _skips_rounds(referee, position):
            continue
        name, old, new = seats[id].called, scores[position - 1][id], scores[position][id]
        values = {"seat": name, "before": _figure(old), "after": _figure(new)}
        if gained:
            headline = say("{seat} climbs from {before} to {after}", **values)
        else:
            headline = say("{seat} falls from {before} to {after}", **values)
        chosen.setdefault(position, (seats[id], headline))
    return tuple(_told(referee, position, *chosen[position]) for position in sorted(chosen))


def _skips_rounds(referee: Referee[Any], position: int) -> bool:
    """Joining a game late brings in scores that no one move made."""
    entry, round_of = referee.entries[position - 1], referee.game.round_of
    return round_of(entry.after) - round_of(entry.before) > 1


def _figure(score: Decimal) -> Text:
    return number(round(score, 1))


def _lead(scores: Scores, seat: str) -> Decimal:
    rivals = (score for id, score in scores.items() if id != seat)
    return scores.get(seat, Decimal()) - max(rivals, default=Decimal())


def _scored_by(entry: Entry[Any]) -> Text | None:
    named = [fact.cause for fact in seen_by(None, entry.consequences) if isinstance(fact, Scored)]
    return joined(named, ", ") if named else None


def _told(referee: Referee[Any], position: int, seat: Seat, headline: Text) -> TurningPoint:
    game, entry = referee.game, referee.entries[position - 1]
    before, cause = game.overview(entry.before), game.describe(entry.before, entry.move)
    facts = seen_by(None, entry.consequences)
    if named := _scored_by(entry):
        cause = named
    elif game.round_of(entry.after) != before.round or game.result(entry.after):
        # Whoever happened to close the round did not cause what its end brought.
        changes = [fact for fact in facts if isinstance(fact, Changed) and fact.cause]
        own = [change for change in changes if change.subject == seat.called]
        cause = next((change.words for change in own or changes), cause)
    return TurningPoint(seat, headline, before.moment, cause)
