"""For the story of a game. No die decides a fight here, so the only close call is the finish."""

from collections.abc import Iterator

from companion.engine.highlights import CloseCall, Highlight
from companion.engine.results import Result
from companion.engine.text import say

NEAR = 25  # percentage points of an objective


def highlights(result: Result | None) -> Iterator[Highlight]:
    if result is None or len(result.winners) != 1 or len(result.ranking) < 2:
        return
    first, second = result.ranking[:2]
    if first.score and second.score and 0 <= first.score - second.score <= NEAR:
        words = say(
            "{seat} reaches {score} of its objective, against {best}",
            seat=second.seat.called,
            score=second.shown,
            best=first.shown,
        )
        yield CloseCall(second.seat.id, float(second.score - first.score), words)
