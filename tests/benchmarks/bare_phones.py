"""The least that a tap can cost: a websocket, one commit, and pages that change one line."""

import sqlite3
from contextlib import asynccontextmanager, closing

from aiohttp import web

from ui.shell.phones.sharing import LOOPBACK

PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<main id="main" aria-busy="true"></main>
<button id="play" style="touch-action: manipulation">Play</button>
<script>
const socket = new WebSocket(`ws://${location.host}/socket`);
socket.onopen = () => main.setAttribute("aria-busy", false);
socket.onmessage = ({ data }) => (main.textContent = JSON.parse(data).moves);
play.onclick = () => socket.send('{"type": "tap"}');
</script>"""


@asynccontextmanager
async def serving(path):
    """Gives the page's address."""
    sockets = set()

    async def page(_):
        return web.Response(text=PAGE, content_type="text/html")

    async def visit(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sockets.add(socket)
        async for _ in socket:
            moves = database.execute("INSERT INTO move VALUES (1)").lastrowid
            for each in sockets:
                await each.send_json({"type": "view", "moves": moves})
        sockets.remove(socket)
        return socket

    app = web.Application()
    app.add_routes([web.get("/", page), web.get("/socket", visit)])
    runner = web.AppRunner(app, access_log=None)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE move (data)")
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, 0).start()
            yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
        finally:
            await runner.cleanup()
