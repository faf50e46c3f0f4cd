"""Twilight Struggle, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from companion.engine.commands import Command
from companion.engine.consequences import Consequence
from companion.engine.errors import Objection
from companion.engine.game import Game, Prompt
from companion.engine.memo import remembering_the_last
from companion.engine.overview import Overview
from companion.engine.results import Result
from companion.engine.teaching import AidSection, GuideStep, Topic
from companion.engine.text import Text
from companion.games.twilight_struggle import advice, endings, rules, turn, views
from companion.games.twilight_struggle.moves import Answer, AnyMove, Concede, Defuse, End, Setup
from companion.games.twilight_struggle.questions import question
from companion.games.twilight_struggle.scorekeeping import SCORE
from companion.games.twilight_struggle.sides import SIDES, toward
from companion.games.twilight_struggle.state import State
from companion.games.twilight_struggle.teaching.aid import player_aid
from companion.games.twilight_struggle.teaching.guide import guide
from companion.games.twilight_struggle.teaching.reference import reference


class TwilightStruggle(Game[Setup, State, AnyMove]):
    id = "twilight-struggle"
    setup_type = Setup
    move_type = AnyMove
    counts_turns = True

    def start(self, setup: Setup) -> State:
        return turn.opening(setup)

    def check(self, state: State, move: AnyMove) -> Iterable[Objection]:
        return rules.check(state, move)

    def apply(self, state: State, move: AnyMove) -> tuple[State, Sequence[Consequence]]:
        return rules.apply(state, move)

    def prompts(self, state: State) -> Sequence[Prompt]:
        if (asked := question(state)) is None:
            return ()
        exits = (Prompt(move.side, "defuse", (move.country,)) for move in endings.defusals(state))
        return (Prompt(asked.side, asked.kind, tuple(asked.legal(state))), *exits)

    def actor(self, move: AnyMove) -> str | None:
        return move.side if isinstance(move, Answer | Defuse | Concede) else None

    def result(self, state: State) -> Result | None:
        return endings.result(state)

    def end_now(self, state: State) -> AnyMove:
        return End()

    def advise(self, state: State, move: AnyMove) -> Iterable[Text]:
        return advice.advise(state, move)

    def amendments(self, state: State, move: AnyMove) -> Iterable[tuple[Text, AnyMove]]:
        return advice.amendments(move)

    def describe(self, state: State, move: AnyMove) -> Text:
        return rules.describe(state, move)

    @remembering_the_last
    def overview(self, state: State, viewer: str | None = None) -> Overview:
        return views.overview(state)

    def scores(self, state: State) -> Mapping[str, Decimal]:
        return {side: Decimal(toward(side, state.vp)) for side in SIDES}

    def report(self, state: State) -> Mapping[str, Any]:
        return views.report(state)

    def guide(self, state: State) -> GuideStep:
        return guide(state)

    def reference(self) -> Sequence[Topic]:
        return reference()

    def player_aid(self) -> Sequence[AidSection]:
        return player_aid()

    def commands(self) -> Sequence[Command]:
        return (SCORE,)


GAME = TwilightStruggle()
