"""What a move does: the facts behind the log, the previews and "move on the board"."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from companion.engine.text import Text, Value, say


@dataclass(frozen=True, slots=True, kw_only=True)
class Consequence:
    on_board: bool = False  # somebody must move a marker or a piece
    private_to: str | None = None  # only this seat may read it

    @property
    def words(self) -> Text:
        raise NotImplementedError

    @property
    def undoing(self) -> Text:
        """What the table must do if its move is taken back."""
        # Translators: After an undo. The change is a line of the log, such as "Ada takes $5".
        return say("To reverse: {change}", change=self.words)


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

    @property
    def undoing(self) -> Text:
        return replace(self, before=self.after, after=self.before, cause=None).words


@dataclass(frozen=True, slots=True)
class Noted(Consequence):
    """Anything that is not one value changing."""

    text: Text
    opposite: Text | None = field(default=None, kw_only=True)  # where it has words of its own

    @property
    def words(self) -> Text:
        return self.text

    @property
    def undoing(self) -> Text:
        return self.opposite or super(Noted, self).undoing  # slots break the bare `super()`


@dataclass(frozen=True, slots=True)
class Scored(Noted):
    """A change of score told in a game's own way. The story of the game names its cause."""

    cause: Text


def seen_by(viewer: str | None, consequences: Iterable[Consequence]) -> list[Consequence]:
    """`viewer` is a seat, or None for a screen that everybody sees."""
    return [fact for fact in consequences if fact.private_to in (None, viewer)]
