"""Twilight Struggle, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from companion.engine.commands import Command
from companion.engine.consequences import Consequence
from companion.engine.course import Course
from companion.engine.decisions import Decision, Recalled
from companion.engine.errors import Objection
from companion.engine.game import Game
from companion.engine.highlights import Highlight
from companion.engine.overview import Overview, Tracked
from companion.engine.panels import Panel
from companion.engine.results import Result
from companion.engine.teaching import AidSection, GuideStep
from companion.engine.text import Text, say
from companion.games.twilight_struggle import versions
from companion.games.twilight_struggle.decisions import offering, openings, recalling
from companion.games.twilight_struggle.describe import describe
from companion.games.twilight_struggle.highlights import highlights
from companion.games.twilight_struggle.moves import AnyMove, End
from companion.games.twilight_struggle.overview import overview, report, scores, tracked
from companion.games.twilight_struggle.phone_board import phone_board
from companion.games.twilight_struggle.rules import dispatch, endings
from companion.games.twilight_struggle.rules.opening import opening
from companion.games.twilight_struggle.scorekeeping import SCORE
from companion.games.twilight_struggle.setup import Setup
from companion.games.twilight_struggle.state import State
from companion.games.twilight_struggle.teaching import advice
from companion.games.twilight_struggle.teaching.aid import player_aid
from companion.games.twilight_struggle.teaching.guide import guide
from companion.games.twilight_struggle.teaching.reference import quoted


class TwilightStruggle(Game[Setup, State, AnyMove]):
    id = "twilight-struggle"
    setup_type = Setup
    move_type = AnyMove
    rules_version = versions.NEWEST
    counts_turns = True

    def start(self, setup: Setup) -> State:
        return opening(setup, self.rules)

    def check(self, state: State, move: AnyMove) -> Iterable[Objection]:
        return dispatch.check(state, move)

    def apply(self, state: State, move: AnyMove) -> tuple[State, Sequence[Consequence]]:
        return dispatch.apply(state, move)

    def decisions(self, state: State) -> Iterable[Decision]:
        return offering.decisions(state)

    def recall(self, state: State, move: AnyMove, later: Sequence[AnyMove]) -> Iterable[Recalled]:
        return recalling.recall(state, move, later)

    def facts_shown(self, before: State, after: State) -> Mapping[str, Any]:
        return openings.to_remember(before, after)

    def actor(self, move: AnyMove) -> str | None:
        return dispatch.actor(move)

    def result(self, state: State) -> Result | None:
        return endings.result(state)

    def end_now(self, state: State) -> AnyMove:
        return End()

    def advise(self, state: State, move: AnyMove) -> Iterable[Text]:
        return advice.advise(state, move)

    def amendments(
        self, state: State, move: AnyMove, later: Sequence[AnyMove]
    ) -> Iterable[tuple[Text, AnyMove]]:
        return advice.amendments(move)

    def describe(self, state: State, move: AnyMove) -> Text:
        return describe(state, move)

    def overview(self, state: State, viewer: str | None = None) -> Overview:
        return overview(state)

    def tracked(self, state: State) -> Iterable[Tracked]:
        # Each side's VP and the table's are one marker.
        shown = (
            t for t in super().tracked(state) if t.label != say("VP") or t.subject == say("Table")
        )
        return (*shown, *tracked(state))

    def phone_board(self, state: State, viewer: str | None) -> Iterable[Panel]:
        return phone_board(state)

    def round_of(self, state: State) -> int:
        return state.turn

    def scores(self, state: State) -> Mapping[str, Decimal]:
        return scores(state)

    def highlights(self, before: State, move: AnyMove, after: State) -> Iterable[Highlight]:
        return highlights(before, move, after)

    def report(self, state: State) -> Mapping[str, Any]:
        return report(state)

    def guide(self, state: State) -> GuideStep:
        return guide(state)

    def quoted(self, topic: str) -> Sequence[Text]:
        return quoted(topic)

    def player_aid(self) -> Sequence[AidSection]:
        return player_aid()

    def course(self) -> Course[State]:
        from companion.games.twilight_struggle.teaching.course import COURSE

        return COURSE

    def commands(self) -> Sequence[Command]:
        return (SCORE,)


GAME = TwilightStruggle()
