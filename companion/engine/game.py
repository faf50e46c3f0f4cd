"""What the engine asks of a game: pure functions of frozen state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from pydantic import TypeAdapter

from companion.engine.consequences import Consequence
from companion.engine.errors import Objection, Refusal, Unreadable
from companion.engine.moves import Model, Move, kinds_in, read
from companion.engine.overview import Overview, Tracked
from companion.engine.reference import Topic, read_reference
from companion.engine.results import Result
from companion.engine.text import Text, in_each_language, number, say
from companion.engine.translation import ENGLISH, GAMES, languages

if TYPE_CHECKING:  # listing the saved games needs this module, and none of these
    from companion.engine.commands import Command
    from companion.engine.course import Course
    from companion.engine.decisions import Decision, Recalled
    from companion.engine.highlights import Highlight
    from companion.engine.panels import Panel
    from companion.engine.teaching import AidSection, GuideStep

SetupT = TypeVar("SetupT", bound=Model)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT", bound=Move)


@dataclass(frozen=True, slots=True)
class Prompt:
    """A decision that is open now."""

    seat: str | None  # None: the table as a whole
    kind: str


class Game(ABC, Generic[SetupT, StateT, MoveT]):
    id: ClassVar[str]
    setup_type: type[SetupT]
    move_type: ClassVar[Any]  # the union of the game's moves, discriminated on `move`
    # Raise it when `apply` changes an outcome, and keep the old outcome for older games. Raise it
    # for a stricter `check` too: that is what lets older exports still pass `replay`.
    rules_version: ClassVar[int] = 1
    # Titles the chart when `scores` does not decide the game, and its swings are no turning points.
    side_score: ClassVar[Text | None] = None
    # Its rulebook says "turn" for what `Overview.round` counts.
    counts_turns: ClassVar[bool] = False

    def __init__(self) -> None:
        self.rules = self.rules_version
        self._references: dict[str, tuple[Topic, ...]] = {}

    def under(self, rules: int) -> Self:
        """The same game as it is played under that version of its rules."""
        if rules > self.rules_version:
            raise Unreadable(
                say("This game was played with a newer release. Update the app first.")
            )
        if rules == self.rules:
            return self
        other = copy(self)
        other.rules = rules
        return other

    # The rules

    @abstractmethod
    def start(self, setup: SetupT) -> StateT:
        """Puts `self.rules` in the state, if any rule differs between versions."""

    @abstractmethod
    def check(self, state: StateT, move: MoveT) -> Iterable[Objection]:
        """What the rules say against a move. Called only for moves that `apply` accepts."""

    @abstractmethod
    def apply(self, state: StateT, move: MoveT) -> tuple[StateT, Sequence[Consequence]]:
        """What happens, whatever `check` says. Raises Impossible and nothing else."""

    @abstractmethod
    def decisions(self, state: StateT) -> Iterable[Decision]:
        """Who may decide what now. Listing them must be quick: the work goes in each `fill`."""

    @abstractmethod
    def recall(self, state: StateT, move: MoveT, later: Sequence[MoveT]) -> Iterable[Recalled]:
        """The decision and answers that give this move; then any that give `later` ones too."""

    def prompts(self, state: StateT) -> Sequence[Prompt]:
        """The open decisions in brief; empty once the game is over."""
        from companion.engine.decisions import When

        open_ = (each for each in self.decisions(state) if each.when is not When.OUT_OF_TURN)
        return list(dict.fromkeys(Prompt(each.seat, each.kind or each.id) for each in open_))

    def facts_in(self, move: MoveT) -> Mapping[str, Any]:
        """The box facts that a move gives, to remember for later games. None forgets one."""
        return {}

    def facts_shown(self, before: StateT, after: StateT) -> Mapping[str, Any]:
        """Those that a move shows without naming them, such as two regions that touch."""
        return {}

    @abstractmethod
    def actor(self, move: MoveT) -> str | None:
        """The seat that makes a move; None for the table's own, such as a correction."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def end_now(self, state: StateT) -> MoveT:
        """The move that stops the game and scores it as it stands."""

    def advise(self, state: StateT, move: MoveT) -> Iterable[Text]:
        """For previews: what is legal but unwise, and what the move will cost later."""
        return ()

    def amendments(
        self, state: StateT, move: MoveT, later: Sequence[MoveT]
    ) -> Iterable[tuple[Text, MoveT]]:
        """Ready-made replacements for a logged move, such as "Countered by…"."""
        return ()

    def completes(self, state: StateT, move: MoveT) -> bool:
        """Whether it only adds a detail to the move before, whose markers may be yet to move."""
        return False

    # What people see

    @abstractmethod
    def describe(self, state: StateT, move: MoveT) -> Text:
        """The log's headline for a move about to be made. Everybody sees it."""

    @abstractmethod
    def overview(self, state: StateT, viewer: str | None = None) -> Overview:
        """As `viewer`, a seat, may see it; None is the screen that everybody sees."""

    def round_of(self, state: StateT) -> int:
        """The overview's. A game's story asks it of many states, so a game may answer faster."""
        return self.overview(state).round

    def with_facts(self, state: StateT, remembered: Callable[[str], object]) -> StateT:
        """Only to be shown: the state, with box facts that were entered since in another game."""
        return state

    def phone_board(self, state: StateT, viewer: str | None) -> Iterable[Panel]:
        """The board as `viewer` may see it, for a screen too small for the real one."""
        return ()

    def tracked(self, state: StateT) -> Iterable[Tracked]:
        """Every figure that an amendment could change. A game adds its money and its pieces."""
        overview = self.overview(state)
        owners = [(each.seat.called, (*each.figures, *each.stock)) for each in overview.standings]
        for owner, figures in (*owners, (say("Table"), overview.figures)):
            yield from (Tracked(owner, figure.label, figure.value) for figure in figures)

    @abstractmethod
    def scores(self, state: StateT) -> Mapping[str, Decimal]:
        """Each seat's score so far, secrets included: charted only once the game is over.

        Empty while the table alone knows them, and such a game has no chart.
        """

    def milestone(self, before: StateT, move: MoveT, after: StateT) -> tuple[str, Text] | None:
        """With a `side_score`: a seat and a headline, a turning point the first time it is told."""
        return None

    def highlights(self, before: StateT, move: MoveT, after: StateT) -> Iterable[Highlight]:
        """For the story of a finished game: the luck of a move's dice, and any close call."""
        return ()

    @abstractmethod
    def report(self, state: StateT) -> Mapping[str, Any]:
        """The state as `replay --json` prints it. Scripts rely on every field."""

    @abstractmethod
    def guide(self, state: StateT) -> GuideStep: ...

    @property
    def folder(self) -> Path:
        """Where its reference and its pictures are."""
        return GAMES / self.id.replace("-", "_")

    def reference(self, language: str = ENGLISH) -> tuple[Topic, ...]:
        if language not in self._references:
            self._references[language] = tuple(read_reference(self.folder, language, self.quoted))
        return self._references[language]

    def topic(self, id: str, language: str = ENGLISH) -> Topic:
        return {topic.id: topic for topic in self.reference(language)}[id]

    def topic_title(self, id: str) -> Text:
        return in_each_language({each: self.topic(id, each).title for each in languages()})

    def quoted(self, topic: str) -> Sequence[Text]:
        """A topic's first paragraphs, where the forms show them too: a card's effect, say."""
        return ()

    def money(self, amount: Decimal) -> Text:
        """A sum in one of its pictures."""
        return number(amount)

    def player_aid(self) -> Sequence[AidSection]:
        return ()

    def course(self) -> Course[StateT] | None:
        """Its set-up steps, lessons and practice."""
        return None

    def commands(self) -> Sequence[Command]:
        return ()

    # Stored data

    def read_setup(self, data: object) -> SetupT:
        return read(self._setups, data)

    def read_move(self, data: object) -> MoveT:
        """By its own kind if it can: the reader of them all is slow to build, but says why not."""
        with suppress(LookupError, TypeError, ValueError, Refusal):
            return self._kinds[data["move"]].model_validate(data)  # type: ignore[index]
        return read(self._moves, data)

    @cached_property
    def _kinds(self) -> dict[str, type[MoveT]]:
        return kinds_in(self.move_type)

    @cached_property
    def _setups(self) -> TypeAdapter[SetupT]:
        self.setup_type.model_rebuild()  # or the class and the adapter would each build a validator
        return TypeAdapter(self.setup_type)

    @cached_property
    def _moves(self) -> TypeAdapter[MoveT]:
        return TypeAdapter(self.move_type)


AnyGame = Game[Any, Any, Any]
