"""One phone's connection, once it has been let in."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from companion.engine.errors import Refusal
from companion.engine.text import Text, say
from companion.phones import limits, playing
from companion.phones.drawing import Json
from companion.phones.messages import CardRead, Play, Showing, TakeBack, Vote, read_message
from companion.phones.views import Viewer

log = logging.getLogger(__name__)


async def farewell(socket: web.WebSocketResponse, words: str, *, retry: bool = False) -> None:
    """Says why before hanging up, but waits for no phone."""
    with suppress(ConnectionError, TimeoutError):
        async with asyncio.timeout(1):
            await socket.send_json({"type": "bye", "words": words, "retry": retry})
            await socket.close()


class Visit:
    """A change only raises a flag here, so a slow phone skips views and holds nobody up."""

    def __init__(self, socket: web.WebSocketResponse, viewer: Viewer, page: str) -> None:
        self._socket, self.viewer, self.page = socket, viewer, page
        self._showing = Showing()
        self._stale = asyncio.Event()
        self._ending: asyncio.Future[tuple[Text, bool]] = asyncio.Future()

    def refresh(self) -> None:
        self._stale.set()

    def end(self, reason: Text, *, retry: bool = False) -> None:
        if not self._ending.done():
            self._ending.set_result((reason, retry))

    async def run(self) -> None:
        self.refresh()
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._keep_up())]
        try:
            ends: list[asyncio.Future[Any]] = [*tasks, self._ending]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            for outcome in await asyncio.gather(*tasks, return_exceptions=True):
                dropped = isinstance(outcome, ConnectionError | TimeoutError)
                if isinstance(outcome, Exception) and not dropped:
                    log.error("A phone's connection failed", exc_info=outcome)
        if self._ending.done():
            reason, retry = self._ending.result()
            await farewell(self._socket, self.viewer.tr(reason), retry=retry)

    async def _keep_up(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            await self._send(self.viewer.view(self._showing))

    async def _listen(self) -> None:
        allowance = limits.Allowance()
        while True:
            frame = await self._socket.receive(limits.SECONDS_OF_SILENCE)
            if self._ending.done() or frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                return
            if not allowance.spend():
                rate = limits.MESSAGES_A_SECOND
                self.end(say("Too fast: the limit is {n} messages a second.", n=rate), retry=True)
                return
            await self._answer(frame.data)
            await asyncio.sleep(0)  # a backlog of messages must not keep the window from painting

    async def _answer(self, data: str | bytes) -> None:
        reply: Json = {"type": "pong"}
        try:
            message = read_message(data)
            if isinstance(message, Showing):
                self._showing = message
                self.refresh()
                return
            if isinstance(message, CardRead) and self.viewer.guest and self.viewer.room.learning:
                learning = self.viewer.room.learning
                (learning.back if message.back else learning.forward)(message.lesson)
            if isinstance(message, Play | TakeBack | Vote):
                reply = {"type": "played", "submission": message.submission}
                reply |= playing.submit(self.viewer.room, self.viewer.guest, message)
            if isinstance(message, Play) and "thrown" not in reply:
                self._showing = playing.showing_after(self._showing, message, reply)
                reply["showing"] = self._showing.number
                self.refresh()
        except Refusal as refusal:
            reply |= {"type": "refused", "words": self.viewer.tr(refusal.text)}
        await self._send(reply)

    async def _send(self, message: Json) -> None:
        async with asyncio.timeout(limits.SECONDS_TO_TAKE_A_MESSAGE):
            await self._socket.send_json(message)
