"""A server on loopback, and phones that speak to it as the page does."""

import asyncio
import functools
from contextlib import asynccontextmanager
from uuid import uuid4

import aiohttp

from companion.phones.server import PhoneServer

LOOPBACK = "127.0.0.1"


def asynchronous(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(asyncio.wait_for(test(*arguments, **fixtures), 60))

    return run


@asynccontextmanager
async def serving(referee):
    server = PhoneServer(referee, lambda: None)
    await server.start(LOOPBACK, 0, [LOOPBACK])
    try:
        async with aiohttp.ClientSession() as session:
            yield House(server, session)
    finally:
        await server.stop()


class House:
    def __init__(self, server, session):
        self.server, self.session = server, session
        self.origin = f"http://{LOOPBACK}:{server.port}"

    def token(self, guest):
        return self.server.guest_list.link(guest, LOOPBACK, 0).partition("#")[2]

    async def knock(self, **options):
        options = {"origin": self.origin, **options}
        return Phone(await self.session.ws_connect(f"{self.origin}/socket", **options))

    async def greet(self, token, language="en"):
        phone = await self.knock()
        await phone.send(type="hello", token=token, languages=[language])
        return phone

    async def join(self, guest, language="en"):
        phone = await self.greet(self.token(guest), language)
        await phone.hear("view")
        return phone


class Phone:
    def __init__(self, socket):
        self.socket, self.view, self.drafts = socket, None, 0

    async def send(self, **message):
        await self.socket.send_json(message)

    async def hear(self, *kinds):
        while True:
            message = await self.socket.receive_json()
            if message["type"] == "view":
                self.view = message
            if message["type"] in kinds:
                return message

    async def open(self, action, **answers):
        """The form, with its previews."""
        self.drafts += 1
        await self.send(type="draft", number=self.drafts, action=action, answers=answers)
        while (await self.hear("view"))["draft"] != self.drafts:
            pass
        return self.view["form"]

    async def press(self, action, deed, submission=None, seen=None, **answers):
        await self.send(
            type="play",
            submission=submission or uuid4().hex,
            seen=self.view["revision"] if seen is None else seen,
            action=action,
            deed=deed,
            answers=answers,
        )
        return await self.hear("played", "refused")
