"""The tournament ranking: for a finished game, the scorekeeper and `score defcon-1`."""

from collections.abc import Collection, Mapping
from decimal import Decimal

from companion.engine.errors import Unreadable
from companion.engine.overview import Seat
from companion.engine.results import Placing, Result, ranked
from companion.engine.text import Text, joined, listed, percent, say
from companion.games.defcon_1.components.pieces import BLOCS, Bloc, seat
from companion.games.defcon_1.moves import Progress


def percentage(progress: Progress) -> Decimal:
    """A named area counts double."""
    held = 2 * progress.named_held + progress.other_held
    return Decimal(100 * held) / (2 * progress.named_total + progress.other_total)


def shown(score: Decimal) -> Text:
    return percent(float(score) / 100, 0 if score == int(score) else 1)


def placing(who: Seat, place: int, progress: Progress) -> Placing:
    score = percentage(progress)
    sum_ = "({named_held} × 2 + {other_held}) / ({named_total} × 2 + {other_total})"
    arithmetic = joined([sum_.format(**progress.model_dump())])
    return Placing(who, place, score, shown(score), (arithmetic,))


def rank(
    progress: Mapping[Bloc, Progress],
    winners: Collection[Bloc] = (),
    players: Mapping[Bloc, str] | None = None,
) -> Result:
    """A winner scores 100%, and goes before a bloc that has its objective but not its core."""
    if not progress and not winners:
        raise Unreadable(say("Enter at least one bloc's objective."))
    full = Decimal(100)
    blocs = dict.fromkeys([*winners, *progress])
    places = ranked(
        blocs, lambda b: (True, full) if b in winners else (False, percentage(progress[b]))
    )
    seats = {bloc: seat(bloc, (players or {}).get(bloc, "")) for bloc in blocs}
    ranking = tuple(
        Placing(seats[bloc], place, full, shown(full))
        if bloc in winners
        else placing(seats[bloc], place, progress[bloc])
        for place, bloc in places
    )
    leaders = listed(BLOCS[bloc] for place, bloc in places if place == 1)
    if winners:
        return Result(ranking, say("Objective fulfilled: {blocs}.", blocs=leaders))
    return Result(ranking, say("Closest to the objective: {blocs}.", blocs=leaders))
