"""DEFCON 1 as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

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
from companion.games.defcon_1 import overview, scorekeeping, versions
from companion.games.defcon_1.box import facts_of
from companion.games.defcon_1.components.technologies import TECHNOLOGIES
from companion.games.defcon_1.decisions import offering, recalling
from companion.games.defcon_1.describe import describe, milestone
from companion.games.defcon_1.highlights import highlights
from companion.games.defcon_1.moves import Act, AnyMove, BoxFacts, EndGame
from companion.games.defcon_1.phone_board import phone_board
from companion.games.defcon_1.rules import income, nuclear, victory
from companion.games.defcon_1.rules.dispatch import work_out
from companion.games.defcon_1.setup import Setup
from companion.games.defcon_1.state import State, start
from companion.games.defcon_1.teaching import aid, guide


class Defcon1(Game[Setup, State, AnyMove]):
    id = "defcon-1"
    setup_type = Setup
    move_type = Annotated[AnyMove, Field(discriminator="move")]
    rules_version = versions.NEWEST
    counts_turns = True
    side_score = say("DEFCON scores by turn")

    def start(self, setup: Setup) -> State:
        return start(setup, versions.box_in_play(self.rules, setup.box), self.rules)

    def check(self, state: State, move: AnyMove) -> Iterable[Objection]:
        return tuple(work_out(state, move).objections)

    def apply(self, state: State, move: AnyMove) -> tuple[State, Sequence[Consequence]]:
        ledger = work_out(state, move)
        return ledger.state, (*ledger.consequences, *income.changes(state, ledger.state))

    def advise(self, state: State, move: AnyMove) -> Iterable[Text]:
        return tuple(work_out(state, move).advice)

    def amendments(
        self, state: State, move: AnyMove, later: Sequence[AnyMove]
    ) -> Iterable[tuple[Text, AnyMove]]:
        return nuclear.interceptions(state, move)

    def decisions(self, state: State) -> Iterable[Decision]:
        return offering.decisions(state)

    def recall(self, state: State, move: AnyMove, later: Sequence[AnyMove]) -> Iterable[Recalled]:
        return recalling.recall(state, move, later)

    def facts_in(self, move: AnyMove) -> Mapping[str, Any]:
        return facts_of(move.box) if isinstance(move, BoxFacts) else {}

    def tracked(self, state: State) -> Iterable[Tracked]:
        return overview.tracked(state)

    def actor(self, move: AnyMove) -> str | None:
        return move.bloc if isinstance(move, Act) else None

    def result(self, state: State) -> Result | None:
        return victory.result(state)

    def end_now(self, state: State) -> AnyMove:
        return EndGame()

    def describe(self, state: State, move: AnyMove) -> Text:
        return describe(state, move)

    def overview(self, state: State, viewer: str | None = None) -> Overview:
        return overview.overview(state)

    def phone_board(self, state: State, viewer: str | None) -> Iterable[Panel]:
        return phone_board(state, viewer)

    def round_of(self, state: State) -> int:
        return state.turn

    def scores(self, state: State) -> Mapping[str, Decimal]:
        """Objectives are secret, so the DEFCON score is the only running one."""
        return {bloc: Decimal(state.count(bloc, "defcon_score")) for bloc in state.blocs}

    def milestone(self, before: State, move: AnyMove, after: State) -> tuple[str, Text] | None:
        return milestone(before, move, after)

    def highlights(self, before: State, move: AnyMove, after: State) -> Iterable[Highlight]:
        return highlights(self.result(after))

    def report(self, state: State) -> Mapping[str, Any]:
        return overview.report(state)

    def guide(self, state: State) -> GuideStep:
        return guide.guide(state)

    def course(self) -> Course[State]:
        from companion.games.defcon_1.teaching.course import COURSE

        return COURSE

    def quoted(self, topic: str) -> Sequence[Text]:
        chapter, _, key = topic.partition(".")
        return [TECHNOLOGIES[key].effect] if chapter == "technology" else []

    def player_aid(self) -> Sequence[AidSection]:
        return aid.player_aid()

    def commands(self) -> Sequence[Command]:
        return [scorekeeping.SCORE]


GAME = Defcon1()
