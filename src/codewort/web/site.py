"""Where a server is reached, and by whom."""

import secrets
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web
from yarl import URL

from codewort.api.requests import Reach
from codewort.hosting.machine import Machine
from codewort.hosting.passes import same_secret
from codewort.rooms.room import Room
from codewort.table.refusal import Refused

PLAIN_RECOVER_COMMAND = ("codewort", "recover")
"""The form of the command that gives away none of this computer's paths."""

# Names that are reserved for a local network or for tests, or that home routers hand out.
_LOCAL_DOMAINS = (
    *(".local", ".localdomain", ".localhost", ".home.arpa", ".internal", ".test"),
    *(".lan", ".home", ".fritz.box", ".speedport.ip"),
)


@dataclass(frozen=True)
class Site:
    public_url: URL | None = None
    machine: Machine | None = None
    """None on a public server."""
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    imprint_url: URL | None = None
    privacy_url: URL | None = None
    recover_command: tuple[str, ...] = PLAIN_RECOVER_COMMAND
    """The command that recovers a room on this machine. The room's code and the device are added to it."""
    host_key: str = field(default_factory=secrets.token_urlsafe, repr=False)
    """It unlocks the controls of this computer. Whoever can read the data folder can learn it."""

    @property
    def prefix(self) -> str:
        return self.public_url.raw_path.rstrip("/") if self.public_url else ""

    @property
    def link_url(self) -> URL | None:
        return self.machine.link.url if self.machine else None

    def require_key(self, given: str) -> None:
        """A key is needed because, behind a proxy or tunnel, every stranger seems to come from loopback."""
        if not same_secret(given, self.host_key):
            raise Refused("bad_token")

    def note_device(self, request: web.Request, room: Room, device: int) -> None:
        """Remembers a device that has come by the link."""
        machine = self.machine
        if machine and is_forwarded(request) and machine.is_tunnel(str(plain_address(request.remote or ""))):
            link = machine.link.status.url
            if link:
                machine.link_guests.note(room, device, link)

    def guest_url(self, request: web.Request) -> URL:
        if for_everyone := self.public_url or self.link_url:
            return for_everyone
        try:
            origin = URL(f"{request.scheme}://{request.host}").origin()
            is_local = _is_local(origin)
        except ValueError:
            raise Refused("malformed", "the Host header is no address") from None
        if self.machine is None:
            return origin
        # The address at which the page was opened is known to work, so only the host's choice replaces it.
        lan = self.machine.lan
        ip = lan.current() if is_local else lan.chosen()
        return self.machine.local_url.with_host(ip) if ip else origin

    def reach(self, guest_url: URL) -> Reach:
        if guest_url == self.link_url:
            return "link"
        # A request through a link that has just failed still names the link's domain.
        link_is_open = self.machine is not None and self.machine.link.is_open
        if guest_url == self.public_url or (_is_internet_domain(guest_url) and not link_is_open):
            return "public"
        return "computer" if _is_local(guest_url) else "network"

    def allows_origin(self, request: web.Request) -> bool:
        """A browser names the page that made the request. Other programs name none, and need not."""
        origin = request.headers.get("Origin")
        if origin in (None, f"http://{request.host}", f"https://{request.host}"):
            return True
        return any(url and origin == str(url.origin()) for url in (self.public_url, self.link_url))

    def client_address(self, request: web.Request) -> str:
        """The address that limits count against: the nearest one that is not a trusted proxy."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
        nearest = ""
        for distance, hop in enumerate((request.remote or "", *reversed(forwarded))):
            address = plain_address(hop)
            if address is None:
                break
            # With IPv6, one household can use any address of a /64 network, so they all count as one.
            nearest = str(ip_network((address, 64), strict=False) if address.version == 6 else address)
            is_tunnel = distance == 0 and self.machine and self.machine.is_tunnel(str(address))
            if not (is_tunnel or any(address in network for network in self.trusted_proxies)):
                break
        return nearest


def bearer_token(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def is_forwarded(request: web.Request) -> bool:
    return "X-Forwarded-For" in request.headers


def plain_address(text: str) -> IPv4Address | IPv6Address | None:
    """An IPv4 address as itself, also where an IPv6 socket reports it. None for what is no address."""
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_local(url: URL) -> bool:
    return url.host in ("localhost", "127.0.0.1", "::1")


def _is_internet_domain(url: URL) -> bool:
    name = (url.host or "").rstrip(".")
    return "." in name and plain_address(name) is None and not name.endswith(_LOCAL_DOMAINS)
