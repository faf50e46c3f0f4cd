"""Box facts given in play are remembered for later games, and forgotten again by undo."""

from collections.abc import Sequence
from typing import Any, Protocol

from companion.engine.history import Entry
from companion.engine.referee import Referee


class Facts(Protocol):
    """What the owner has entered from one game's box, remembered for later games."""

    def get(self, key: str) -> Any:
        """The JSON value, or None if it was never entered."""

    def remember(self, key: str, value: Any) -> None:
        """None forgets."""

    def all(self) -> dict[str, Any]: ...


class FactFollower:
    """Listens to the referee, so a fact counts wherever it was entered."""

    def __init__(self, referee: Referee[Any], facts: Facts) -> None:
        self._referee, self._facts = referee, facts
        self._seen = len(referee.entries), referee.state
        self._given = self._given_in(referee.entries)
        self._earlier: dict[str, Any] = {}  # what each fact was before this game changed it
        self.stop = referee.subscribe(self._follow)

    def _follow(self) -> None:
        referee, (count, state) = self._referee, self._seen
        self._seen = len(referee.entries), referee.state
        if count < len(referee.entries) and referee.state_at(count) is state:
            given = self._given | self._given_in(referee.entries[count:])
        else:
            given = self._given_in(referee.entries)
        for key in self._given.keys() - given.keys():
            if self._facts.get(key) == self._given[key]:
                self._facts.remember(key, self._earlier.pop(key, None))
        for key, value in given.items():
            if key not in self._given or self._given[key] != value:
                self._earlier.setdefault(key, self._facts.get(key))
                self._facts.remember(key, value)
        self._given = given

    def _given_in(self, entries: Sequence[Entry[Any]]) -> dict[str, Any]:
        game, given = self._referee.game, dict[str, Any]()
        for entry in entries:
            given |= {**game.facts_shown(entry.before, entry.after), **game.facts_in(entry.move)}
        return given
