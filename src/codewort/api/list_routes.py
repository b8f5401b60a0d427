"""A host's own lists, which belong to no room. The token of each request is the secret of those lists."""

from msgspec import Raw, Struct
from msgspec.json import Decoder

from codewort.api.access import list_owner, own_list_key
from codewort.api.answers import NO_CONTENT, Answer, as_json
from codewort.api.limits import BYTES_PER_LIST_REQUEST, MAX_DECK_BYTES
from codewort.api.list_jobs import answer_csv, answer_reading, preview_of, row_of
from codewort.api.requests import Request
from codewort.api.routing import Routes
from codewort.decks.word_list import Title
from codewort.storage.lists import ListInfo, Sender
from codewort.table.messages import decode

routes = Routes()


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
async def mine(request: Request) -> Answer:
    owner = list_owner(request, "list_requests")
    lists = await request.services.lists.of(owner)
    return as_json(MyLists([one for one in lists if request.encoder.knows(one.lang)], private_link(request)))


@routes.post("/api/lists/reading")
async def read(request: Request) -> Answer:
    list_owner(request, "file_jobs")
    return await answer_reading(request)


@routes.post("/api/lists/preview")
async def preview(request: Request) -> Answer:
    list_owner(request, "list_requests")
    body = await request.body(MAX_DECK_BYTES)
    _count_size(request, body)
    return as_json(await request.services.file_worker.run(preview_of, body))


@routes.post("/api/lists")
async def add(request: Request) -> Answer:
    sender = _sender(request)
    services = request.services
    row = await services.file_worker.run(row_of, await request.body(MAX_DECK_BYTES))
    return as_json(await services.lists.add(sender, row), 201)


@routes.post("/api/lists/copies")
async def copy(request: Request) -> Answer:
    """Other people may know a deck's key too, so the key gives a copy and never the deck itself."""
    sender = _sender(request)
    services = request.services
    wanted = decode(_COPY, await request.body())
    row = await services.file_worker.run(row_of, await services.library.as_written(wanted.key), wanted.title)
    return as_json(await services.lists.add(sender, row, once=wanted.title is None), 201)


@routes.get("/api/lists/{key}")
async def open_list(request: Request) -> Answer:
    owner = list_owner(request, "list_requests")
    info, entries = await request.services.lists.open(owner, request.params["key"])
    _count_size(request, entries)
    return as_json(_Opened(info, Raw(entries)))


@routes.post("/api/lists/{key}/revisions/{revision:[0-9]{1,9}}")
async def change(request: Request) -> Answer:
    sender = _sender(request)
    services = request.services
    row = await services.file_worker.run(row_of, await request.body(MAX_DECK_BYTES))
    key = request.params["key"]
    revision = int(request.params["revision"])
    return as_json(await services.lists.change(sender, key, revision, row))


@routes.post("/api/lists/{key}/delete")
async def delete(request: Request) -> Answer:
    await request.services.lists.delete(list_owner(request, "list_requests"), request.params["key"])
    return NO_CONTENT


@routes.get("/api/lists/{key}/terms.csv")
async def export(request: Request) -> Answer:
    return await answer_csv(request, await own_list_key(request))


def _count_size(request: Request, entries: bytes) -> None:
    for _ in range(len(entries) // BYTES_PER_LIST_REQUEST):
        request.caller.allowance.take("list_requests")


def private_link(request: Request) -> str:
    # A browser never sends what follows the #, so the secret gets into no log.
    return f"{request.caller.page_url('lists')}#owner={request.token}"


def _sender(request: Request) -> Sender:
    return Sender(list_owner(request, "file_jobs"), request.caller.address)
