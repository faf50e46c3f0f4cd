import asyncio

import aiohttp
import pytest

from companion.engine.decisions import Decision
from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.engine.text import say
from companion.phones import limits
from companion.phones.guests import GuestList
from companion.phones.server import PhoneServer
from tests.phones.house import LOOPBACK, asynchronous, serving
from tests.tiny_game.game import Setup, Step, Stop


@pytest.fixture
def referee(race):
    return Referee(race, Setup())


def test_every_guest_of_every_game_has_a_long_secret_of_their_own():
    lists = [GuestList(["a", "b"]) for _ in range(2)]
    tokens = {
        each.link(guest, "h", 1).split("#")[1] for each in lists for guest in ("a", "b", None)
    }
    assert len(tokens) == 6
    assert min(map(len, tokens)) >= 22


@pytest.mark.parametrize("token", ["", "a-guess", "é" * 22])
@asynchronous
async def test_a_wrong_token_sees_nothing(referee, token):
    async with serving(referee) as house:
        answer = await (await house.greet(token)).hear("view", "bye")
        assert answer["words"].startswith("This link no longer works.")


@asynchronous
async def test_a_phone_must_show_its_token_before_anything_else(referee, monkeypatch):
    async with serving(referee) as house:
        pushy = await house.knock()
        await pushy.send(
            type="play", submission="12345678", seen="0", offer="hare:step", button="1"
        )
        assert (await pushy.hear("view", "played", "bye"))["type"] == "bye"
        monkeypatch.setattr(limits, "SECONDS_TO_GREET", 0.05)
        silent = await house.knock()
        assert (await silent.socket.receive()).type is aiohttp.WSMsgType.CLOSE


@asynchronous
async def test_a_revoked_seat_is_put_out_and_its_old_link_is_dead(referee):
    async with serving(referee) as house:
        hare, old = await house.join("hare"), house.token("hare")
        house.server.revoke("hare")
        assert not (await hare.hear("bye"))["retry"]
        assert (await (await house.greet(old)).hear("view", "bye"))["type"] == "bye"
        assert (await house.join("hare")).view["you"]["title"] == "Hare"


@asynchronous
async def test_spectators_only_read(referee):
    async with serving(referee) as house:
        answer = await (await house.join(None)).press("step", "go")
        assert answer["words"] == "Spectators can only watch."
        assert referee.entries == []


@pytest.mark.parametrize(
    "move",
    [Step(runner="hare", spaces=1), Step(runner="tortoise", spaces=1, overruled=True)],
)
@asynchronous
async def test_a_seat_acts_only_for_itself_even_if_a_form_offers_more(referee, monkeypatch, move):
    offer = Decision("step", None, say("Step"), lambda form: form.button("go", say("Go"), move))
    monkeypatch.setattr(referee.game, "decisions", lambda state: [offer])
    async with serving(referee) as house:
        answer = await (await house.join("tortoise")).press("step", "go")
        assert answer["words"].startswith("A seat acts only for itself.")
        assert referee.entries == []


@pytest.mark.parametrize("kept_back", [{"seat": "hare"}, {"only": "laptop"}])
@asynchronous
async def test_a_phone_cannot_press_what_it_is_not_offered(referee, monkeypatch, kept_back):
    def fill(form):
        form.button("go", say("Go"), Stop())

    offer = Decision(**{"id": "stop", "seat": None, "title": say("Go"), "fill": fill, **kept_back})
    monkeypatch.setattr(referee.game, "decisions", lambda state: [offer])
    async with serving(referee) as house:
        tortoise = await house.join("tortoise")
        assert await tortoise.open(offer.address) is None
        assert (await tortoise.press(offer.address, "go"))["type"] == "refused"
        assert referee.entries == []


