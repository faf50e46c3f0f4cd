"""Starts and stops the phones' server for the game on the table."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.engine.text import Text
from companion.phones.guests import Guest
from companion.phones.server import PhoneServer

# Always the same where it is free, so that one firewall rule lasts.
USUAL_PORT = 8765
LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::")

_tasks: set[asyncio.Task[None]] = set()


def addresses() -> dict[str, str]:
    """This laptop's addresses and their networks, likeliest first. It contacts nothing."""
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    likely = {kind.Wifi: 0, kind.Ethernet: 1, kind.Loopback: 3}
    found = {}
    for network in sorted(QNetworkInterface.allInterfaces(), key=lambda n: likely.get(n.type(), 2)):
        if network.flags() & flag.IsUp and network.flags() & flag.IsRunning:
            for address in (entry.ip() for entry in network.addressEntries()):
                if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                    found[address.toString()] = network.humanReadableName()
    return found or {LOOPBACK: ""}


class Sharing(QObject):
    changed = Signal()

    def __init__(self, referee: Referee[Any]) -> None:
        super().__init__()
        self.server = PhoneServer(referee, self.changed.emit)
        self.address: str | None = None  # in the links; None while nothing is served
        self.trouble: Text | None = None
        self._one_at_a_time = asyncio.Lock()

    def link(self, guest: Guest) -> str:
        assert self.address is not None
        return self.server.guest_list.link(guest, self.address, self.server.port)

    def start(self, host: str, port: int | None = None) -> asyncio.Task[None]:
        """Without a port: the usual one, or else any."""
        return _soon(self._start(host, [USUAL_PORT, 0] if port is None else [port]))

    def start_unless_started(self) -> None:
        if self.address is None:
            self.start(next(iter(addresses())))

    def stop(self) -> asyncio.Task[None]:
        self.server.close_the_door()
        self.address = None
        self.changed.emit()
        return _soon(self._stop())

    def revoke(self, guest: Guest) -> None:
        self.server.revoke(guest)
        self.changed.emit()

    async def _start(self, host: str, ports: list[int]) -> None:
        names = list(addresses()) if host in EVERY_ADDRESS else [host]
        async with self._one_at_a_time:
            await self.server.stop()
            self.address = None
            for port in ports:
                try:
                    await self.server.start(host, port, names)
                except Refusal as refusal:
                    self.trouble = refusal.text
                else:
                    self.address, self.trouble = names[0], None
                    break
        self.changed.emit()

    async def _stop(self) -> None:
        async with self._one_at_a_time:
            self.address = None
            await self.server.stop()


def _soon(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """asyncio keeps no hold on a task, and stopping outlives the game."""
    task = asyncio.get_event_loop().create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task
