"""What a game tells new players: its guide and its player aid."""

from dataclasses import dataclass

from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class GuideStep:
    """What to do now, in this game's own numbers. Everybody sees it, so it holds no secret."""

    title: Text  # who acts
    steps: tuple[Text, ...]  # what to do on the board
    reminders: tuple[Text, ...] = ()  # what is easily forgotten
    topics: tuple[str, ...] = ()  # the rules that matter now; F1 opens the first


@dataclass(frozen=True, slots=True)
class AidSection:
    """A small table on the one-page player aid."""

    title: Text
    rows: tuple[tuple[Text, ...], ...]
