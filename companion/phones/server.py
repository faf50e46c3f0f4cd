"""Serves one game to the phones on the local network."""

import asyncio
import errno
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.engine.text import say
from companion.engine.translation import Translator, best_language, translator
from companion.phones import limits, page
from companion.phones.guests import Guest, GuestList, Links, NotInvited
from companion.phones.messages import Hello, read_message
from companion.phones.room import Room
from companion.phones.views import Viewer
from companion.phones.visit import Visit, farewell


class Crowded(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__(say("Too many phones are connected: the limit is {n}.", n=limit))


class PhoneServer:
    def __init__(
        self,
        referee: Referee[Any],
        on_change: Callable[[], None],
        kept: Links | None = None,
        remembered: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`on_change` is called when a phone comes or goes, and when the room changes."""
        self._on_change = on_change
        self.guest_list = GuestList((seat.id for seat in referee.summary.seats), kept)
        self.room = Room(referee, self.guest_list.came, remembered, self._refresh)
        self.port = 0
        self._names: Collection[str] = ()
        self._visits: set[Visit] = set()
        self._sockets = 0
        self._runner: web.AppRunner | None = None

    async def start(self, host: str, port: int, names: Collection[str]) -> None:
        """`names` are the addresses by which phones may call this laptop. Port 0 is any."""
        self._names = {name.lower() for name in names}
        app = web.Application(middlewares=[self._guard], client_max_size=limits.MESSAGE_BYTES)
        app.router.add_get("/", self._index)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/pictures/{theme}/{name}", self._picture)
        app.router.add_get("/{file}", self._file)
        app.on_shutdown.append(self._see_everybody_out)
        runner = web.AppRunner(app, access_log=None, keepalive_timeout=10, shutdown_timeout=1.5)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            await runner.cleanup()
            taken = getattr(error, "errno", None) == errno.EADDRINUSE
            cause = say("another program uses that port") if taken else str(error)
            address = f"{host}:{port}"
            problem = say("Cannot listen on {address}: {cause}.", address=address, cause=cause)
            raise Refusal(problem) from error
        self._runner, self.port = runner, runner.addresses[0][1]

    def close_the_door(self) -> None:
        """Takes effect at once, where `stop` must be awaited: no phone plays after this."""
        self._names = ()
        for visit in self._visits:
            visit.end(say("The laptop has stopped sharing this game."), retry=True)

    async def stop(self) -> None:
        self.close_the_door()
        runner, self._runner = self._runner, None
        if runner is not None:
            await runner.cleanup()

    def connected(self, guest: Guest) -> int:
        return sum(visit.viewer.guest == guest for visit in self._visits)

    def revoke(self, guest: Guest) -> None:
        self.guest_list.renew(guest)
        for visit in self._visits:
            if visit.viewer.guest == guest:
                visit.end(NotInvited().text)
        self._refresh()

    def _refresh(self) -> None:
        for visit in self._visits:
            visit.refresh()
        self._on_change()

    async def _see_everybody_out(self, _: web.Application) -> None:
        self.close_the_door()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A page from anywhere else must not be able to call us, whatever its name resolves to."""
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        name, colon, port = host.rpartition(":")
        name = (name if colon and port.isdecimal() else host).removeprefix("[").removesuffix("]")
        if name not in self._names:
            wrong = say("This laptop is not known by that name. Scan the code on its screen.")
            raise web.HTTPForbidden(text=_reader(request)(wrong))
        if origin != f"http://{host}" and (origin is not None or request.path == "/socket"):
            foreign = say("Only the companion’s own page may connect.")
            raise web.HTTPForbidden(text=_reader(request)(foreign))
        response = await handler(request)
        if not response.prepared:
            response.headers.update(_headers(host))
        return response

    async def _index(self, request: web.Request) -> web.Response:
        return web.Response(text=page.index(_reader(request).language), content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        if request.match_info["file"] not in page.FILES:
            raise web.HTTPNotFound
        path, kind = page.FILES[request.match_info["file"]]
        return web.Response(body=path.read_bytes(), content_type=kind, charset="utf-8")

    async def _picture(self, request: web.Request) -> web.Response:
        try:
            drawing = page.picture(self.room.game, _reader(request).language, **request.match_info)
        except KeyError:
            raise web.HTTPNotFound from None
        return web.Response(text=drawing, content_type="image/svg+xml")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets += 1
        try:
            if self._sockets > limits.CONNECTIONS:
                raise Crowded(limits.CONNECTIONS)
            await self._host(socket)
        except Refusal as refusal:
            words = _reader(request)(refusal.text)
            await farewell(socket, words, retry=isinstance(refusal, Crowded))
        finally:
            self._sockets -= 1
            # A phone that has stopped reading would otherwise keep its buffer for ever.
            if request.transport is not None and request.transport.get_write_buffer_size():
                request.transport.abort()
        return socket

    async def _host(self, socket: web.WebSocketResponse) -> None:
        hello = None
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.SECONDS_TO_GREET):
                frame = await socket.receive()
            hello = read_message(frame.data) if frame.type is WSMsgType.TEXT else None
        if hello is None or not self._names:
            return
        if not isinstance(hello, Hello):
            raise NotInvited
        came = len(self.guest_list.came)
        guest = self.guest_list.admit(hello.token)
        if len(self.guest_list.came) > came:
            self._refresh()  # a form may depend on who has a phone
        most = limits.SPECTATORS if guest is None else limits.CONNECTIONS_A_SEAT
        for earlier in [each for each in self._visits if hello.page and each.page == hello.page]:
            if earlier.viewer.guest == guest:
                # The Wi-Fi dropped, and nothing told us: it must not crowd its own phone out.
                earlier.end(say("Reconnecting… What you see may be out of date."), retry=True)
                self._visits.remove(earlier)
        if self.connected(guest) >= most:
            raise Crowded(most)
        tr = translator(best_language(*hello.languages)).for_a_screen
        visit = Visit(socket, Viewer(self.room, guest, tr), hello.page)
        self._visits.add(visit)
        self._on_change()
        try:
            await visit.run()
        finally:
            self._visits.discard(visit)
            self._on_change()


def _reader(request: web.Request) -> Translator:
    wanted = request.headers.get("Accept-Language", "").split(",")
    return translator(best_language(*(each.partition(";")[0].strip() for each in wanted)))


def _headers(host: str) -> dict[str, str]:
    # Older Safari does not count a page's own websocket as 'self'.
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    )
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }
