"""What has just happened, wherever it was played: for the footer, and for a screen reader."""

from collections.abc import Iterator, Sequence
from typing import Any

from companion.engine import changes
from companion.engine.consequences import seen_by
from companion.engine.history import Entry
from companion.engine.referee import Referee
from companion.engine.text import Text, joined, say, say_n
from ui.shell.table.footer import Footer
from ui.shell.teaching.coach import Coach
from ui.widgets.speech import Subject, announce, listening

# Of those that move nothing on the board. The log has them all.
MOST_CONSEQUENCES = 4


class News:
    def __init__(self, referee: Referee[Any], footer: Footer, coach: Coach) -> None:
        self._referee, self._footer, self._coach = referee, footer, coach
        self._title = coach.learning.changes_title
        self._learners: Sequence[Text] = ()
        self._seen = referee.revision, referee.state, referee.last_gesture
        self._turn: list[Text] = []
        footer.set(self._title, changes.on_the_board(referee.last_action))

    def follow(self) -> None:
        if self._seen[0] != self._referee.revision:
            self._tell_the_change()
        if listening():
            before, self._turn = self._turn, list(self._whose_turn())
            announce(self._footer, Subject.TURN, *(t for t in self._turn if t not in before))

    def _tell_the_change(self) -> None:
        referee, (_, before, gesture) = self._referee, self._seen
        latest, title = referee.last_gesture, self._title
        self._seen = referee.revision, referee.state, latest
        if latest and latest[0].before is before and latest[-1].after is referee.state:
            facts = changes.on_the_board(referee.last_action)
            if listening():
                announce(self._footer, Subject.MOVE, *self._played(latest))
        elif gesture and gesture[0].before is referee.state and referee.redo_label:
            title, facts = say("Undone"), [referee.redo_label, *changes.put_back(gesture)]
        else:
            facts = changes.between(referee.game, before, referee.state)
            announce(self._footer, Subject.MOVE, say("The log has changed."))
        # The app replies within moments, and what the learner's own move did must still be read.
        replying = self._coach.replying
        self._footer.set(title, [*self._learners, *facts] if replying else facts)
        if not replying:
            self._learners = facts if title is self._title else ()
        if facts:
            moved = say("{label}: {value}", label=title, value=joined(facts, "; "))
            announce(self._footer, Subject.MOVE, moved)

    def _played(self, entries: Sequence[Entry[Any]]) -> Iterator[Text]:
        for entry in entries:
            move = self._referee.game.describe(entry.before, entry.move)
            yield say("{move} (overruled)", move=move) if entry.move.overruled else move
        facts = [f for e in entries for f in seen_by(None, e.consequences) if not f.on_board]
        yield from (fact.words for fact in facts[:MOST_CONSEQUENCES])
        if more := len(facts[MOST_CONSEQUENCES:]):
            yield say_n("The log has {n} more line.", "The log has {n} more lines.", more)

    def _whose_turn(self) -> Iterator[Text]:
        game, state = self._referee.game, self._referee.state
        if (result := game.result(state)) is not None:
            yield from (say("The game is over."), result.reason)
            winners = (seat.title for seat in result.winners)
            yield say("{label}: {value}", label=say("First place"), value=joined(winners, ", "))
            return
        overview = game.overview(state)
        yield overview.moment
        if acting := [each.seat.title for each in overview.standings if each.acting]:
            yield say("{label}: {value}", label=say("Whose turn"), value=joined(acting, ", "))
