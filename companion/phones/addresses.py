"""Which of the laptop's addresses a phone is likeliest to reach."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from typing import Literal

Medium = Literal["wifi", "cable", "other", "tunnel"]

# Systems report these adapters as plain Ethernet, so only their names give them away.
_NOT_A_REAL_NETWORK = re.compile(
    r"^(br-|bridge|docker|veth|virbr|vmnet|vboxnet|vnic|lx[cd]|podman|cni|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|virtual|vmware|hyper-v|wsl|wireguard|tailscale|zerotier|hamachi|nordlynx|warp",
    re.IGNORECASE,
)
# VirtualBox's own network, and the range that mesh VPNs use.
_NOT_A_HOME_RANGE = IPv4Network("192.168.56.0/24"), IPv4Network("100.64.0.0/10")


@dataclass(frozen=True, slots=True)
class Address:
    ip: str
    network: str  # the adapter's name
    medium: Medium

    @property
    def unlikelihood(self) -> tuple[bool | int, ...]:
        ip = IPv4Address(self.ip)
        made_up = (
            self.medium == "tunnel"
            or _NOT_A_REAL_NETWORK.search(self.network) is not None
            or any(ip in each for each in _NOT_A_HOME_RANGE)
        )
        medium = ("wifi", "cable", "other", "tunnel").index(self.medium)
        return ip.is_loopback, ip.is_link_local, made_up, medium, not ip.is_private
