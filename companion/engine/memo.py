"""States are frozen, and several parts of the window ask the same of one after each move."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


def remembering_the_last(function: F) -> F:
    """Answers again without working, if given the very same objects. Hashing a state is slow."""
    last: tuple[tuple[object, ...], object] = ((), None)

    @wraps(function)
    def remembering(*given: object, **named: object) -> object:
        nonlocal last
        asked = (*given, *named, *named.values())
        before, answer = last
        if len(asked) != len(before) or any(a is not b for a, b in zip(asked, before, strict=True)):
            answer = function(*given, **named)
            last = asked, answer
        return answer

    return cast(F, remembering)
