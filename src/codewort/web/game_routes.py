"""What a device can ask about its room's game, beside the view."""

from aiohttp import web
from msgspec import Struct

from codewort.table.messages import Drawing
from codewort.table.recap.played_terms import played_terms, results_csv
from codewort.table.terms.dealt_words import words_to_deal
from codewort.web.access import ACCESS
from codewort.web.replies import reply

routes = web.RouteTableDef()


class Suggestion(Struct):
    word: str


@routes.get("/api/rooms/{code}/drawings/{round:[0-9]{1,9}}")
async def drawing(request: web.Request) -> web.Response:
    room, _ = await request.app[ACCESS].throttled_device(request)
    round = int(request.match_info["round"])
    if round in room.state.hidden_drawings:
        return reply(Drawing(round, []))
    return reply(await room.drawings.message_of(round))


@routes.get("/api/rooms/{code}/suggestion")
async def suggestion(request: web.Request) -> web.Response:
    room, device = await request.app[ACCESS].throttled_device(request)
    own_teams = {seat.team for seat in room.state.seats_at(device)}
    named = {team for team in own_teams if str(team) == request.query.get("team")}
    keepers = named or own_teams or range(room.state.settings.teams)
    words = words_to_deal(room.state, room.cards, room.seen, keepers)
    return reply(Suggestion(request.app[ACCESS].services.chance.choice(words)))


@routes.get("/api/rooms/{code}/hints")
async def hints(request: web.Request) -> web.Response:
    room, _ = await request.app[ACCESS].throttled_device(request)
    return reply(await room.insights.hints(room.state))


@routes.get("/api/rooms/{code}/recap")
async def recap(request: web.Request) -> web.Response:
    room, _ = await request.app[ACCESS].throttled_device(request)
    return reply(await room.insights.recap(room.state))


@routes.get("/api/rooms/{code}/terms")
async def terms(request: web.Request) -> web.Response:
    room, _ = await request.app[ACCESS].throttled_device(request)
    return reply(played_terms(room.state))


@routes.get("/api/rooms/{code}/terms.csv")
async def terms_file(request: web.Request) -> web.Response:
    await request.app[ACCESS].host(request)
    room, _ = await request.app[ACCESS].throttled_device(request)
    played = played_terms(room.state)
    body = results_csv(played.terms, played.lang)
    return web.Response(body=body, content_type="text/csv", charset="utf-8")
