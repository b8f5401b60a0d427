"""The host's own words and the printed game. The work itself is done in another process."""

from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.json import Decoder

from codewort.decks.dealing import make_deck
from codewort.decks.deck import Deck
from codewort.decks.entries import MAX_BYTES, Column, Entry, ErrorCode, ListError
from codewort.decks.export import export_csv
from codewort.decks.reading import read_list
from codewort.kit.pdf import Paper, render_kit
from codewort.rooms.limits import MAX_PRINTED_CARDS
from codewort.rooms.messages import decode, encode
from codewort.rooms.refusal import Refused
from codewort.rooms.room import Room
from codewort.rules.cards import Lang
from codewort.web.door import DOOR
from codewort.web.replies import read_body, reply

# A list at its limits grows to about this much as JSON.
MAX_DECK_BYTES = 3 * MAX_BYTES

routes = web.RouteTableDef()


class NewDeck(Struct, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    lang: Lang
    entries: list[Entry]


class ListRefusal(Struct, tag="list_refusal"):
    code: ErrorCode
    detail: str
    line: int
    columns: tuple[Column, ...]


_NEW_DECK = Decoder(NewDeck)
_PAPERS: dict[str, Paper] = {"a4": "a4", "letter": "letter"}


@routes.post("/api/rooms/{code}/lists")
async def read(request: web.Request) -> web.Response:
    await _chore(request)
    body, workers = await read_body(request, MAX_BYTES), request.app[DOOR].services.workers
    try:
        return reply(await workers.run("chores", _read_to_json, body, request.query.get("column")))
    except ListError as error:
        return _refuse_list(error)


@routes.post("/api/rooms/{code}/decks")
async def save(request: web.Request) -> web.Response:
    await _chore(request)
    services, body = request.app[DOOR].services, await read_body(request, MAX_DECK_BYTES)
    try:
        deck = await services.workers.run("chores", _deck_from_json, body)
    except ListError as error:
        return _refuse_list(error)
    return reply(await services.shelf.save(deck), 201)


@routes.get("/api/rooms/{code}/decks/{key}.csv")
async def export(request: web.Request) -> web.Response:
    await _chore(request)
    services = request.app[DOOR].services
    body = await services.workers.run(
        "chores", export_csv, await services.shelf.deck(request.match_info["key"])
    )
    return web.Response(body=body, content_type="text/csv", charset="utf-8")


@routes.get("/api/rooms/{code}/kit.pdf")
async def kit(request: web.Request) -> web.Response:
    state, services = (await _chore(request)).state, request.app[DOOR].services
    if (paper := _PAPERS.get(request.query.get("paper", "a4"))) is None:
        raise Refused("malformed", "paper is a4 or letter")
    decks = [await services.shelf.deck(key) for key in state.decks]
    title, cards = " + ".join(deck.title for deck in decks), tuple(c for deck in decks for c in deck.cards)
    if len(cards) > MAX_PRINTED_CARDS:
        raise Refused("too_many_cards", str(MAX_PRINTED_CARDS))
    pdf = await services.workers.run("chores", render_kit, Deck(title, state.settings.lang, cards), paper)
    return web.Response(body=pdf, content_type="application/pdf")


async def _chore(request: web.Request) -> Room:
    door = request.app[DOOR]
    room = await door.host(request)
    door.count(request, "chores")
    return room


def _read_to_json(data: bytes, column: str | None) -> bytes:
    """Bytes cross to the server's process in no time; 20,000 objects would hold up its rooms."""
    return encode(read_list(data, column))


def _deck_from_json(data: bytes) -> Deck:
    wish = decode(_NEW_DECK, data)
    return make_deck(wish.title, wish.lang, wish.entries)


def _refuse_list(error: ListError) -> web.Response:
    return reply(ListRefusal(error.code, error.detail, error.line, error.columns), 422)
