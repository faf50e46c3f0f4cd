"""Joins a game's sharing to the window: its saved links, and what phones ask of the table."""

from functools import partial
from typing import Any

from companion.engine.text import say
from companion.phones.undoing import Request
from ui.shell.context import Context
from ui.shell.phones.again import kept_links
from ui.shell.phones.sharing import Sharing
from ui.widgets.buttons import Button
from ui.widgets.table import Table


def host(context: Context, saved_id: int, table: Table[Any]) -> Sharing:
    storage, referee = context.storage, table.referee

    def keep(links: object) -> None:
        storage.attempt(lambda: storage.library.keep_sharing(saved_id, links))

    sharing = Sharing(referee, kept_links(context, saved_id), keep, table.facts.get)
    room, shown = sharing.server.room, None
    table.has_phones = True
    table.worked_out.connect(room.changed)

    def agree(request: Request) -> None:
        if room.request is request:
            storage.attempt(partial(request.carry_out, referee))

    def follow() -> None:
        nonlocal shown
        before, shown = shown, room.request
        if shown is not None and shown is not before:
            seat = next(seat for seat in referee.summary.seats if seat.id == shown.seat)
            yes = Button(say("Agree"), partial(agree, shown), "primary")
            no = Button(say("Refuse"), partial(room.turn_down, shown))
            context.notice.warn(shown.words(seat.title), yes, no)
        elif shown is not before:
            context.notice.dismiss()

    sharing.changed.connect(follow)
    return sharing
