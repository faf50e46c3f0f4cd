"""Starts and stops the phones' server for the game on the table."""

import asyncio
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.engine.text import Text, say
from companion.phones.addresses import Address, Medium
from companion.phones.guests import Guest, Links
from companion.phones.server import PhoneServer
from ui.shell.tasks import soon

# Always the same where it is free, so that one firewall rule lasts.
USUAL_PORT = 8765
LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = ("0.0.0.0", "::")


def addresses() -> dict[str, str]:
    """This laptop's addresses and their networks, likeliest first. It contacts nothing."""
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    media: dict[object, Medium] = {kind.Wifi: "wifi", kind.Ethernet: "cable"}
    found = []
    for network in QNetworkInterface.allInterfaces():
        flags = network.flags()
        medium = "tunnel" if flags & flag.IsPointToPoint else media.get(network.type(), "other")
        if flags & flag.IsUp and flags & flag.IsRunning:
            for address in (entry.ip() for entry in network.addressEntries()):
                if address.protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                    found.append(Address(address.toString(), network.humanReadableName(), medium))
    found.sort(key=lambda each: each.unlikelihood)
    return {each.ip: each.network for each in found} or {LOOPBACK: ""}


class Sharing(QObject):
    changed = Signal()

    def __init__(
        self,
        referee: Referee[Any],
        kept: object,
        keep: Callable[[object], object],
        remembered: Callable[[str], object],
    ) -> None:
        """`kept` is what `keep` was last given for this game."""
        super().__init__()
        self._links, self._keep = Links.read(kept), keep
        self.server = PhoneServer(referee, self._follow, self._links, remembered)
        self.address: str | None = None  # in the links; None while nothing is served
        self.trouble: Text | None = None
        self._one_at_a_time = asyncio.Lock()

    def link(self, guest: Guest) -> str:
        assert self.address is not None
        return self.server.guest_list.link(guest, self.address, self.server.port)

    def start(self, host: str, port: int | None = None) -> asyncio.Task[None]:
        """Without a port: this game's last, the usual one, or else any. Port 0 skips the usual."""
        last = [self._links.port] if self._links.port else []
        ports = [*last, USUAL_PORT, 0] if port is None else [port] if port else [*last, 0]
        return soon(self._start(host, ports))

    def start_unless_started(self) -> asyncio.Task[None] | None:
        """Where the phones last found this game, if the laptop still has that address."""
        if self.address is not None:
            return None
        known, last = addresses(), self._links.host
        return self.start(last if last in (*known, *EVERY_ADDRESS) else next(iter(known)))

    def stop(self) -> asyncio.Task[None]:
        self.server.close_the_door()
        self.address = None
        self.changed.emit()
        return soon(self._stop())

    def revoke(self, guest: Guest) -> None:
        self.server.revoke(guest)

    def _follow(self) -> None:
        self._keep_links(self._links.host)
        self.changed.emit()

    def _keep_links(self, host: str) -> None:
        links = self.server.guest_list.to_keep(host, self.server.port)
        if links != self._links and self.address is not None:
            self._links = links
            self._keep(links.model_dump(mode="json"))

    async def _start(self, host: str, ports: list[int]) -> None:
        names, before = list(addresses()) if host in EVERY_ADDRESS else [host], self._links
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
                    self._keep_links(host)
                    break
        found_there = before.host in (*names, *EVERY_ADDRESS) and before.port == self.server.port
        if self.address and before.came and not found_there:
            self.trouble = say("The address has changed, so each player must scan again.")
        self.changed.emit()

    async def _stop(self) -> None:
        async with self._one_at_a_time:
            self.address = None
            await self.server.stop()
