"""The least that a tap can cost: a websocket, one commit, and pages that change what they must.

It runs none of our code. The screens are given as markup, and drawn by our style sheets.
"""

import sqlite3
from contextlib import asynccontextmanager, closing

from aiohttp import web

import resources
from ui.shell.phones.sharing import LOOPBACK

PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/style/style.css"><link rel="stylesheet" href="/style/forms.css">
<script>
const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
let steps = [], asked = null;
const show = () => steps.splice(0).forEach((step) => step());
socket.onopen = () => (document.body.innerHTML = '<main id="main" aria-busy="false"></main>');
socket.onmessage = show;
onclick = () => socket.send(asked);

// Before the clock starts: makes the new nodes, and lists the changes.
function prepare(markup, message = null) {
  asked = JSON.stringify(message);
  compare(document.body, Object.assign(document.createElement("body"), { innerHTML: markup }));
}

function compare(old, now) {
  if (old.isEqualNode(now)) return;
  if (old instanceof Text) return steps.push(() => (old.data = now.data));
  for (const { name } of old.attributes)
    if (!now.hasAttribute(name)) steps.push(() => old.removeAttribute(name));
  for (const { name, value } of now.attributes)
    if (old.getAttribute(name) !== value) steps.push(() => old.setAttribute(name, value));
  const left = [...old.childNodes], drop = (node) => steps.push(() => node.remove());
  let last = null;
  for (const node of now.childNodes) {
    const at = left.findIndex((each) => each.nodeName === node.nodeName && each.id === node.id);
    const before = last;
    left.splice(0, Math.max(at, 0)).forEach(drop);
    last = at < 0 ? node : left.shift();
    if (at < 0) steps.push(() => (before ? before.after(node) : old.prepend(node)));
    else compare(last, node);
  }
  left.forEach(drop);
}
</script>"""


def one_line(seats, taps=100):
    """A film, like the one made of a game, in which each tap changes one line on each page."""

    def screens(count):
        return dict.fromkeys(seats, f'<main id="main">{count}</main><button id="play">Go</button>')

    for n in range(taps):
        shot = {"seat": seats[n % len(seats)], "id": "play", "moves": True, "told": seats}
        yield shot | {"before": screens(n), "after": screens(n + 1)}


@asynccontextmanager
async def serving(path, seats):
    """Gives each seat's link."""
    sockets = {}

    async def page(_):
        return web.Response(text=PAGE, content_type="text/html")

    async def visit(request):
        socket = sockets[request.query["seat"]] = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        async for frame in socket:
            asked = frame.json()
            if asked["moves"]:
                database.execute("INSERT INTO move VALUES (1)")
            for seat in asked["told"]:
                await sockets[seat].send_json({"type": "view"})
        return socket

    app = web.Application()
    style = web.static("/style", resources.ROOT / "phone")
    app.add_routes([web.get("/", page), web.get("/socket", visit), style])
    runner = web.AppRunner(app, access_log=None)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE move (data)")
        await runner.setup()
        try:
            await web.TCPSite(runner, LOOPBACK, 0).start()
            port = runner.addresses[0][1]
            yield {seat: f"http://{LOOPBACK}:{port}/?seat={seat}" for seat in seats}
        finally:
            await runner.cleanup()
