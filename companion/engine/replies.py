"""Replies that outlast the next move: each stays open until its seat acts or the phase ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from companion.engine.deciding import Filled, everybodys
from companion.engine.decisions import Decision
from companion.engine.game import AnyGame
from companion.engine.referee import MEMORY, Referee
from companion.engine.text import Text


@dataclass(frozen=True, slots=True)
class Reply:
    """Its form is filled at `position`, and `Referee.propose` puts its moves there."""

    decision: Decision
    opened: int  # how many moves the log held when it was first offered
    position: int  # and when it was last offered


class Offering:
    """What one state offers, worked out once."""

    def __init__(self, game: AnyGame, state: object) -> None:
        self._game, self.state = game, state

    @cached_property
    def moment(self) -> Text:
        return self._game.overview(self.state).moment

    @cached_property
    def decisions(self) -> dict[str, Decision]:
        return {decision.address: decision for decision in everybodys(self._game, self.state)}

    @cached_property
    def replies(self) -> dict[str, object]:
        """What each would do, which tells an answer to one blow from an answer to the next."""
        replies = (each for each in self.decisions.values() if each.lingering)
        blank = (Filled(self._game, self.state, decision, {}) for decision in replies)
        return {each.decision.address: each.preview and each.preview.consequences for each in blank}


class Offerings:
    """The decisions of a game's recent states."""

    def __init__(self, referee: Referee[Any]) -> None:
        self._referee = referee
        self._known: dict[int, Offering] = {}  # each holds its state, so no id is used again
        self._replies: tuple[int | None, Sequence[Reply]] = None, ()  # with the referee's revision

    def at(self, position: int) -> Offering:
        state = self._referee.state_at(position)
        if id(state) not in self._known:
            if len(self._known) >= MEMORY:
                del self._known[next(iter(self._known))]
            self._known[id(state)] = Offering(self._referee.game, state)
        return self._known[id(state)]

    def made_by(self, position: int, address: str) -> bool:
        """Whether that decision can have made the move that follows `position`."""
        entry = self._referee.entries[position]
        recalled = self._referee.game.recall(entry.before, entry.move, ())
        return any(each.address == address for each in recalled)

    def replies(self) -> Sequence[Reply]:
        """Those of the present, and those that other seats' moves have passed by. Latest first."""
        if self._replies[0] != self._referee.revision:
            self._replies = self._referee.revision, self._open_replies()
        return self._replies[1]

    def _open_replies(self) -> Sequence[Reply]:
        game, entries = self._referee.game, self._referee.entries
        now, found = len(entries), list[Reply]()
        acted: set[str | None] = set()
        following: dict[tuple[str, str], int] = {}  # the next state's replies, in `found`
        for position in range(now, max(-1, now - MEMORY // 2), -1):
            offering = self.at(position)
            if offering.moment != self.at(now).moment:
                break
            acted.update(game.actor(entry.move) for entry in entries[position : position + 1])
            here = {}
            for address, effect in offering.replies.items():
                decision, same = offering.decisions[address], (address, repr(effect))
                if decision.seat in acted:
                    continue
                if same in following:
                    here[same] = place = following[same]
                    found[place] = replace(found[place], opened=position)
                elif position == now or not self.made_by(position, address):
                    here[same] = len(found)
                    found.append(Reply(decision, position, position))
            following = here
        return [] if game.result(self._referee.state) else found
