import pytest

from companion.phones.addresses import Address

HOME = Address("192.168.1.20", "Ethernet 2", "cable")


@pytest.mark.parametrize(
    "other",
    [
        Address("172.20.0.1", "vEthernet (WSL)", "cable"),
        Address("192.168.56.1", "Ethernet", "cable"),
        Address("192.168.64.1", "bridge100", "cable"),
        Address("172.17.0.1", "docker0", "cable"),
        Address("10.8.0.2", "Office", "tunnel"),
        Address("10.5.0.2", "ProtonVPN", "wifi"),
        Address("100.101.7.3", "Ethernet 3", "cable"),
        Address("169.254.3.3", "Wi-Fi", "wifi"),
        Address("127.0.0.1", "lo", "other"),
    ],
)
def test_the_homes_network_comes_before_a_vpn_a_virtual_machine_or_no_network(other):
    assert HOME.unlikelihood < other.unlikelihood


def test_wifi_comes_before_a_cable():
    assert Address("10.0.0.4", "wlp2s0", "wifi").unlikelihood < HOME.unlikelihood
