"""Which address guests are invited to, and noticing whether they arrive."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from codewort.hosting.addresses import lan_addresses
from tests.hosting.asking import ask, invitation, network_from
from tests.hosting.stand_in import CABLE, VPN, WIFI
from tests.web.wire import refusal


@pytest.fixture
def no_adapter_is_down(monkeypatch):
    """An adapter of the computer that runs the tests may be down, and have the name of one in a test."""
    monkeypatch.setattr(psutil, "net_if_stats", dict)


def adapter(name, network):
    ip, prefix = network.split("/")
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, int(prefix), name)])


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (("en0", "10.0.0.23/24"), ("bridge100", "192.168.64.2/24")),
        (("en0", "172.20.10.2/28"), ("utun4", "192.168.2.9/24")),
        (("Intel(R) Wi-Fi 6 AX201", "172.16.4.9/16"), ("NordLynx Tunnel", "10.5.0.2/16")),
        (("Realtek PCIe GbE Family Controller", "10.1.1.9/24"), ("WireGuard Tunnel", "192.168.0.2/24")),
        (("Qualcomm QCA9377", "10.1.1.9/24"), ("Hyper-V Virtual Ethernet Adapter", "192.168.0.9/20")),
        (("Qualcomm QCA9377", "10.1.1.9/24"), ("TAP-Windows Adapter V9", "10.0.0.2/24")),
        (("wlp3s0", "10.1.1.9/24"), ("docker0", "172.17.0.1/16")),
        (("en0", "192.168.178.30/24"), ("office", "192.168.1.2/32")),
        (("en0", "192.168.178.30/24"), ("unheard-of", "192.168.56.1/24")),
        (("en0", "172.16.4.9/16"), ("unheard-of", "100.101.1.2/10")),
        (("wlan0", "192.168.43.9/24"), ("enp0s31f6", "192.168.1.9/24")),
    ],
)
def test_the_guests_network_is_ranked_first(monkeypatch, no_adapter_is_down, right, wrong):
    useless = [adapter("lo", "127.0.0.1/8"), adapter("eth1", "169.254.3.4/16")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [*useless, adapter(*wrong), adapter(*right)])

    assert [address.adapter for address in lan_addresses()] == [right[0], wrong[0]]


def test_a_wi_fi_that_windows_has_left_is_not_offered(monkeypatch):
    left = ifaddr.Adapter("{1}", "Intel(R) Wi-Fi 6 AX201", [ifaddr.IP("192.168.178.30", 24, "WLAN")])
    cable = ifaddr.Adapter("{2}", "Realtek PCIe GbE", [ifaddr.IP("10.1.1.9", 24, "Ethernet")])
    stats = {"WLAN": SimpleNamespace(isup=False), "Ethernet": SimpleNamespace(isup=True)}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [left, cable])
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)

    assert [address.ip for address in lan_addresses()] == ["10.1.1.9"]


def test_what_a_mac_gives_itself_on_an_ipv6_only_hotspot_is_not_offered(monkeypatch, no_adapter_is_down):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter("en0", "192.0.0.2/32")])

    assert lan_addresses() == []


async def test_the_invitation_follows_the_choice_and_the_network(laptop, network):
    host = await network.create()
    pictures = set()

    async def invites_to(address):
        assert await invitation(host) == (f"http://{address.ip}:{laptop.server.port}", "network")
        pictures.add((await host.request("GET", "/qr.svg")).body)

    await invites_to(WIFI)
    await ask(network, laptop.key, "/address", ip=VPN.ip)
    await invites_to(VPN)
    laptop.moves_to(CABLE)
    await invites_to(CABLE)
    laptop.moves_to(CABLE, VPN)
    await invites_to(VPN)
    assert len(pictures) == 3

    laptop.moves_to()
    assert await invitation(host) == (network.url, "computer")


async def test_a_page_that_another_device_opened_invites_to_its_own_address_until_the_host_chooses(
    laptop, network
):
    host = await network.create()
    assert await invitation(host, Host="laptop.test:8000") == ("http://laptop.test:8000", "network")

    await ask(network, laptop.key, "/address", ip=CABLE.ip)

    assert CABLE.ip in (await invitation(host, Host="laptop.test:8000"))[0]


async def test_an_invitation_under_a_domain_is_not_called_local(laptop, network):
    host = await network.create()
    assert await invitation(host, Host="spiel.example.org") == ("http://spiel.example.org", "public")
    for name in ("annas-laptop", "annas-laptop.local", "annas-laptop.fritz.box:8000", "192.168.1.5:8000"):
        assert await invitation(host, Host=name) == (f"http://{name}", "network")


async def test_only_an_address_of_this_computer_can_be_chosen(laptop, network):
    assert refusal(await ask(network, laptop.key, "/address", ip="other.test")) == (409, "bad_choice")


async def test_the_host_s_own_browser_is_no_arrival_but_another_device_is(laptop, network, table):
    assert (await ask(network, laptop.key)).json["reached"] == []

    async with await network_from("127.0.0.2", network.url) as phone:
        await phone.request("GET", "/")

    assert (await ask(network, laptop.key)).json["reached"] == ["127.0.0.1"]
