"""Who may have what: a room by its code, a device by its token, and a host's lists by their secret."""

import msgspec

from codewort.api.requests import Counted, Request
from codewort.rooms.registry import CODE_LENGTH
from codewort.rooms.room import Room
from codewort.rooms.tokens import OwnerSecret, hash_token
from codewort.table.refusal import Refused


async def room_by_code(request: Request) -> Room:
    """The room in the path, for someone who has only its code."""
    allowance = request.caller.allowance
    # An address that has guessed too often is refused right codes too, or it would learn when it hits.
    allowance.require("wrong_codes")
    try:
        return await request.registry.get(request.params["code"])
    except Refused:
        allowance.take("wrong_codes")
        raise


async def room_and_device(request: Request) -> tuple[Room, int]:
    """A device with a good token always gets in, whatever others at the same address have done."""
    code = request.params["code"]
    try:
        room = await request.registry.get(code)
        device = room.device_for(request.token)
    except Refused:
        allowance = request.caller.allowance
        allowance.require("wrong_codes")
        # Tabs outlive their rooms and keep trying. That must not use up the allowance for joining.
        allowance.take_once("wrong_tokens", code[:CODE_LENGTH].upper())
        raise
    request.caller.note_device(room, device)
    return room, device


async def throttled_device(request: Request) -> tuple[Room, int]:
    """Like `room_and_device`, but the request counts as one of the device's commands."""
    room, device = await room_and_device(request)
    room.throttle(device)
    return room, device


async def room_of_host(request: Request) -> Room:
    """Refuses every device but the one that has the host's controls."""
    room, device = await room_and_device(request)
    if not room.is_host(device):
        raise Refused("not_allowed")
    return room


async def room_for_file_job(request: Request) -> Room:
    room = await room_of_host(request)
    request.caller.allowance.take("file_jobs")
    return room


def list_owner(request: Request, counted: Counted) -> str:
    """The hash under which the caller's lists are stored. The token is the secret of those lists."""
    request.caller.allowance.take(counted)
    if not is_owner_secret(request.token):
        raise Refused("bad_token")
    return hash_token(request.token)


async def own_list_key(request: Request) -> str:
    """The key in the path, if it is that of one of the caller's lists. This counts as a file job."""
    info, _ = await request.services.lists.open(list_owner(request, "file_jobs"), request.params["key"])
    return info.key


def is_owner_secret(text: str) -> bool:
    try:
        msgspec.convert(text, OwnerSecret)
    except msgspec.ValidationError:
        return False
    return True
