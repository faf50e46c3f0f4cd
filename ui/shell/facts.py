"""What the owner has entered from one game's box."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ui.shell.storage import Storage


class RememberedFacts:
    """Read from the file each time, so that every screen sees another's changes."""

    def __init__(self, storage: Storage, game_id: str) -> None:
        self._storage, self._game_id = storage, game_id

    def all(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        self._storage.attempt(lambda: found.update(self._storage.library.facts(self._game_id)))
        return found

    def get(self, key: str) -> Any:
        return self.all().get(key)

    def remember(self, key: str, value: Any) -> None:
        self._storage.attempt(lambda: self._storage.library.remember(self._game_id, key, value))
