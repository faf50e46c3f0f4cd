"""Several phones at once on bad Wi-Fi, a table that enters moves for them, and restarts."""

import asyncio
import random
from contextlib import AsyncExitStack, suppress

import aiohttp
import pytest

from companion import games
from companion.phones import limits
from tests.conformance.suites import suite_of
from tests.phones.evening import Wifi, check_the_log, enter_on_the_laptop, laptop_with
from tests.phones.house import LOOPBACK, Phone, asynchronous
from tests.phones.stranger import Stranger


class Guest:
    """Does as the page does: it reconnects, and sends a press again until it is answered."""

    def __init__(self, seat, link, wifi, rng, sent, answers):
        self.seat, self._token, self._wifi, self._rng = seat, link.partition("#")[2], wifi, rng
        self._sent, self._answers, self._player = sent, answers, Stranger(rng)
        self.pending, self.resent, self.resting = None, 0, False

    async def stay(self, session):
        origin = f"http://{LOOPBACK}:{self._wifi.port}"
        while True:
            # A socket that closes gives aiohttp no text to read, which it calls a TypeError.
            with suppress(aiohttp.ClientError, OSError, TypeError):
                async with session.ws_connect(f"{origin}/socket", origin=origin) as socket:
                    await self._play(Phone(socket))
            await asyncio.sleep(self._rng.uniform(0, 0.4))

    async def _play(self, phone):
        await phone.send(type="hello", token=self._token, page=self.seat)
        self.resent += self.pending is not None
        while True:
            if self.pending:
                await phone.send(**self.pending)
                answer = await phone.hear("played", "refused")
                self._answers[f"{self.seat}:{self.pending['submission']}"] = answer
                self._player.played(self.pending, answer)
                self.pending = None
            view = await phone.show(**self._player.showing)
            if self.resting or not any(o["when"] != "out_of_turn" for o in view["offers"]):
                await asyncio.sleep(0.05)
            elif press := self._player.act(view):
                self._sent[f"{self.seat}:{press['submission']}"] = press, view["moment"]
                self.pending = press


async def bad_evening(folder, game_id, seed, moves, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 10**6)  # these players never stop to think
    rng, sent, answers = random.Random(seed), {}, {}
    setup = suite_of(game_id)().setup_for(rng)
    async with AsyncExitStack() as stack:
        laptop = await stack.enter_async_context(laptop_with(folder, games.load(game_id), setup))
        session, guests = await stack.enter_async_context(aiohttp.ClientSession()), []
        for seat in laptop.seats:
            own = random.Random(f"{seed} {seat}")
            wifi = await stack.enter_async_context(Wifi(laptop, own, faults=0.08))
            guests.append(Guest(seat, laptop.link(seat), wifi, own, sent, answers))
            stack.callback(asyncio.create_task(guests[-1].stay(session)).cancel)
        restart_at = 8
        while not laptop.over and len(laptop.referee.entries) < moves:
            await asyncio.sleep(0.05)
            if len(laptop.referee.entries) >= restart_at:
                await laptop.restart()
                restart_at += 30
            for guest in guests:
                if guest.pending and rng.random() < 0.15:
                    enter_on_the_laptop(laptop, guest.seat, rng)
        for guest in guests:
            guest.resting = True
        while any(guest.pending for guest in guests):
            await asyncio.sleep(0.05)
        await laptop.restart()
        assert answers.keys() == sent.keys(), "a press was never answered"
        check_the_log(laptop.referee, sent, answers)
    return sum(guest.resent for guest in guests), [answer["type"] for answer in answers.values()]


@asynchronous
async def test_no_move_is_lost_doubled_or_played_in_a_later_turn(tmp_path, monkeypatch):
    resent, answers = await bad_evening(tmp_path, "defcon", 1, 60, monkeypatch)
    assert resent > 0
    assert answers.count("played") > 10


@pytest.mark.long
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game_id", games.listings())
@asynchronous
async def test_nor_in_any_game(tmp_path, monkeypatch, game_id, seed):
    _, answers = await bad_evening(tmp_path, game_id, seed, 120, monkeypatch)
    assert "played" in answers
