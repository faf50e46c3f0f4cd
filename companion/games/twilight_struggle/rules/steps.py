"""The steps of an event that happen by themselves, with nothing to ask."""

from dataclasses import dataclass

from companion.engine.text import Text
from companion.games.twilight_struggle.components.map import AREA_NAMES, short_of_control
from companion.games.twilight_struggle.components.sides import US, Side
from companion.games.twilight_struggle.ledger import Ledger, Step
from companion.games.twilight_struggle.rules.scoring import SHUTTLE_REGIONS, score_now
from companion.games.twilight_struggle.state import Owed, State


def _cause(state: State) -> Text | None:
    return state.card(state.resolving).name if state.resolving else None


@dataclass(frozen=True)
class Add(Step):
    side: Side
    country: str
    points: int

    def run(self, ledger: Ledger) -> None:
        ledger.add(self.side, self.country, self.points)


@dataclass(frozen=True)
class Remove(Step):
    side: Side
    country: str
    points: int | None = None  # None: all of it

    def run(self, ledger: Ledger) -> None:
        held = ledger.state.influence[self.country].of(self.side)
        ledger.add(self.side, self.country, -(held if self.points is None else self.points))


@dataclass(frozen=True)
class TakeControl(Step):
    side: Side
    country: str

    def run(self, ledger: Ledger) -> None:
        missing = short_of_control(ledger.state.influence, self.side, self.country)
        ledger.add(self.side, self.country, missing)


@dataclass(frozen=True)
class Gain(Owed, Step):
    card: str | None = None  # the cause, if it is not the event under way

    def run(self, ledger: Ledger) -> None:
        cause = ledger.state.card(self.card).name if self.card else _cause(ledger.state)
        ledger.gain(self.side, self.points, cause)


@dataclass(frozen=True)
class ShiftDefcon(Step):
    levels: int

    def run(self, ledger: Ledger) -> None:
        ledger.set_defcon(ledger.state.defcon + self.levels, _cause(ledger.state))


@dataclass(frozen=True)
class SetDefcon(Step):
    level: int

    def run(self, ledger: Ledger) -> None:
        ledger.set_defcon(self.level, _cause(ledger.state))


@dataclass(frozen=True)
class Military(Step):
    side: Side
    points: int

    def run(self, ledger: Ledger) -> None:
        ledger.add_military(self.side, self.points)


@dataclass(frozen=True)
class GiveChina(Step):
    side: Side
    face_up: bool

    def run(self, ledger: Ledger) -> None:
        ledger.give_china(self.side, face_up=self.face_up)


@dataclass(frozen=True)
class Tell(Step):
    """Something for the players to do, which changes nothing that the app keeps."""

    words: Text

    def run(self, ledger: Ledger) -> None:
        ledger.note(self.words, on_board=True)


@dataclass(frozen=True)
class Contaminate(Step):
    region: str

    def run(self, ledger: Ledger) -> None:
        ledger.amend("chernobyl", region=self.region)


@dataclass(frozen=True)
class Score(Step):
    region: str

    def run(self, ledger: Ledger) -> None:
        score = score_now(ledger.state, self.region)
        for line in score.arithmetic:
            ledger.note(line)
        if self.region in SHUTTLE_REGIONS:
            ledger.cancel("shuttle_diplomacy")
        if score.winner:
            ledger.end(score.winner, "europe")
        ledger.gain(US, score.us_net or 0, AREA_NAMES[self.region])
