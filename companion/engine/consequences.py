"""What a move does: the facts behind the log, the previews and "move on the board"."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.engine.text import Text, Value, say


@dataclass(frozen=True, slots=True, kw_only=True)
class Consequence:
    on_board: bool = False  # somebody must move a marker or a piece
    private_to: str | None = None  # only this seat may read it

    @property
    def words(self) -> Text:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Changed(Consequence):
    """Eurasia, reputation 7 → 6, aggression."""

    subject: Text
    track: Text
    before: Value
    after: Value
    cause: Text | None = None

    @property
    def words(self) -> Text:
        change = say(
            "{subject}: {track} {before} → {after}",
            subject=self.subject,
            track=self.track,
            before=self.before,
            after=self.after,
        )
        return say("{change} ({cause})", change=change, cause=self.cause) if self.cause else change


@dataclass(frozen=True, slots=True)
class Noted(Consequence):
    """Anything that is not one value changing."""

    text: Text

    @property
    def words(self) -> Text:
        return self.text


@dataclass(frozen=True, slots=True)
class Scored(Noted):
    """A change of score told in a game's own way. The story of the game names its cause."""

    cause: Text


def seen_by(viewer: str | None, consequences: Iterable[Consequence]) -> list[Consequence]:
    """`viewer` is a seat, or None for a screen that everybody sees."""
    return [fact for fact in consequences if fact.private_to in (None, viewer)]
