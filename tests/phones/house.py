"""A server on loopback, and phones that speak to it as the page does."""

import asyncio
import functools
import json
from contextlib import asynccontextmanager
from uuid import uuid4

import aiohttp

from companion.engine.translation import translator
from companion.phones.messages import Showing, read_message
from companion.phones.playing import submit
from companion.phones.room import Room
from companion.phones.server import PhoneServer
from companion.phones.views import Viewer

LOOPBACK = "127.0.0.1"


def asynchronous(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(asyncio.wait_for(test(*arguments, **fixtures), 900))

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
        self.socket, self.view, self.shown = socket, None, 0

    async def send(self, **message):
        await self.socket.send_json(message)

    async def hear(self, *kinds):
        while True:
            message = await self.socket.receive_json()
            if message["type"] == "view":
                self.view = message
            elif "showing" in message:
                self.shown = max(self.shown, message["showing"])
            if message["type"] in kinds:
                return message

    async def show(self, **showing):
        self.shown += 1
        await self.send(type="showing", number=self.shown, **showing)
        while (await self.hear("view"))["showing"] != self.shown:
            pass
        return self.view

    async def open(self, offer, **answers):
        """The form, with its previews."""
        forms = {offer: {"since": self.view["mark"], "answers": answers}}
        return (await self.show(chosen=offer, forms=forms))["form"]

    async def press(self, offer, button, submission=None, seen=None, **answers):
        await self.send(
            type="play",
            submission=submission or uuid4().hex,
            seen=seen or self.view["mark"],
            offer=offer,
            button=button,
            answers=answers,
        )
        return await self.hear("played", "refused")


class Handset:
    """A phone with no socket between it and the room: far cheaper, and it says the same."""

    def __init__(self, room, guest, language="en"):
        self.room, self.guest = room, guest
        self._viewer = Viewer(room, guest, translator(language))

    def look(self, **showing):
        return json.loads(json.dumps(self._viewer.view(Showing(**showing))))

    def send(self, message):
        return submit(self.room, self.guest, read_message(json.dumps(message)))

    def offer(self, label):
        return next(o["id"] for o in self.look(more=True)["offers"] if o["label"] == label)

    def form(self, offer, alone=False, **answers):
        begun = {"since": self.look()["mark"], "answers": answers, "alone": alone}
        return self.look(chosen=offer, forms={offer: begun})["form"]

    def tap(self, offer, button=None, alone=False, **answers):
        """The press as the page would send it now; it may arrive later."""
        form = self.form(offer, alone, **answers)
        pressed = next(b for b in form["buttons"] if b["id"] == (button or form["leading"]))
        said = {"offer": offer, "button": pressed["id"], "meaning": pressed["meaning"]}
        return self.message("play", answers=answers, alone=alone, **said)

    def press(self, offer, button=None, **answers):
        return self.send(self.tap(offer, button, **answers))

    def message(self, kind, **said):
        return {"type": kind, "submission": uuid4().hex, "seen": self.look()["mark"], **said}


def handsets(referee, language="en"):
    """One for each seat, all of which have come."""
    seats = [seat.id for seat in referee.summary.seats]
    room = Room(referee, seats)
    return {seat: Handset(room, seat, language) for seat in seats}
