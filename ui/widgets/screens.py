"""What the shell asks of a game's window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from companion.engine.game import StateT
from companion.engine.moves import Model, Move
from companion.engine.results import Result
from companion.engine.sheets import Row
from companion.engine.text import Text
from ui.widgets.table import Facts, Table


class Board(QWidget, Generic[StateT]):
    """The game between the header, the log and the footer: about 960×540 at the least."""

    def __init__(self, table: Table[StateT]) -> None:
        super().__init__()
        self.table = table

    def refresh(self) -> None:
        """Draws `table.state`. The shell calls it once at the start, then after every change."""
        raise NotImplementedError


class Television(QWidget, Generic[StateT]):
    """The board for the whole room. It is laid out unseen, then scaled to fit the screen."""

    laid_out_at = QSize(1400, 600)  # the smaller, the larger its words
    shows_seats = False  # or the scoreboard lists them above it

    def set(self, state: StateT) -> None:
        """Shows no secret, and takes no input."""
        raise NotImplementedError


class Start(Protocol):
    def __call__(self, setup: Model, moves: Sequence[Move] = (), page: str = "") -> None:
        """Saves and opens a new game, after any opening `moves`, on one of its pages if given."""


# The property in which a setup form may say how many play, for "Set up the table".
PLAYERS = "players"


@dataclass(frozen=True)
class NewGame:
    """What a setup form works with."""

    facts: Facts
    start: Start
    previous: Any = None  # for a rematch, the setup to prefill
    laid_out: Callable[[], Any] = lambda: None  # the setup just put on the table, step by step
    learning: bool = False  # opened for a first game, which needs no variant


class Scorekeeper(QWidget):
    """The inputs for scoring with no game recorded. The shell shows and saves the result."""

    changed = Signal()

    @property
    def complete(self) -> bool:
        """False while the result is only a ranking so far, not to be saved or exported."""
        return True

    def result(self) -> Result:
        """Raises a Refusal that says what is missing."""
        raise NotImplementedError

    def load(self, rows: Sequence[Row]) -> None:
        """Fills the inputs from a sheet with the `score` command's columns, or refuses it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Page:
    """Opens in the board's place, from the game's menu or `table.page_wanted`."""

    id: str
    title: Text
    build: Callable[[Table[Any]], QWidget]
    key: str | None = None


@dataclass(frozen=True)
class Tool:
    """Needs no game: offered on the first screen and in the game's menu."""

    title: Text
    build: Callable[[Facts], QWidget]


# The page on which any tracked value can be set; offered for mistakes too old to amend.
MATCH_THE_BOARD = "match"
# The same page for a game under way, where a game tells the two apart.
JOIN = "join"


@dataclass(frozen=True)
class HitDie:
    """A die that shows hits and blanks. Its highest faces stand for the hits."""

    faces: int
    guessed: bool


@dataclass(frozen=True)
class Screens:
    setup: Callable[[NewGame], QWidget]
    board: Callable[[Table[Any]], Board[Any]]
    scorekeeper: Callable[[], Scorekeeper] | None = None
    pages: tuple[Page, ...] = ()
    tools: tuple[Tool, ...] = ()
    shortcuts: tuple[tuple[str, Text], ...] = ()  # the board's keys, for the list in the app
    television: Callable[[], Television[Any]] | None = None
    die: Callable[[Table[Any]], HitDie] | None = None  # for the dice tray, if it has no pips
