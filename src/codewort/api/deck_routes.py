"""What a room's host can do with decks. A deck saved here has no owner, so nobody can change it."""

from codewort.api.access import room_for_file_job
from codewort.api.answers import Answer, as_json
from codewort.api.limits import MAX_DECK_BYTES
from codewort.api.list_jobs import answer_csv, answer_reading, deck_of
from codewort.api.requests import Request
from codewort.api.routing import Routes

routes = Routes()


@routes.post("/api/rooms/{code}/lists")
async def read(request: Request) -> Answer:
    await room_for_file_job(request)
    return await answer_reading(request)


@routes.post("/api/rooms/{code}/decks")
async def save(request: Request) -> Answer:
    await room_for_file_job(request)
    services = request.services
    deck = await services.file_worker.run(deck_of, await request.body(MAX_DECK_BYTES))
    address = request.caller.address
    return as_json(await services.library.save(deck, address), 201)


@routes.get("/api/rooms/{code}/decks/{key}.csv")
async def export(request: Request) -> Answer:
    await room_for_file_job(request)
    return await answer_csv(request, request.params["key"])
