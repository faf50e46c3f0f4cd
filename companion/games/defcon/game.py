"""DEFCON, as the engine sees it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from companion.engine.commands import Command
from companion.engine.consequences import Consequence
from companion.engine.course import Course
from companion.engine.decisions import Decision, Recalled
from companion.engine.errors import Objection
from companion.engine.game import Game
from companion.engine.highlights import Highlight
from companion.engine.memo import remembering_the_last
from companion.engine.overview import Overview, Tracked
from companion.engine.panels import Panel
from companion.engine.results import Result
from companion.engine.teaching import AidSection, GuideStep
from companion.engine.text import Text, say
from companion.games.defcon import describe, overview
from companion.games.defcon.box import HIT_FACES, valid_hit_faces
from companion.games.defcon.decisions import offering, recalling, table
from companion.games.defcon.highlights import highlights
from companion.games.defcon.moves import (
    MOVE_TYPE,
    AnyMove,
    EndGame,
    Garrison,
    Losses,
    PlaceCapital,
    PowerMove,
)
from companion.games.defcon.phone_board import phone_board
from companion.games.defcon.rules import amendments, dispatch, scoring, tiles
from companion.games.defcon.setup import Setup
from companion.games.defcon.state import State, start


class Defcon(Game[Setup, State, AnyMove]):
    id = "defcon"
    rules_version = 2
    setup_type = Setup
    move_type = MOVE_TYPE

    def start(self, setup: Setup) -> State:
        return start(setup, self.rules)

    def check(self, state: State, move: AnyMove) -> Iterable[Objection]:
        return dispatch.check(state, move)

    def apply(self, state: State, move: AnyMove) -> tuple[State, Sequence[Consequence]]:
        return dispatch.apply(state, move)

    def decisions(self, state: State) -> Iterable[Decision]:
        return offering.decisions(state)

    def recall(self, state: State, move: AnyMove, later: Sequence[AnyMove]) -> Iterable[Recalled]:
        return recalling.recall(state, move, later)

    def facts_in(self, move: AnyMove) -> Mapping[str, Any]:
        return table.facts_in(move)

    def tracked(self, state: State) -> Iterator[Tracked]:
        yield from super().tracked(state)
        for tile in state.tiles:
            yield Tracked(say("Table"), tiles.name(state, *tile.spot), tile.holder.label)

    def actor(self, move: AnyMove) -> str | None:
        return move.power if isinstance(move, PowerMove) else None

    @remembering_the_last
    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        return scoring.rank(scoring.tallies(state), state.options.tie_by, cut_short=state.cut_short)

    def end_now(self, state: State) -> AnyMove:
        return EndGame()

    def advise(self, state: State, move: AnyMove) -> Iterable[Text]:
        return dispatch.advise(state, move)

    def amendments(
        self, state: State, move: AnyMove, later: Sequence[AnyMove]
    ) -> Iterator[tuple[Text, AnyMove]]:
        return amendments.amendments(state, move, later)

    def completes(self, state: State, move: AnyMove) -> bool:
        if isinstance(move, PlaceCapital):
            return move.capital in state.fled
        return isinstance(move, Losses | Garrison)

    def describe(self, state: State, move: AnyMove) -> Text:
        return describe.describe(state, move)

    def overview(self, state: State, viewer: str | None = None) -> Overview:
        return overview.overview(state)

    def round_of(self, state: State) -> int:
        return state.round

    def with_facts(self, state: State, remembered: Callable[[str], object]) -> State:
        faces = None if state.hit_faces else valid_hit_faces(remembered(HIT_FACES.key))
        return replace(state, hit_faces=faces) if faces else state

    def phone_board(self, state: State, viewer: str | None) -> Iterable[Panel]:
        return phone_board(state, viewer)

    def scores(self, state: State) -> Mapping[str, Decimal]:
        return {power.value: Decimal(scoring.tally(state, power).score) for power in state.powers}

    def highlights(self, before: State, move: AnyMove, after: State) -> Iterable[Highlight]:
        return highlights(before, move)

    def report(self, state: State) -> Mapping[str, Any]:
        return overview.report(state)

    # The texts below are long, so they are loaded only when asked for.

    def guide(self, state: State) -> GuideStep:
        from companion.games.defcon.teaching.guide import guide

        return guide(state)

    def quoted(self, topic: str) -> Sequence[Text]:
        from companion.games.defcon.teaching.reference import quoted

        return quoted(topic)

    def player_aid(self) -> Sequence[AidSection]:
        from companion.games.defcon.teaching.aid import player_aid

        return player_aid()

    def course(self) -> Course[State]:
        from companion.games.defcon.teaching.course import COURSE

        return COURSE

    def commands(self) -> Sequence[Command]:
        from companion.games.defcon import scorekeeping
        from companion.games.defcon.rules import odds_command

        return scorekeeping.COMMAND, odds_command.COMMAND


GAME = Defcon()
