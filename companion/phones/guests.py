"""Who may come in: one secret for each seat, and one for spectators."""

import secrets
from collections.abc import Iterable

from companion.engine.errors import Refusal
from companion.engine.text import say

# A guest is a seat's id, or None for a spectator.
Guest = str | None


class NotInvited(Refusal):
    def __init__(self) -> None:
        super().__init__(say("This link no longer works. Scan the code on the laptop again."))


class GuestList:
    def __init__(self, seats: Iterable[str]) -> None:
        self._tokens: dict[Guest, str] = {}
        for guest in (*seats, None):
            self.renew(guest)

    def renew(self, guest: Guest) -> None:
        self._tokens[guest] = secrets.token_urlsafe(16)

    def link(self, guest: Guest, host: str, port: int) -> str:
        """The secret follows the #, so browsers put it in no request line and no Referer."""
        address = f"[{host}]" if ":" in host else host
        return f"http://{address}:{port}/#{self._tokens[guest]}"

    def admit(self, token: str) -> Guest:
        for guest, own in self._tokens.items():
            if token.isascii() and secrets.compare_digest(token, own):
                return guest
        raise NotInvited
