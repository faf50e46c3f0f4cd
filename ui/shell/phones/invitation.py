"""The screen that invites phones: a QR code for each seat, and who has come."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from companion.engine.overview import Seat
from companion.engine.text import Text, joined, say, say_n
from companion.phones.guests import Guest
from ui.shell.phones import sharing as network
from ui.shell.phones.sharing import Sharing
from ui.widgets.buttons import Button
from ui.widgets.choices import Dropdown, Item
from ui.widgets.labels import Elided, Label, Paragraph, bullets
from ui.widgets.layout import STRETCH, Part, Slot, column, flow, panel, restyle, row, scrolling
from ui.widgets.markers import Marker
from ui.widgets.qr import QrCode
from ui.widgets.theme import px

PATIENCE = 40_000  # milliseconds, until it is odd that no phone has come
CHECKS = (
    say("The phones must be on the same Wi-Fi as the laptop, not on mobile data or a VPN."),
    say("Guest, hotel and café networks keep devices apart: use a phone’s hotspot instead."),
    say("If the laptop has several addresses, try another one above."),
)


class Invitation(Slot):
    def __init__(self, sharing: Sharing, seats: Sequence[Seat]) -> None:
        super().__init__()
        self._sharing = sharing
        self._guests: dict[Guest, Seat | None] = {**{seat.id: seat for seat in seats}, None: None}
        self._links: object = None
        self._presence: dict[Guest, Label] = {}
        self._advising: Label | None = None
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE)
        self.patience.timeout.connect(self._refresh)
        sharing.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        sharing = self._sharing
        # A code must not flicker under a camera each time that somebody else arrives.
        links = sharing.address and [sharing.link(guest) for guest in self._guests], sharing.trouble
        if links != self._links:
            self._links, self._presence = links, {}
            self.patience.start()
            self.put(row((self._codes(), 3), (self._advice(), 1), gap=12))
        for guest, label in self._presence.items():
            here = sharing.server.connected(guest)
            connected = say_n("{n} phone connected", "{n} phones connected", here)
            label.set(connected if here else say("Not connected"))
            restyle(label, "role", "accent" if here else "muted")
        came = any(map(sharing.server.connected, self._guests))
        overdue = sharing.address is not None and not came and not self.patience.isActive()
        if self._advising is not None:
            self._advising.set(
                say("No phone has arrived") if overdue else say("If no phone arrives")
            )
            restyle(self._advising, "role", "warning" if overdue else "caption")

    def _codes(self) -> QWidget | QGridLayout:
        if self._sharing.address is None:
            trouble = self._sharing.trouble
            words = Paragraph(trouble or say("Not sharing."), "danger" if trouble else "muted")
            return panel(words, STRETCH, margin=20)
        grid = QGridLayout()
        grid.setSpacing(px(8))
        across = 2 if len(self._guests) == 4 else 3
        for place, (guest, seat) in enumerate(self._guests.items()):
            grid.addWidget(self._code(guest, seat), *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
        return grid

    def _code(self, guest: Guest, seat: Seat | None) -> QWidget:
        name, link = seat.title if seat else say("Spectators"), self._sharing.link(guest)
        self._presence[guest] = Label()
        copy = partial(QApplication.clipboard().setText, link)
        revoke = partial(self._sharing.revoke, guest)
        buttons = []
        for text, action, hint in (
            (say("Copy the link"), copy, None),
            (say("Revoke"), revoke, say("Disconnect, and make a new code")),
        ):
            buttons.append(Button(text, action, "link"))
            buttons[-1].explain(joined([text, name]), hint)
        return panel(
            row(Marker(seat) if seat else None, (Elided(name, "heading"), 1)),
            (QrCode(say("QR code: {name}", name=name), link), 1),
            self._presence[guest],
            flow(*buttons, gap=12),
            gap=4,
            margin=10,
        )

    def _advice(self) -> QWidget:
        sharing = self._sharing
        known = network.addresses()
        if sharing.address:
            known.setdefault(sharing.address, "")
        choices = [Item(ip, joined(filter(None, [ip, name]))) for ip, name in known.items()]
        address: Dropdown[str] = Dropdown(
            say("This laptop’s address"),
            choices,
            sharing.address,
            lambda: sharing.start(address.value),
        )
        address.setMinimumWidth(px(120))
        if sharing.address is None:
            switch = Button(say("Start sharing"), lambda: sharing.start(address.value), "primary")
        else:
            switch = Button(say("Stop sharing"), sharing.stop)
        return panel(
            Paragraph(say("Each player scans their own code with the phone’s camera."), "strong"),
            Label(say("This laptop’s address"), "caption"),
            address,
            (scrolling(column(*self._checks(), STRETCH)), 1),
            switch,
        )

    def _checks(self) -> list[Part]:
        sharing = self._sharing
        checks: list[Text] = list(CHECKS)
        if sharing.address:
            port = sharing.server.port
            checks.append(say("The laptop’s firewall must let port {port} in.", port=port))
        alone = say("Phones cannot reach this address. Join a Wi-Fi network and start again.")
        plain = say("The connection is not encrypted: share only on a network that you trust.")
        self._advising = Label()
        return [
            Paragraph(sharing.trouble, "warning") if sharing.address and sharing.trouble else None,
            Paragraph(alone, "warning") if sharing.address == network.LOOPBACK else None,
            self._advising,
            bullets(checks, "small"),
            Paragraph(plain, "small"),
        ]
