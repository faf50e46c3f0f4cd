"""One player's history, and the records that a play has broken."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from companion.engine.text import Text, number, say, say_n
from companion.saves.glance import Rank
from companion.saves.roster import person
from companion.saves.statistics import Play

# With fewer plays before it, nearly every play would break a record.
PLAYS_BEFORE_A_RECORD = 3
SHORTEST_STREAK = 3


@dataclass(slots=True)
class Rivalry:
    """How often a player has finished ahead of another, level with them, and behind."""

    rival: str
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def plays(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(frozen=True, slots=True)
class Career:
    plays: list[tuple[Play, Rank]]  # oldest first
    wins: int
    streak: int  # of wins, up to the latest play
    longest_streak: int
    by_game: dict[str, list[Rank]]  # most played first
    rivalries: list[Rivalry]  # most met first


def career(name: str, plays: Iterable[Play]) -> Career:
    who = person(name)
    own = [(play, play.people[who]) for play in plays if who in play.people]
    games: dict[str, list[Rank]] = defaultdict(list)
    rivals: dict[str, Rivalry] = {}
    for play, rank in reversed(own):
        games[play.saved.game].append(rank)
        for other, theirs in play.people.items():
            if other != who:
                rivalry = rivals.setdefault(other, Rivalry(theirs.seat.player.strip()))
                rivalry.ahead += rank.place < theirs.place
                rivalry.level += rank.place == theirs.place
                rivalry.behind += rank.place > theirs.place
    runs = _runs([rank for _, rank in own])
    return Career(
        own,
        sum(runs),
        runs[-1],
        max(runs),
        dict(sorted(games.items(), key=lambda item: -len(item[1]))),
        sorted(rivals.values(), key=lambda rivalry: -rivalry.plays),
    )


def records_broken(id: int, plays: Sequence[Play]) -> list[Text]:
    """By that saved game, against the plays of the same game before it. The greatest come first."""
    place = next((n for n, play in enumerate(plays) if play.saved.id == id), None)
    if place is None:
        return []
    play = plays[place]
    earlier = [each for each in plays[:place] if each.saved.game == play.saved.game]
    if len(earlier) < PLAYS_BEFORE_A_RECORD:
        return []
    return [*_of_scores(play, earlier), *_of_wins(play, earlier), *_of_length(play, earlier)]


def _of_scores(play: Play, earlier: Sequence[Play]) -> Iterator[Text]:
    best = _best(rank for each in earlier for rank in each.ranking)
    top = _best(play.ranking)
    for rank in play.ranking:
        who = person(rank.seat.player)
        if (score := rank.score) is None:
            continue
        values = {"player": rank.seat.player or rank.seat.name, "score": _figure(score)}
        own = [each.people[who] for each in earlier if who in each.people]
        if best is not None and best < score == top:
            yield say(
                "{player} sets the group’s record: {score}, beating {old}",
                old=_figure(best),
                **values,
            )
        elif len(own) >= PLAYS_BEFORE_A_RECORD and (old := _best(own)) is not None and score > old:
            values["old"] = _figure(old)
            yield say("A personal best for {player}: {score}, beating {old}", **values)


def _of_wins(play: Play, earlier: Sequence[Play]) -> Iterator[Text]:
    for who, rank in play.people.items():
        own = [each.people[who] for each in earlier if who in each.people]
        if rank.place != 1 or not own:
            continue
        *before, run = _runs([*own, rank])
        player = rank.seat.player
        if not any(each.place == 1 for each in own):
            yield say_n(
                "A first win for {player}, after {n} play",
                "A first win for {player}, after {n} plays",
                len(own),
                player=player,
            )
        elif run >= SHORTEST_STREAK and run > max(before, default=0):
            yield say_n(
                "The longest streak yet for {player}: {n} win in a row",
                "The longest streak yet for {player}: {n} wins in a row",
                run,
                player=player,
            )


def _of_length(play: Play, earlier: Sequence[Play]) -> Iterator[Text]:
    timed = [each.saved.seconds for each in earlier if each.saved.seconds]
    if len(timed) >= PLAYS_BEFORE_A_RECORD and play.saved.seconds >= max(timed) + 60:
        yield say("The group’s longest game yet")


def _best(ranks: Iterable[Rank]) -> Decimal | None:
    return max((rank.score for rank in ranks if rank.score is not None), default=None)


def _figure(score: Decimal) -> Text:
    return number(round(score, 1))


def _runs(ranks: Sequence[Rank]) -> list[int]:
    """The length of each run of wins, with 0 for each run of defeats."""
    runs = groupby(ranks, lambda rank: rank.place == 1)
    return [len(list(run)) if won else 0 for won, run in runs] or [0]
