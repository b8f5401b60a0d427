"""This computer's addresses, and which of them a guest's phone is likely to reach."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, get_args

import ifaddr
import psutil
from msgspec import Struct

Kind = Literal["wifi", "cable", "unknown", "virtual"]
"""From the likeliest to the least likely."""

# Linux and macOS name an adapter by a prefix, and Windows in words. The first match counts.
_KINDS_BY_NAME: dict[Kind, re.Pattern[str]] = {
    # Containers, virtual machines and VPNs add these. No guest's phone is on those networks.
    "virtual": re.compile(
        r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|vnic|lxc|lxd|incus|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec)"
        r"|virtual|vmware|vpn|tunnel|wintun|wireguard|nordlynx|mullvad|proton|tailscale|zerotier|hamachi"
        r"|anyconnect|pangp|fortinet|warp|bluetooth"
    ),
    "wifi": re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11"),
    # On a Mac, en0 and its like can be either.
    "cable": re.compile(r"^(eth|en[a-z])|ethernet"),
}

_HOME_NETWORKS = IPv4Network("192.168.0.0/16")
_OVERLAY_NETWORKS = IPv4Network("100.64.0.0/10")
_TRANSLATED = IPv4Network("192.0.0.0/29")
"""What a computer on an IPv6-only network gives itself, so that its programs can speak IPv4 (RFC 7335)."""
_LONGEST_SHARED_PREFIX = 29
"""A network with a longer prefix has too few addresses for guests, so it is taken for a VPN."""


class Address(Struct, frozen=True):
    ip: str
    adapter: str
    kind: Kind


def lan_addresses() -> list[Address]:
    """The IPv4 addresses that this computer has now, the one most likely on the guests' network first."""
    # Windows keeps the address of a Wi-Fi that it has left, and only psutil tells that the adapter is down.
    # Only ifaddr has the maker's name for an adapter, which gives away a VPN that is called "Ethernet 2".
    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    found = [
        Address(entry.ip, entry.nice_name, _kind(adapter, entry))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
        and entry.nice_name not in down
        and _reaches_others(IPv4Address(entry.ip))
    ]
    return sorted(found, key=_rank)


def _reaches_others(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in _TRANSLATED)


def _kind(adapter: ifaddr.Adapter, entry: ifaddr.IP) -> Kind:
    if entry.network_prefix > _LONGEST_SHARED_PREFIX:
        return "virtual"
    # On Windows the first is the maker's name for the adapter, and the second the user's.
    names = (adapter.nice_name.lower(), entry.nice_name.lower())
    for kind, pattern in _KINDS_BY_NAME.items():
        if any(pattern.search(name) for name in names):
            return kind
    return "unknown"


def _rank(address: Address) -> tuple[bool, bool, int, bool, IPv4Address]:
    ip = IPv4Address(address.ip)
    # At home the router has the first address. A computer that has it has made that network itself.
    is_own_network = address.ip.endswith(".1") or ip in _OVERLAY_NETWORKS
    likelihood = get_args(Kind).index(address.kind)
    return address.kind == "virtual", is_own_network, likelihood, ip not in _HOME_NETWORKS, ip
