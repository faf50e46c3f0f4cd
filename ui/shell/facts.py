"""What the owner has entered from one game's box."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ui.shell.storage import Storage


class RememberedFacts:
    """Read again whenever the file has changed, so that every screen sees another's changes."""

    def __init__(self, storage: Storage, game_id: str) -> None:
        self._storage, self._game_id = storage, game_id
        self._read: tuple[object, dict[str, Any]] | None = None

    def all(self) -> dict[str, Any]:
        return deepcopy(self._current())

    def get(self, key: str) -> Any:
        return deepcopy(self._current().get(key))

    def remember(self, key: str, value: Any) -> None:
        self._storage.attempt(lambda: self._storage.library.remember(self._game_id, key, value))

    def _current(self) -> dict[str, Any]:
        stamp, storage = self._storage.stamp(), self._storage
        if self._read is None or self._read[0] != stamp:
            found: dict[str, Any] = {}
            if not storage.attempt(lambda: found.update(storage.library.facts(self._game_id))):
                return {}
            self._read = stamp, found
        return self._read[1]
