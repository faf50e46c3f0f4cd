"""A game at a glance, in terms that the library, the scoreboard and the phones all understand."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from companion.engine.text import Text, Value, say, verbatim

Shape = Literal["circle", "square", "triangle", "diamond", "star", "hexagon"]


@dataclass(frozen=True, slots=True)
class Seat:
    """A side in the game. The shape tells it apart where its colour does not."""

    id: str
    name: Text
    colour: str  # "#rrggbb", as printed
    shape: Shape
    player: str = ""
    only_a_colour: bool = False  # the sides are all alike, so the table goes by players' names

    @property
    def called(self) -> Text:
        return verbatim(self.player) if self.player and self.only_a_colour else self.name

    @property
    def title(self) -> Text:
        if not self.player or self.only_a_colour:
            return self.called
        return say("{seat} ({player})", seat=self.name, player=self.player)


@dataclass(frozen=True, slots=True)
class Figure:
    """A value worth showing, and the sum that it opens into."""

    label: Text
    value: Text
    arithmetic: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Tracked:
    """A value to compare before and after a change."""

    subject: Text
    label: Text
    value: Value = 0
    secret: Decimal = Decimal()  # instead of a value: money of which only a change may be shown


@dataclass(frozen=True, slots=True)
class Standing:
    seat: Seat
    figures: tuple[Figure, ...]  # the one that matters most comes first
    acting: bool = False
    badges: tuple[Text, ...] = ()  # passed, lasting effects
    stock: tuple[Figure, ...] = ()  # pieces in hand, for a phone, which has no board to show them
    short: Text | None = None  # the seat's name in a word, where the full one is long


@dataclass(frozen=True, slots=True)
class Track:
    """A row of steps with one lit: the rounds, or the phases of a round."""

    steps: tuple[Text, ...]
    current: int | None
    label: Text | None = None


@dataclass(frozen=True, slots=True)
class Overview:
    round: int  # never falls as play goes on; this round and the last can be amended
    rounds: Track
    phases: Track
    moment: Text  # "Round 2 · Conflict"
    standings: tuple[Standing, ...]
    figures: tuple[Figure, ...] = ()  # those that belong to no seat
