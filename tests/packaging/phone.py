"""The least that a phone does, for an app that the tests cannot reach into."""

import asyncio
import socket
import struct
import sys
from urllib.parse import urlsplit

import aiohttp

SHARE = ["--share", "127.0.0.1:0"]


def first_link(app):
    """`--share` prints each seat's name and link."""
    line = app.stdout.readline().decode()
    assert "\thttp://127.0.0.1:" in line, f"the app printed {line!r}"
    return line.split()[-1]


def visit(link):
    """Loads the page, takes the seat, and returns the laptop's first answer."""
    page, _, token = link.partition("/#")

    async def as_a_browser():
        async with asyncio.timeout(60), aiohttp.ClientSession(raise_for_status=True) as browser:
            assert "<script" in await (await browser.get(page)).text()
            async with browser.ws_connect(f"{page}/socket", origin=page) as line:
                await line.send_json({"type": "hello", "token": token})
                return await line.receive_str()

    return asyncio.run(as_a_browser())


def walk_out_of_range(link):
    """Connections that are reset, some before the laptop has accepted them."""
    at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(5):
        with socket.create_connection((urlsplit(link).hostname, urlsplit(link).port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
