"""Plays, wins and scores, from stored results: nothing is replayed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal

from companion.engine.overview import Seat
from companion.engine.text import Text, verbatim
from companion.saves.glance import Rank
from companion.saves.roster import person
from companion.saves.saved_game import Listed


@dataclass(frozen=True, slots=True)
class Play:
    """A finished game that counts."""

    saved: Listed
    ranking: tuple[Rank, ...]
    # By `person`. Somebody who held two seats played once, and is judged by the better.
    people: dict[str, Rank]


@dataclass(frozen=True, slots=True)
class Tally:
    """How one player, or one seat, has fared."""

    name: Text
    plays: int
    wins: int  # a shared first place is a win
    average: Decimal | None  # over the plays that had a score
    best: Decimal | None
    seat: Seat | None = None  # for its marker; None for a player

    @property
    def win_rate(self) -> float:
        return self.wins / self.plays


@dataclass(frozen=True, slots=True)
class Statistics:
    plays: int
    seconds: int  # in all
    duration: int | None  # on average, over the plays that were timed
    by_player: dict[str, Tally]  # by `person`, most wins first; unnamed players are left out
    by_seat: tuple[Tally, ...]  # empty across several games, whose sides do not compare


def plays_of(games: Iterable[Listed]) -> list[Play]:
    """Oldest first, from `Library.listing()`. Tutorials do not count."""
    found = []
    for saved in games:
        if saved.glance and (ranking := saved.glance.ranking) is not None and not saved.tutorial:
            people = {person(rank.seat.player): rank for rank in reversed(ranking)}
            people.pop("", None)
            found.append(Play(saved, ranking, people))
    return sorted(found, key=lambda play: (play.saved.played, play.saved.id))


def narrowed(
    plays: Iterable[Play],
    game: str | None = None,
    since: datetime | None = None,
    before: datetime | None = None,
) -> list[Play]:
    return [
        play
        for play in plays
        if game in (None, play.saved.game)
        and (since is None or since <= play.saved.played)
        and (before is None or play.saved.played < before)
    ]


def statistics(plays: Sequence[Play]) -> Statistics:
    one_game = len({play.saved.game for play in plays}) == 1
    players: dict[str, list[Rank]] = defaultdict(list)
    for play in plays:
        for who, rank in play.people.items():
            players[who].append(rank)
    tallies = {
        who: tally(verbatim(own[-1].seat.player.strip()), own, scored=one_game)
        for who, own in players.items()
    }
    timed = [play.saved.seconds for play in plays if play.saved.seconds]
    return Statistics(
        len(plays),
        sum(timed),
        sum(timed) // len(timed) if timed else None,
        dict(sorted(tallies.items(), key=lambda item: _merit(item[1]))),
        by_seat(rank for play in plays for rank in play.ranking) if one_game else (),
    )


def by_seat(ranks: Iterable[Rank]) -> tuple[Tally, ...]:
    """Of one game."""
    seats: dict[str, list[Rank]] = defaultdict(list)
    for rank in ranks:
        seats[rank.seat.id].append(rank)
    tallies = (tally(own[-1].seat.name, own, own[-1].seat) for own in seats.values())
    return tuple(sorted(tallies, key=_merit))


def by_month(plays: Iterable[Play]) -> dict[date, int]:
    """Every month from the first play's to the last's, by its first day."""
    days = (play.saved.played.astimezone() for play in plays)
    counts = Counter(day.year * 12 + day.month - 1 for day in days)
    months = range(min(counts), max(counts) + 1) if counts else ()
    return {date(month // 12, month % 12 + 1, 1): counts[month] for month in months}


def tally(
    name: Text, ranks: Sequence[Rank], seat: Seat | None = None, *, scored: bool = True
) -> Tally:
    scores = [rank.score for rank in ranks if rank.score is not None] if scored else []
    average = sum(scores, Decimal()) / len(scores) if scores else None
    wins = sum(rank.place == 1 for rank in ranks)
    return Tally(name, len(ranks), wins, average, max(scores, default=None), seat)


def _merit(each: Tally) -> tuple[int, float, Decimal]:
    return -each.wins, -each.win_rate, -(each.average or Decimal())
