"""Hands a room to a new device when nobody is left in it who could let that device in."""

import os
import shlex
import subprocess

from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from codewort.api.access import room_and_device
from codewort.table.messages import decode
from codewort.table.refusal import Refused
from codewort.web.access import ACCESS, api_request, reply
from codewort.web.bodies import read_body
from codewort.web.site import PLAIN_RECOVER_COMMAND, bearer_token, is_forwarded

routes = web.RouteTableDef()

ROLE_HEADER = "Codewort-Role"
"""Tells `codewort recover` whether the new device has become the host, or only stands in for them."""


class RecoveryHelp(Struct):
    command: str


class Recovery(Struct, forbid_unknown_fields=True):
    device: int


_RECOVERY = Decoder(Recovery)


@routes.get("/api/rooms/{code}/recovery")
async def recovery_help(request: web.Request) -> web.Response:
    access = request.app[ACCESS]
    room, device = await room_and_device(api_request(request))
    if not room.view(device).you.may_recover:
        raise Refused("not_allowed")
    room.asking_for_recovery.add(device)
    # A guest from the internet has no business with this computer's paths, which hold its user's name.
    command = PLAIN_RECOVER_COMMAND if is_forwarded(request) else access.site.recover_command
    words = [*command, room.state.code, str(device)]
    return reply(RecoveryHelp(subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)))


@routes.post("/api/rooms/{code}/recover")
async def recover(request: web.Request) -> web.Response:
    access = request.app[ACCESS]
    wanted = decode(_RECOVERY, await read_body(request))
    access.site.require_key(bearer_token(request))
    room = await access.registry.get(request.match_info["code"])
    await room.recover(wanted.device)
    # This is a header because released programs expect a 204, which has no body.
    role = "host" if room.state.host == wanted.device else "stand-in"
    return web.Response(status=204, headers={ROLE_HEADER: role})
