"""What a room's host can do with decks. One that is saved here has no owner, so nobody can change it."""

from aiohttp import web

from codewort.decks.builtin import builtin_names
from codewort.decks.deck import Deck
from codewort.rooms.room import Room
from codewort.table.terms.card_set import cards_to_print
from codewort.web import deck_files
from codewort.web.access import ACCESS
from codewort.web.bodies import read_body
from codewort.web.limits import MAX_DECK_BYTES
from codewort.web.list_jobs import deck_of
from codewort.web.replies import reply

routes = web.RouteTableDef()


@routes.post("/api/rooms/{code}/lists")
async def read(request: web.Request) -> web.Response:
    await _start_file_job(request)
    return await deck_files.reply_reading(request)


@routes.post("/api/rooms/{code}/decks")
async def save(request: web.Request) -> web.Response:
    await _start_file_job(request)
    services = request.app[ACCESS].services
    deck = await services.file_worker.run(deck_of, await read_body(request, MAX_DECK_BYTES))
    address = request.app[ACCESS].site.client_address(request)
    return reply(await services.library.save(deck, address), 201)


@routes.get("/api/rooms/{code}/decks/{key}.csv")
async def export(request: web.Request) -> web.Response:
    await _start_file_job(request)
    return await deck_files.reply_csv(request, request.match_info["key"])


@routes.get("/api/rooms/{code}/kit.pdf")
async def kit(request: web.Request) -> web.Response:
    return await deck_files.reply_kit(request, await _deck_to_print(request))


@routes.get("/api/rooms/{code}/unprintable")
async def kit_warning(request: web.Request) -> web.Response:
    return await deck_files.reply_unprintable(request, await _deck_to_print(request))


async def _deck_to_print(request: web.Request) -> Deck:
    room = await _start_file_job(request)
    state, held = room.state, room.cards
    library = request.app[ACCESS].services.library
    decks = {key: await library.deck(key, held) for key in state.decks}
    # Counted first, so that no time goes into dealing what will not be printed.
    deck_files.require_printable(decks.values())
    own = [deck for key, deck in decks.items() if key not in builtin_names()]
    builtin = [deck for key, deck in decks.items() if key in builtin_names()]
    title = " + ".join(deck.title for deck in decks.values())
    return Deck(title, state.settings.lang, cards_to_print(own, builtin, state.settings.mime))


async def _start_file_job(request: web.Request) -> Room:
    access = request.app[ACCESS]
    room = await access.host(request)
    access.count(request, "file_jobs")
    return room
