"""Plays, wins and average scores, from stored results: nothing is replayed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from unicodedata import normalize

from companion.engine.overview import Seat
from companion.engine.results import Placing, Result
from companion.engine.text import Text, verbatim
from companion.saves.saved_game import SavedGame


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
    game: str
    plays: int
    seconds: int  # in all
    duration: int | None  # on average, over the plays that were timed
    by_player: tuple[Tally, ...]  # most wins first; unnamed players are left out
    by_seat: tuple[Tally, ...]


def statistics(saved_games: Iterable[SavedGame]) -> list[Statistics]:
    """For each game with a result among `Library.results()`, the most played first."""
    finished: dict[str, list[tuple[Result, int]]] = defaultdict(list)
    for saved in saved_games:
        if saved.summary and saved.summary.result and not (saved.tutorial or saved.binned):
            finished[saved.game].append((saved.summary.result, saved.seconds))
    found = [_of_game(game, plays) for game, plays in finished.items()]
    return sorted(found, key=lambda each: -each.plays)


def _of_game(game: str, plays: Sequence[tuple[Result, int]]) -> Statistics:
    players: dict[str, list[Placing]] = defaultdict(list)
    seats: dict[str, list[Placing]] = defaultdict(list)
    for result, _ in plays:
        # Somebody who held two seats played once, and is judged by the better.
        for who, placing in {_person(p.seat.player): p for p in reversed(result.ranking)}.items():
            if who:
                players[who].append(placing)
        for placing in result.ranking:
            seats[placing.seat.id].append(placing)
    timed = [seconds for _, seconds in plays if seconds]
    return Statistics(
        game,
        len(plays),
        sum(timed),
        sum(timed) // len(timed) if timed else None,
        _ordered(_tally(verbatim(own[0].seat.player.strip()), own) for own in players.values()),
        _ordered(_tally(own[0].seat.name, own, own[0].seat) for own in seats.values()),
    )


def _person(name: str) -> str:
    """Case and spacing vary from one evening to the next. Accents and emoji tell people apart."""
    return " ".join(normalize("NFC", name).casefold().split())


def _tally(name: Text, placings: Sequence[Placing], seat: Seat | None = None) -> Tally:
    scores = [placing.score for placing in placings if placing.score is not None]
    average = sum(scores, Decimal()) / len(scores) if scores else None
    wins = sum(placing.place == 1 for placing in placings)
    return Tally(name, len(placings), wins, average, max(scores, default=None), seat)


def _ordered(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    return tuple(sorted(tallies, key=lambda t: (-t.wins, -t.win_rate, -(t.average or 0))))
