"""One More Barrel as the engine sees it."""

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
from companion.engine.memo import remembering_the_last
from companion.engine.moves import Move
from companion.engine.overview import Overview, Tracked
from companion.engine.panels import Panel
from companion.engine.results import Result
from companion.engine.teaching import AidSection, GuideStep
from companion.engine.text import Text
from companion.games.one_more_barrel import moves, overview, scorekeeping, versions
from companion.games.one_more_barrel.components import dollars
from companion.games.one_more_barrel.decisions import offering, recalling
from companion.games.one_more_barrel.describe import describe
from companion.games.one_more_barrel.highlights import highlights
from companion.games.one_more_barrel.phone_board import phone_board
from companion.games.one_more_barrel.rules import box_facts, dispatch, final_count
from companion.games.one_more_barrel.setup import Setup, start
from companion.games.one_more_barrel.state import State
from companion.games.one_more_barrel.teaching import aid, guide


class OneMoreBarrel(Game[Setup, State, Move]):
    id = "one-more-barrel"
    setup_type = Setup
    move_type = moves.AnyMove
    rules_version = versions.NEWEST
    counts_turns = True

    def start(self, setup: Setup) -> State:
        return start(setup, self.rules)

    def check(self, state: State, move: Move) -> Iterable[Objection]:
        return dispatch.work_out(state, move).objections

    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Consequence]]:
        ledger = dispatch.work_out(state, move)
        return ledger.state, ledger.consequences

    def advise(self, state: State, move: Move) -> Iterable[Text]:
        return dispatch.work_out(state, move).advice

    def decisions(self, state: State) -> Iterable[Decision]:
        return offering.decisions(state)

    def recall(self, state: State, move: Move, later: Sequence[Move]) -> Iterable[Recalled]:
        return recalling.recall(state, move, later)

    def facts_in(self, move: Move) -> Mapping[str, Any]:
        return move.facts if isinstance(move, moves.BoxFacts) else {}

    def facts_shown(self, before: State, after: State) -> Mapping[str, Any]:
        return box_facts.shown(before, after)

    def tracked(self, state: State) -> Iterable[Tracked]:
        return overview.tracked(state)

    def actor(self, move: Move) -> str | None:
        return move.player if isinstance(move, moves.PlayerMove) else None

    def result(self, state: State) -> Result | None:
        return final_count.result_of(state)

    def end_now(self, state: State) -> Move:
        return moves.EndGame()

    def describe(self, state: State, move: Move) -> Text:
        return describe(state, move)

    @remembering_the_last
    def overview(self, state: State, viewer: str | None = None) -> Overview:
        return overview.overview(state, viewer)

    def phone_board(self, state: State, viewer: str | None) -> Iterable[Panel]:
        return phone_board(state)

    def round_of(self, state: State) -> int:
        return state.turn

    def scores(self, state: State) -> Mapping[str, Decimal]:
        if state.light and not state.over:
            return {}
        return {a.holdings.seat.id: a.money for a in final_count.accounts_of(state)}

    def highlights(self, before: State, move: Move, after: State) -> Iterable[Highlight]:
        return highlights(before, move, after)

    def report(self, state: State) -> Mapping[str, Any]:
        return overview.report(state)

    def guide(self, state: State) -> GuideStep:
        return guide.guide(state)

    def money(self, amount: Decimal) -> Text:
        return dollars(amount)

    def player_aid(self) -> Sequence[AidSection]:
        return aid.SECTIONS

    def course(self) -> Course[State]:
        from companion.games.one_more_barrel.teaching.course import COURSE

        return COURSE

    def commands(self) -> Sequence[Command]:
        return (scorekeeping.SCORE,)


GAME = OneMoreBarrel()
