"""Who may come in: one secret for each seat, and one for spectators."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

from pydantic import Field, ValidationError

from companion.engine.errors import Refusal
from companion.engine.moves import Model
from companion.engine.text import say

# A guest is a seat's id, or None for a spectator.
Guest = str | None
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}$")]


class NotInvited(Refusal):
    def __init__(self) -> None:
        super().__init__(say("This link no longer works. Scan the code on the laptop again."))


class Links(Model):
    """Kept beside a game, and in no export. The spectators' token is under ""."""

    host: str = ""
    port: Annotated[int, Field(ge=0, le=65535)] = 0
    tokens: dict[str, Token] = Field(default_factory=dict)
    came: tuple[str, ...] = ()

    @classmethod
    def read(cls, kept: object) -> "Links":
        """What cannot be read gives new codes."""
        with suppress(ValidationError):
            return cls.model_validate(kept)
        return cls()


class GuestList:
    def __init__(self, seats: Iterable[str], kept: Links | None = None) -> None:
        kept = kept or Links()
        self._tokens: dict[Guest, str] = {
            guest: kept.tokens.get(guest or "") or _new_token() for guest in (*seats, None)
        }
        self.came = {seat for seat in kept.came if seat in self._tokens}

    def to_keep(self, host: str, port: int) -> Links:
        tokens = {guest or "": token for guest, token in self._tokens.items()}
        return Links(host=host, port=port, tokens=tokens, came=tuple(sorted(self.came)))

    def renew(self, guest: Guest) -> None:
        self._tokens[guest] = _new_token()
        self.came.discard(guest or "")

    def link(self, guest: Guest, host: str, port: int) -> str:
        """The secret follows the #, so browsers put it in no request line and no Referer."""
        address = f"[{host}]" if ":" in host else host
        return f"http://{address}:{port}/#{self._tokens[guest]}"

    def admit(self, token: str) -> Guest:
        for guest, own in self._tokens.items():
            if token.isascii() and secrets.compare_digest(token, own):
                self.came.update([guest] if guest else ())
                return guest
        raise NotInvited


def _new_token() -> str:
    return secrets.token_urlsafe(16)
