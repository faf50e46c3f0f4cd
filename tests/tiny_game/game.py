from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.consequences import Changed
from companion.engine.decisions import Decision, Recalled, When
from companion.engine.errors import Impossible, Objection
from companion.engine.game import Game
from companion.engine.moves import Count, Model, Move, Name
from companion.engine.overview import Figure, Overview, Seat, Standing, Track
from companion.engine.results import Placing, Result, ranked
from companion.engine.teaching import GuideStep
from companion.engine.text import say, verbatim

RUNNERS = ("hare", "tortoise")
Runner = Literal["hare", "tortoise"]


class Setup(Model):
    players: dict[Runner, Name] = Field(default_factory=dict)
    goal: Count = 10


class Step(Move):
    move: Literal["step"] = "step"
    runner: Runner
    spaces: Count


class Stop(Move):
    move: Literal["stop"] = "stop"


@dataclass(frozen=True)
class State:
    setup: Setup
    spaces: dict
    steps: int = 0
    stopped: bool = False

    @property
    def turn(self):
        return RUNNERS[self.steps % 2]

    @property
    def over(self):
        return self.stopped or max(self.spaces.values()) >= self.setup.goal

    def seat(self, runner):
        colour, shape = ("#d08030", "circle") if runner == "hare" else ("#3a9a60", "square")
        player = self.setup.players.get(runner, "")
        return Seat(runner, verbatim(runner.title()), colour, shape, player)


def step(runner, form):
    for n in (1, 2, 3, 4):
        form.button(str(n), verbatim(f"Step {n}"), Step(runner=runner, spaces=n), key=str(n))


class Race(Game):
    id = "race"
    setup_type = Setup
    move_type = Annotated[Step | Stop, Field(discriminator="move")]

    def start(self, setup):
        return State(setup, dict.fromkeys(RUNNERS, 0))

    def check(self, state, move):
        if isinstance(move, Step) and move.runner != state.turn:
            yield Objection("out_of_turn", say("It is not their turn."), "turns")
        if isinstance(move, Step) and not 1 <= move.spaces <= 3:
            yield Objection("stride", say("A step is 1 to 3 spaces."), "turns")

    def apply(self, state, move):
        if state.over:
            raise Impossible(say("The race is over."))
        if isinstance(move, Stop):
            return replace(state, stopped=True), []
        before = state.spaces[move.runner]
        after = before + move.spaces
        moved = Changed(state.seat(move.runner).name, say("space"), before, after, on_board=True)
        spaces = {**state.spaces, move.runner: after}
        return replace(state, spaces=spaces, steps=state.steps + 1), [moved]

    def decisions(self, state):
        if not state.over:
            yield Decision("step", state.turn, say("Step"), partial(step, state.turn))
            other = RUNNERS[(state.steps + 1) % 2]
            yield Decision("step", other, say("Step"), partial(step, other), When.OUT_OF_TURN)

    def recall(self, state, move, later):
        if isinstance(move, Step):
            yield Recalled("step", move.runner)

    def actor(self, move):
        return move.runner if isinstance(move, Step) else None

    def result(self, state):
        if not state.over:
            return None
        scores = self.scores(state)
        ranking = tuple(
            Placing(state.seat(runner), place, scores[runner], verbatim(state.spaces[runner]))
            for place, runner in ranked(RUNNERS, scores.get)
        )
        return Result(ranking, say("Furthest along wins."), cut_short=state.stopped)

    def end_now(self, state):
        return Stop()

    def amendments(self, state, move, later):
        if isinstance(move, Step):
            yield say("One space instead"), Step(runner=move.runner, spaces=1)

    def describe(self, state, move):
        if isinstance(move, Stop):
            return say("The race is stopped")
        return say("{runner} steps {n}", runner=state.seat(move.runner).name, n=move.spaces)

    def overview(self, state, viewer=None):
        lap = state.steps // 4 + 1
        standings = tuple(
            Standing(
                state.seat(runner),
                (Figure(say("Space"), verbatim(state.spaces[runner])),),
                acting=runner == state.turn and not state.over,
            )
            for runner in RUNNERS
        )
        laps = Track((verbatim(lap),), 0, say("Lap"))
        return Overview(lap, laps, Track((say("Run"),), 0), say("Lap {n}", n=lap), standings)

    def scores(self, state):
        return {runner: Decimal(spaces) for runner, spaces in state.spaces.items()}

    def report(self, state):
        return {"spaces": state.spaces, "over": state.over}

    def guide(self, state):
        return GuideStep(state.seat(state.turn).title, (say("Step forward."),), topics=("turns",))

    folder = Path(__file__).parent


GAME = Race()
