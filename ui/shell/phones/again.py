"""The offer to share a reopened game again. Until it is taken, no server is even imported."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from companion.engine.errors import Refusal
from companion.engine.text import say
from ui.shell.context import Context
from ui.widgets.buttons import Button

if TYPE_CHECKING:
    from ui.shell.phones.sharing import Sharing


def kept_links(context: Context, saved_id: int) -> object:
    with suppress(Refusal):  # the game itself has been read, and new codes will do
        return context.storage.library.sharing(saved_id)
    return None


def offer_again(context: Context, kept: object, sharing: Callable[[], Sharing]) -> None:
    def started(_: object) -> None:
        if sharing().trouble is not None:
            context.go.invite_phones()
        elif sharing().address is not None:
            context.notice.tell(say("Sharing again: the phones come back by themselves."))

    def share() -> None:
        if starting := sharing().start_unless_started():
            starting.add_done_callback(started)

    if isinstance(kept, dict) and kept.get("came"):
        again = Button(say("Share again"), share, "primary")
        context.notice.warn(say("This game was played from phones."), again)
