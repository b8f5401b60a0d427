"""What a device can ask about its room's game, beside the view."""

from msgspec import Struct

from codewort.api.access import (
    room_of_host,
    throttled_device,
)
from codewort.api.answers import Answer, as_csv, as_json
from codewort.api.requests import Request
from codewort.api.routing import Routes
from codewort.table.messages import Drawing
from codewort.table.recap.played_terms import played_terms, results_csv
from codewort.table.rivalry import records_of
from codewort.table.terms.dealt_words import words_to_deal

routes = Routes()


class Suggestion(Struct):
    word: str


@routes.get("/api/rooms/{code}/drawings/{round:[0-9]{1,9}}")
async def drawing(request: Request) -> Answer:
    room, _ = await throttled_device(request)
    round = int(request.params["round"])
    if round in room.state.hidden_drawings:
        return as_json(Drawing(round, []))
    return as_json(request.encoder.drawing(await room.drawings.message_of(round)))


@routes.get("/api/rooms/{code}/suggestion")
async def suggestion(request: Request) -> Answer:
    room, device = await throttled_device(request)
    own_teams = {seat.team for seat in room.state.seats_at(device)}
    named = {team for team in own_teams if str(team) == request.query.get("team")}
    hiding_teams = named or own_teams or range(room.state.settings.teams)
    words = words_to_deal(room.state, room.cards, room.seen, hiding_teams)
    return as_json(Suggestion(request.services.chance.choice(words)))


@routes.get("/api/rooms/{code}/hints")
async def hints(request: Request) -> Answer:
    room, _ = await throttled_device(request)
    return as_json(await room.insights.hints(room.state))


@routes.get("/api/rooms/{code}/recap")
async def recap(request: Request) -> Answer:
    room, _ = await throttled_device(request)
    return as_json(request.encoder.recap(await room.insights.recap(room.state)))


@routes.get("/api/rooms/{code}/records")
async def records(request: Request) -> Answer:
    room, _ = await throttled_device(request)
    return as_json(records_of(room.rivalry))


@routes.get("/api/rooms/{code}/terms")
async def terms(request: Request) -> Answer:
    room, _ = await throttled_device(request)
    return as_json(played_terms(room.state))


@routes.get("/api/rooms/{code}/terms.csv")
async def terms_file(request: Request) -> Answer:
    await room_of_host(request)
    room, _ = await throttled_device(request)
    played = played_terms(room.state)
    body = results_csv(played.terms, played.lang)
    return as_csv(body)
