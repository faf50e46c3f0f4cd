"""What a game tells new players: its guide, its tutorial and its player aid."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class GuideStep:
    """What to do now, in this game's own numbers. Everybody sees it, so it holds no secret."""

    title: Text  # who acts
    steps: tuple[Text, ...]  # what to do on the board
    reminders: tuple[Text, ...] = ()  # what is easily forgotten
    topics: tuple[str, ...] = ()  # the rules that matter now; F1 opens the first


@dataclass(frozen=True, slots=True)
class Lesson:
    """A tutorial step, shown until the state passes `learnt`."""

    title: Text
    paragraphs: tuple[Text, ...]
    learnt: Callable[[Any], bool]


@dataclass(frozen=True, slots=True)
class Tutorial:
    setup: Any
    lessons: tuple[Lesson, ...]
    farewell: Text

    def lessons_learnt(self, states: Iterable[object]) -> int:
        """A lesson stays learnt once any state on the way has passed it."""
        done = 0
        for state in states:
            while done < len(self.lessons) and self.lessons[done].learnt(state):
                done += 1
        return done


@dataclass(frozen=True, slots=True)
class AidSection:
    """A small table on the one-page player aid."""

    title: Text
    rows: tuple[tuple[Text, ...], ...]
