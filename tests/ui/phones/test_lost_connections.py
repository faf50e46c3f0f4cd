import socket
import struct
import sys
from http.client import HTTPConnection

from tests.tiny_game.game import Setup

AT_ONCE = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


def test_phones_still_connect_after_others_have_reset_their_connections(race, app, loop):
    app.start(race, Setup())
    app.menu("Invite phones")
    sharing = app.window.playing.sharing
    loop.until(lambda: sharing.address)
    address = (sharing.address, sharing.server.port)
    for _ in range(3):
        with socket.create_connection(address) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, AT_ONCE)

    def visit(_):
        phone = HTTPConnection(*address, timeout=20)
        phone.request("GET", "/")
        with phone.getresponse() as page:
            phone.close()
            return page.status

    assert loop.beside(visit) == 200
