"""The controls of a host's own computer. They belong to whoever holds the key, wherever they ask from."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct
from msgspec.json import Decoder

from codewort.hosting.addresses import Address
from codewort.hosting.cloudflared import DOWNLOADS, INSTALL_COMMANDS, THIS_SYSTEM, System
from codewort.hosting.link import LinkStatus
from codewort.hosting.link_guests import CutOff
from codewort.hosting.machine import Machine
from codewort.hosting.stranded import Stranded, stranded_devices
from codewort.table.messages import Message, decode, encode
from codewort.table.refusal import Refused
from codewort.web.access import ACCESS, reply
from codewort.web.bodies import read_body
from codewort.web.outbox import OUTBOX
from codewort.web.site import bearer_token, plain_address

_LAST_WORDS_SECONDS = 0.5
"""The tunnel is killed with the server, and needs a moment to pass on what it has been given."""

routes = web.RouteTableDef()


class HostKey(Struct):
    key: str


class HostingStatus(Struct):
    system: System
    port: int
    addresses: list[Address]
    address: str | None
    """The one that guests on the local network are invited to."""
    reached: list[str]
    link: LinkStatus
    install_command: str
    downloads: str
    stranded: list[Stranded]
    cut_off: list[CutOff]
    only_host: str | None
    """The value of `--host`, if the server listens on that address alone."""


class Quit(Message, frozen=True):
    """Tells every device that the server is stopping because the host has said so."""


class AddressChoice(Struct, forbid_unknown_fields=True):
    ip: str


class LinkChoice(Struct, forbid_unknown_fields=True):
    open: bool
    renew: bool = False


class RoomChoice(Struct, forbid_unknown_fields=True):
    code: str


_ADDRESS_CHOICE = Decoder(AddressChoice)
_LINK_CHOICE = Decoder(LinkChoice)
_ROOM_CHOICE = Decoder(RoomChoice)


@routes.post("/api/hosting/key")
async def trade_pass(request: web.Request) -> web.Response:
    site = request.app[ACCESS].site
    if not (site.machine and site.machine.passes.redeem(bearer_token(request), site.host_key)):
        raise Refused("bad_token")
    return reply(HostKey(site.host_key))


@routes.get("/api/hosting")
async def status(request: web.Request) -> web.Response:
    return await _status(request, _machine(request))


@routes.post("/api/hosting/address")
async def choose_address(request: web.Request) -> web.Response:
    machine = _machine(request)
    if not machine.lan.choose(decode(_ADDRESS_CHOICE, await read_body(request)).ip):
        raise Refused("bad_choice")
    return await _status(request, machine)


@routes.post("/api/hosting/link")
async def switch_link(request: web.Request) -> web.Response:
    machine = _machine(request)
    choice = decode(_LINK_CHOICE, await read_body(request))
    if not choice.open:
        await machine.link.close()
        machine.link_guests.forget()
    elif choice.renew:
        machine.link.renew()
    else:
        machine.link.open()
    return await _status(request, machine)


@routes.post("/api/hosting/unlock")
async def unlock_room(request: web.Request) -> web.Response:
    """The key can unlock a room because the lock may be keeping out that room's own host."""
    machine = _machine(request)
    code = decode(_ROOM_CHOICE, await read_body(request)).code
    room = await request.app[ACCESS].registry.get(code)
    await room.unlock()
    return await _status(request, machine)


@routes.post("/api/hosting/quit")
async def quit_server(request: web.Request) -> web.Response:
    machine = _machine(request)
    machine.link_guests.forget()
    for room in request.app[ACCESS].registry.rooms():
        room.announce(encode(Quit()))
    await request.app[OUTBOX].flush()
    if machine.link.url:
        await asyncio.sleep(_LAST_WORDS_SECONDS)
    machine.quit()
    return web.Response(status=204)


@web.middleware
async def note_arrivals(request: web.Request, handler: Handler) -> web.StreamResponse:
    machine = request.app[ACCESS].site.machine
    if machine and (own_end := request.get_extra_info("sockname")):
        # A browser on this computer has the same address at both ends of its connection.
        own = plain_address(own_end[0])
        peer = plain_address(request.remote or "")
        if peer != own:
            machine.lan.reached.add(str(own))
    return await handler(request)


def _machine(request: web.Request) -> Machine:
    site = request.app[ACCESS].site
    site.require_key(bearer_token(request))
    if site.machine is None:
        raise Refused("not_allowed")
    return site.machine


async def _status(request: web.Request, machine: Machine) -> web.Response:
    cut_off = await machine.link_guests.cut_off(request.app[ACCESS].registry, machine.link.status.url)
    status = HostingStatus(
        system=THIS_SYSTEM,
        port=machine.local_url.port or 0,
        addresses=machine.lan.addresses(),
        address=machine.lan.current(),
        reached=sorted(machine.lan.reached),
        link=machine.link.status,
        install_command=INSTALL_COMMANDS[THIS_SYSTEM],
        downloads=DOWNLOADS,
        stranded=stranded_devices(request.app[ACCESS].registry),
        cut_off=cut_off,
        only_host=machine.only_host,
    )
    return reply(status)
