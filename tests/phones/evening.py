"""A laptop that can be restarted, and Wi-Fi that delays, drops and reconnects. All on loopback."""

import asyncio
from contextlib import asynccontextmanager, suppress

from companion.engine.errors import Refusal
from companion.engine.remembering import FactFollower
from companion.engine.translation import translator
from companion.phones.guests import Links
from companion.phones.server import PhoneServer
from companion.saves.library import Library
from tests.phones.house import LOOPBACK, Handset
from tests.phones.stranger import Stranger, take_a_turn


class Facts(dict):
    remember = dict.__setitem__


class Laptop:
    def __init__(self, path, game, setup):
        self._path, self.library, self.facts = path, Library(path), Facts()
        self.id = self.library.create(game, setup)

    async def start(self):
        self.referee, kept = self.library.open(self.id), Links.read(self.library.sharing(self.id))
        FactFollower(self.referee, self.facts)
        self.server = PhoneServer(self.referee, lambda: None, kept, self.facts.get)
        await self.server.start(LOOPBACK, kept.port, [LOOPBACK])
        self.seats = [seat.id for seat in self.referee.summary.seats]

    async def stop(self):
        await self.server.stop()
        links = self.server.guest_list.to_keep(LOOPBACK, self.server.port)
        self.library.keep_sharing(self.id, links.model_dump(mode="json"))
        self.library.close()

    async def restart(self):
        """Only the file outlasts it."""
        await self.stop()
        self.library = Library(self._path)
        await self.start()

    @property
    def over(self):
        return self.referee.game.result(self.referee.state) is not None

    def link(self, guest, port=None):
        return self.server.guest_list.link(guest, LOOPBACK, port or self.server.port)


@asynccontextmanager
async def laptop_with(folder, game, setup):
    laptop = Laptop(folder / "saves", game, setup)
    await laptop.start()
    try:
        yield laptop
    finally:
        await laptop.stop()


class Wifi:
    """One phone's way to the laptop. With `rng`, it misbehaves by itself."""

    def __init__(self, laptop, rng=None, faults=0.04):
        self._laptop, self.rng, self._faults, self._wires = laptop, rng, faults, set()
        self.up, self.deaf, self.mute, self.cuts = True, False, False, 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self.deaf = self.mute = False
        while self._wires:
            self._wires.pop().transport.abort()

    async def _relay(self, phone_in, phone_out):
        self._wires.add(phone_out)
        with suppress(OSError):
            if self.up:
                port = self._laptop.server.port
                laptop_in, laptop_out = await asyncio.open_connection(LOOPBACK, port)
                self._wires.add(laptop_out)
                await asyncio.gather(
                    self._carry(phone_in, laptop_out, lambda: self.mute),
                    self._carry(laptop_in, phone_out, lambda: self.deaf),
                )
        phone_out.close()

    async def _carry(self, source, sink, lost):
        with suppress(OSError):
            while data := await source.read(65536):
                luck = self.rng.random() / self._faults if self.rng else 99
                if luck < 1:
                    self.cuts += 1
                    break
                if luck < 3:
                    await asyncio.sleep(self.rng.uniform(0.01, 0.15))
                if not lost():
                    sink.write(data)
        sink.close()


def enter_on_the_laptop(laptop, seat, rng):
    """What the table does for a player whose phone is stuck."""
    with suppress(Refusal):
        take_a_turn(Handset(laptop.server.room, seat), Stranger(rng), on_the_laptop=True)


def check_the_log(referee, sent, answers):
    """`sent`: each press, by its id in the journal, with the moment that its phone showed."""
    done, game = referee.past.done, referee.game
    ids = [splice.id for splice in done]
    assert len(set(ids)) == len(ids), "a move was doubled"
    for id, answer in answers.items():
        played = answer["type"] == "played" and not answer.keys() & {"thrown", "handed_in"}
        assert (id in ids) is played, f"the phone was told {answer}"
    moves = []
    for number, splice in enumerate(done):
        if splice.id in sent:
            press, moment = sent[splice.id]
            seat, state = splice.id.partition(":")[0], game.start(referee.setup)
            since = done[int(press["seen"].partition("-")[0]) : number]
            actors = {game.actor(played.move) for each in since for played in each.added}
            assert seat not in actors, f"{press} was played in a later turn"
            for move in moves[: splice.position] if since else ():
                state, _ = game.apply(state, move)
            assert not since or translator("en")(game.overview(state).moment) == moment
        moves[splice.position : splice.position] = [played.move for played in splice.added]
