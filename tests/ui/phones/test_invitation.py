import ipaddress
import os
import socket
import subprocess
import sys
import urllib.request
from contextlib import closing

import aiohttp
import pytest

from companion.exchange.transfer import export_game
from companion.games.defcon.game import GAME
from companion.saves.library import Library
from tests.phones.house import House
from tests.tiny_game.game import Setup, Step
from ui.shell import tasks
from ui.shell.phones import sharing
from ui.shell.phones.invitation import Invitation
from ui.widgets.qr import QrCode


@pytest.fixture
def invited(race, app, loop):
    app.start(race, Setup(players={"hare": "<b>Ada"}))
    app.menu("Invite phones")
    loop.until(lambda: app.window.playing.sharing.address)
    app.settle()
    return app


def links(app):
    return {code.accessibleName(): code.link for code in app.shown(QrCode)}


def test_there_is_a_code_for_each_seat_and_one_for_spectators(invited):
    names = ["QR code: Hare (<b>Ada)", "QR code: Tortoise", "QR code: Spectators"]
    assert list(links(invited)) == names
    assert invited.sees("If no phone arrives")
    assert invited.faults() == []


def test_the_window_shows_who_is_connected_and_revokes_a_seat(invited, loop):
    server, before = invited.window.playing.sharing.server, links(invited)

    async def visit():
        async with aiohttp.ClientSession() as session:
            phone = await House(server, session).join("tortoise")
            await phone.hear("bye")

    visiting = loop.loop.create_task(visit())
    loop.until(lambda: invited.sees("1 phone connected"))
    invited.click("Revoke · Tortoise")
    loop.until(lambda: visiting.done() and not invited.sees("1 phone connected"))
    visiting.result()
    assert [name for name, link in links(invited).items() if link != before[name]] == [
        "QR code: Tortoise"
    ]


def test_sharing_stops_with_the_game(invited, loop):
    port = invited.window.playing.sharing.server.port
    invited.click("Back")
    invited.click("Library")
    loop.until(lambda: not tasks.pending)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((sharing.LOOPBACK, port))


def test_sharing_is_stopped_and_started_again_from_the_window(invited, loop):
    invited.click("Stop sharing")
    assert links(invited) == {}
    invited.click("Start sharing")
    loop.until(lambda: len(links(invited)) == 3)


def test_the_laptops_addresses_are_listed_with_loopback_last():
    local = [ipaddress.ip_address(address).is_loopback for address in sharing.addresses()]
    assert local
    assert local == sorted(local)


def share(tmp_path):
    command = [sys.executable, "-m", "ui", "--saves", tmp_path / "s", "--share", "127.0.0.1:0"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, env=os.environ)


def printed_by_share(tmp_path):
    with share(tmp_path) as app:
        try:
            printed = dict(app.stdout.readline().split() for _ in range(3))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(printed["Eurasia"]) as page:
                assert b"main.js" in page.read()
        finally:
            app.kill()
    return printed


def test_share_prints_links_that_outlast_a_restart_and_are_in_no_export(tmp_path):
    with closing(Library(tmp_path / "s")) as library:
        id = library.create(GAME, GAME.read_setup({"powers": ["eurasia", "america"]}))
    printed = printed_by_share(tmp_path)
    assert list(printed) == ["Eurasia", "America", "Spectators"]
    assert printed_by_share(tmp_path) == printed
    with closing(Library(tmp_path / "s")) as library:
        exported = export_game(library, id).content.decode()
    assert "eurasia" in exported
    assert not any(link.partition("#")[2] in exported for link in printed.values())


def test_share_with_no_game_says_so(tmp_path):
    with share(tmp_path) as app:
        _, complaint = app.communicate(timeout=60)
    assert app.returncode == 1
    assert "There is no unfinished game to share." in complaint


def visit(app, loop, guest, *steps):
    async def visiting():
        async with aiohttp.ClientSession() as session:
            phone = await House(app.window.playing.sharing.server, session).join(guest)
            for step in steps:
                await step(phone)

    loop.loop.run_until_complete(visiting())
    app.settle()


def test_a_reopened_game_is_shared_again_in_one_input_with_the_same_links(invited, loop):
    visit(invited, loop, "hare")
    invited.click("Revoke · Tortoise")
    before, saved = links(invited), invited.window.playing.saved
    invited.reopen()
    loop.until(lambda: not tasks.pending)
    invited.window.pages.resume(saved.id)
    invited.settle()
    assert "sharing" not in vars(invited.window.playing), "nothing listens unasked"
    invited.click("Share again")
    loop.until(lambda: invited.sees("the phones come back by themselves"))
    invited.menu("Invite phones")
    assert links(invited) == before


def test_the_invitation_says_so_when_no_phone_has_arrived(invited, loop):
    (invitation,) = invited.shown(Invitation)
    invitation.patience.start(0)
    loop.until(lambda: invited.sees("No phone has arrived"))
    assert invited.sees("not on mobile data or a VPN")


def test_the_laptop_can_agree_to_take_back_a_phones_move(invited, loop):
    invited.click("Back")
    referee = invited.table.referee
    referee.play(Step(runner="hare", spaces=1))
    referee.play(Step(runner="tortoise", spaces=1))

    async def ask(phone):
        await phone.send(type="take_back", submission="12345678", seen=phone.view["mark"])
        await phone.hear("played")

    visit(invited, loop, "hare", ask)
    assert invited.sees("asks to take back “Hare steps 1”")
    invited.click("Agree")
    assert referee.entries == []