@pytest.mark.parametrize(
    "data", ["", "[]", '{"type": "undo"}', '{"type": "ping", "overrule": true}', "[" * 4000]
)
@asynchronous
async def test_nonsense_is_refused_and_the_phone_carries_on(referee, data):
    async with serving(referee) as house:
        hare = await house.join("hare")
        await hare.socket.send_str(data)
        assert "did not understand" in (await hare.hear("refused"))["words"]
        assert (await hare.press("hare:step", "1", spaces="many"))["type"] == "played"
        assert referee.state.spaces["hare"] == 1


@asynchronous
async def test_another_host_name_is_refused(referee):
    async with serving(referee) as house:
        response = await house.session.get(house.origin, headers={"Host": "elsewhere.invalid"})
        assert response.status == 403
        assert "not known by that name" in await response.text()


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.invalid", "http://127.0.0.1:1"])
@asynchronous
async def test_only_our_own_page_may_open_the_socket(referee, origin):
    async with serving(referee) as house:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await house.knock(origin=origin)


@asynchronous
async def test_the_page_comes_with_a_strict_policy_and_no_other_file_is_served(referee):
    async with serving(referee) as house:
        response = await house.session.get(house.origin, headers={"Accept-Language": "fr;q=0.9"})
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert '<html lang="fr"' in await response.text()
        for path in ("index.html", "..%2Fstyle.qss", "../translations/fr.po"):
            assert (await house.session.get(f"{house.origin}/{path}")).status == 404


@asynchronous
async def test_a_message_past_the_size_limit_ends_the_connection(referee):
    async with serving(referee) as house:
        hare = await house.join("hare")
        await hare.socket.send_str("x" * (limits.MESSAGE_BYTES + 1))
        assert (await hare.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@asynchronous
async def test_a_flood_is_told_the_rate_limit(referee, monkeypatch):
    allowance = limits.Allowance(now=lambda: 0.0)
    monkeypatch.setattr(limits, "Allowance", lambda: allowance)
    async with serving(referee) as house:
        hare = await house.join("hare")
        for _ in range(limits.BURST + 1):
            await hare.send(type="ping")
        assert (await hare.hear("bye"))["words"] == "Too fast: the limit is 15 messages a second."


def test_the_allowance_comes_back_with_time():
    now = [0.0]
    allowance = limits.Allowance(lambda: now[0])
    assert sum(allowance.spend() for _ in range(100)) == limits.BURST
    now[0] = 1.0
    assert sum(allowance.spend() for _ in range(100)) == limits.MESSAGES_A_SECOND


@pytest.mark.parametrize(("guest", "most"), [("hare", 4), (None, 16)])
@asynchronous
async def test_one_link_cannot_crowd_the_others_out(referee, guest, most):
    async with serving(referee) as house:
        phones = [await house.join(guest) for _ in range(most)]
        answer = await (await house.greet(house.token(guest))).hear("view", "bye")
        assert answer["words"] == f"Too many phones are connected: the limit is {len(phones)}."
        assert (await house.join("tortoise")).view["log"] == []


@asynchronous
async def test_connections_are_limited_even_before_they_show_a_token(referee):
    async with serving(referee) as house:
        phones = [await house.knock() for _ in range(limits.CONNECTIONS + 1)]
        assert "the limit is 40" in (await phones[-1].hear("bye"))["words"]
        await asyncio.gather(*(phone.socket.close() for phone in phones))


@asynchronous
async def test_no_phone_plays_once_sharing_has_stopped(referee):
    async with serving(referee) as house:
        hare = await house.join("hare")
        await hare.send(type="play", submission="12345678", seen="0", offer="hare:step", button="1")
        house.server.close_the_door()
        assert (await hare.hear("played", "bye"))["words"].startswith("The laptop has stopped")
        assert referee.entries == []


@asynchronous
async def test_a_port_in_use_is_explained(referee):
    async with serving(referee) as house:
        with pytest.raises(Refusal, match="another program uses that port"):
            await PhoneServer(referee, lambda: None).start(LOOPBACK, house.server.port, [LOOPBACK])
