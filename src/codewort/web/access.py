"""Turns aiohttp's requests into those of `codewort.api`, and its answers into aiohttp's responses."""

from collections.abc import Awaitable, Callable
from functools import cached_property

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from codewort.api.answers import Answer, as_json, refuse
from codewort.api.older_clients.encoder import encoder_for
from codewort.api.requests import Reach, Request, announced_protocol
from codewort.api.routing import Route
from codewort.rooms.registry import Registry
from codewort.rooms.room import Room
from codewort.table.refusal import Refused
from codewort.web.allowances import AddressAllowance, Allowances
from codewort.web.bodies import read_body
from codewort.web.owner_secret import CookieAndFolder
from codewort.web.site import Site, bearer_token


class Access:
    """What the requests to one server share."""

    def __init__(self, registry: Registry, site: Site) -> None:
        self.registry = registry
        self.services = registry.services
        self.site = site
        self.allowances = Allowances(self.services.limits, self.services.clock)


ACCESS = web.AppKey("access", Access)


class WebCaller:
    """The `Caller` of an HTTP request."""

    def __init__(self, request: web.Request) -> None:
        self._request = request
        self._access = request.app[ACCESS]
        self._site = self._access.site
        self.secret_copies = CookieAndFolder(request, self._site, self._access.services.store.folder)

    @property
    def address(self) -> str:
        return self._site.client_address(self._request)

    @property
    def allowance(self) -> AddressAllowance:
        return AddressAllowance(self._access.allowances, self.address)

    @property
    def reach(self) -> Reach:
        return self._site.reach(self._guest_url)

    def page_url(self, path: str) -> str:
        return str(self._guest_url / path)

    def note_device(self, room: Room, device: int) -> None:
        self._site.note_device(self._request, room, device)

    async def read_body(self, limit: int) -> bytes:
        return await read_body(self._request, limit)

    @cached_property
    def _guest_url(self) -> URL:
        return self._site.guest_url(self._request)


def api_request(request: web.Request, caller: WebCaller | None = None) -> Request:
    registry = request.app[ACCESS].registry
    caller = caller or WebCaller(request)
    return Request(registry, caller, request.match_info, request.query, bearer_token(request))


def handler_of(route: Route) -> Callable[[web.Request], Awaitable[web.Response]]:
    async def handle(request: web.Request) -> web.Response:
        caller = WebCaller(request)
        response = response_of(await route.answer(api_request(request, caller)))
        caller.secret_copies.add_cookie_to(response)
        return response

    return handle


def response_of(answer: Answer) -> web.Response:
    if answer.content_type is None:
        return web.Response(status=answer.status)
    return web.Response(status=answer.status, body=answer.body, headers={"Content-Type": answer.content_type})


def reply(value: object) -> web.Response:
    return response_of(as_json(value))


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keeps other sites' pages out, and answers for the handlers that are written against aiohttp."""
    if not request.app[ACCESS].site.allows_origin(request):
        return _refuse(request, Refused("bad_origin"))
    try:
        return await handler(request)
    except Refused as refused:
        return _refuse(request, refused)
    except UnicodeEncodeError:
        # aiohttp keeps a header's stray bytes as surrogates, and fails when its own refusal quotes them.
        return _refuse(request, Refused("malformed", "the request is not UTF-8"))


def _refuse(request: web.Request, refused: Refused) -> web.Response:
    return response_of(refuse(refused, encoder_for(announced_protocol(request.query))))
