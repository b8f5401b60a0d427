"""A host's own lists, with no room. The token of each request is the host's lasting secret."""

import msgspec
from aiohttp import web
from msgspec import Raw, Struct
from msgspec.json import Decoder

from codewort.decks.deck import Deck
from codewort.decks.word_list import Title
from codewort.rooms.tokens import OwnerSecret, hash_token
from codewort.storage.lists import ListInfo, Sender
from codewort.table.messages import decode
from codewort.table.refusal import Refused
from codewort.web import deck_files
from codewort.web.access import ACCESS, bearer_token
from codewort.web.allowances import Counted
from codewort.web.bodies import read_body
from codewort.web.limits import BYTES_A_LOOK, MAX_DECK_BYTES
from codewort.web.list_jobs import preview_of, row_of
from codewort.web.replies import reply, reply_qr

routes = web.RouteTableDef()


class MyLists(Struct):
    lists: list[ListInfo]
    link: str
    """The private link, at an address that other devices can reach."""


class _Opened(Struct):
    info: ListInfo
    entries: Raw


class _Copy(Struct, forbid_unknown_fields=True):
    key: str
    title: Title | None = None
    """With a title the copy is always a new list. Without one, a deck is copied only once."""


_COPY = Decoder(_Copy)


@routes.get("/api/lists")
async def mine(request: web.Request) -> web.Response:
    owner = _owner(request, "list_looks")
    return reply(MyLists(await request.app[ACCESS].services.lists.of(owner), _private_link(request)))


@routes.get("/api/lists/link.svg")
async def private_link_qr(request: web.Request) -> web.Response:
    _owner(request, "list_looks")
    return reply_qr(_private_link(request))


@routes.post("/api/lists/reading")
async def read(request: web.Request) -> web.Response:
    _owner(request, "file_jobs")
    return await deck_files.reply_reading(request)


@routes.post("/api/lists/preview")
async def preview(request: web.Request) -> web.Response:
    _owner(request, "list_looks")
    body = await read_body(request, MAX_DECK_BYTES)
    _count_size(request, body)
    return reply(await request.app[ACCESS].services.file_worker.run(preview_of, body))


@routes.post("/api/lists")
async def add(request: web.Request) -> web.Response:
    sender = _sender(request)
    services = request.app[ACCESS].services
    row = await services.file_worker.run(row_of, await read_body(request, MAX_DECK_BYTES))
    return reply(await services.lists.add(sender, row), 201)


@routes.post("/api/lists/copies")
async def copy(request: web.Request) -> web.Response:
    """Other people may know a deck's key, so it gives a copy and never the deck itself."""
    sender = _sender(request)
    services = request.app[ACCESS].services
    wanted = decode(_COPY, await read_body(request))
    row = await services.file_worker.run(row_of, await services.library.as_written(wanted.key), wanted.title)
    return reply(await services.lists.add(sender, row, once=wanted.title is None), 201)


@routes.get("/api/lists/{key}")
async def open_list(request: web.Request) -> web.Response:
    owner = _owner(request, "list_looks")
    info, entries = await request.app[ACCESS].services.lists.open(owner, request.match_info["key"])
    _count_size(request, entries)
    return reply(_Opened(info, Raw(entries)))


@routes.post("/api/lists/{key}/revisions/{revision:[0-9]{1,9}}")
async def change(request: web.Request) -> web.Response:
    sender = _sender(request)
    services = request.app[ACCESS].services
    row = await services.file_worker.run(row_of, await read_body(request, MAX_DECK_BYTES))
    key = request.match_info["key"]
    revision = int(request.match_info["revision"])
    return reply(await services.lists.change(sender, key, revision, row))


@routes.post("/api/lists/{key}/delete")
async def delete(request: web.Request) -> web.Response:
    await request.app[ACCESS].services.lists.delete(_owner(request, "list_looks"), request.match_info["key"])
    return web.Response(status=204)


@routes.get("/api/lists/{key}/terms.csv")
async def export(request: web.Request) -> web.Response:
    return await deck_files.reply_csv(request, await _own_key(request))


@routes.get("/api/lists/{key}/kit.pdf")
async def kit(request: web.Request) -> web.Response:
    return await deck_files.reply_kit(request, await _deck_to_print(request))


@routes.get("/api/lists/{key}/unprintable")
async def kit_warning(request: web.Request) -> web.Response:
    return await deck_files.reply_unprintable(request, await _deck_to_print(request))


def _owner(request: web.Request, counted: Counted) -> str:
    request.app[ACCESS].count(request, counted)
    try:
        return hash_token(msgspec.convert(bearer_token(request), OwnerSecret))
    except msgspec.ValidationError:
        raise Refused("bad_token") from None


def _count_size(request: web.Request, entries: bytes) -> None:
    for _ in range(len(entries) // BYTES_A_LOOK):
        request.app[ACCESS].count(request, "list_looks")


def _private_link(request: web.Request) -> str:
    # A browser sends no fragment, so the secret gets into no log.
    page = request.app[ACCESS].site.guest_url(request) / "lists"
    return str(page.with_fragment(f"owner={bearer_token(request)}"))


def _sender(request: web.Request) -> Sender:
    return Sender(_owner(request, "file_jobs"), request.app[ACCESS].site.client_address(request))


async def _own_key(request: web.Request) -> str:
    lists = request.app[ACCESS].services.lists
    info, _ = await lists.open(_owner(request, "file_jobs"), request.match_info["key"])
    return info.key


async def _deck_to_print(request: web.Request) -> Deck:
    deck = await request.app[ACCESS].services.library.deck(await _own_key(request))
    deck_files.require_printable([deck])
    return deck
