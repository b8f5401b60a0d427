"""The way from a request to a room: limits per address, the room's code, the device's token."""

from aiohttp import web

from codewort.rooms.registry import CODE_LENGTH, Registry
from codewort.rooms.room import Room
from codewort.table.refusal import Refused
from codewort.web.allowances import Allowances, Counted
from codewort.web.site import Site


def bearer_token(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


class Access:
    def __init__(self, registry: Registry, site: Site) -> None:
        self.registry = registry
        self.services = registry.services
        self.site = site
        self._allowances = Allowances(self.services.limits, self.services.clock)

    def count(self, request: web.Request, what: Counted) -> None:
        self._allowances.take(self.site.client_address(request), what)

    async def room(self, request: web.Request) -> Room:
        """The room in the path, for someone who has only its code."""
        # An address that is guessing must not be told when it hits, so it is refused right codes too.
        self._allowances.require(self.site.client_address(request), "wrong_codes")
        try:
            return await self.registry.get(request.match_info["code"])
        except Refused:
            self.count(request, "wrong_codes")
            raise

    async def device(self, request: web.Request, token: str | None = None) -> tuple[Room, int]:
        """A device with a good token always gets in, whatever others behind its address are up to."""
        code = request.match_info["code"]
        try:
            room = await self.registry.get(code)
            device = room.device_for(bearer_token(request) if token is None else token)
        except Refused:
            address = self.site.client_address(request)
            self._allowances.require(address, "wrong_codes")
            # Tabs outlive their rooms and keep trying. That must not use up the allowance for joining.
            self._allowances.take_once(address, "wrong_tokens", code[:CODE_LENGTH].upper())
            raise
        self.site.note_device(request, room, device)
        return room, device

    async def throttled_device(self, request: web.Request) -> tuple[Room, int]:
        """For a request that counts as one of the device's commands."""
        room, device = await self.device(request)
        room.throttle(device)
        return room, device

    async def host(self, request: web.Request) -> Room:
        room, device = await self.device(request)
        if not room.is_host(device):
            raise Refused("not_allowed")
        return room


ACCESS = web.AppKey("access", Access)
