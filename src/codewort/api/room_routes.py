"""Making and joining rooms, and playing by plain HTTP what a socket otherwise carries."""

from msgspec import Struct
from msgspec.json import Decoder

from codewort.api.access import (
    room_and_device,
    room_by_code,
    throttled_device,
)
from codewort.api.answers import NO_CONTENT, Answer, as_json, refuse
from codewort.api.conversation import carry_out
from codewort.api.presets import PresetInfo, presets
from codewort.api.requests import Reach, Request
from codewort.api.routing import Routes
from codewort.rooms.room import Room
from codewort.rooms.tokens import OwnerSecret, hash_token
from codewort.rules.cards import Lang
from codewort.storage.library import DeckInfo
from codewort.table.messages import Command, Ink, decode, id_of
from codewort.table.refusal import Refused
from codewort.table.settings import Setup

routes = Routes()


class NewDevice(Struct, forbid_unknown_fields=True):
    screen: bool = False


class NewRoom(NewDevice):
    setup: Setup = "living_room"
    lang: Lang = "de"
    owner: OwnerSecret | None = None


class Ticket(Struct):
    code: str
    token: str


class RoomInfo(Struct):
    code: str
    join_url: str
    reach: Reach
    decks: list[DeckInfo]
    presets: list[PresetInfo]


_NEW_ROOM = Decoder(NewRoom)
_NEW_DEVICE = Decoder(NewDevice)
_COMMAND = Decoder(Command)
_INK = Decoder(list[Ink])


@routes.post("/api/rooms")
async def create_room(request: Request) -> Answer:
    wanted = decode(_NEW_ROOM, await request.body() or b"{}")
    request.caller.allowance.take("new_rooms")
    owner = hash_token(wanted.owner) if wanted.owner else None
    code, token = await request.registry.create(wanted.setup, wanted.lang, wanted.screen, owner)
    return as_json(Ticket(code, token), 201)


@routes.get("/api/rooms/{code}")
async def describe_room(request: Request) -> Answer:
    room = await _room_by_token_or_code(request)
    lang = room.state.settings.lang
    decks = request.services.library.public()
    info = RoomInfo(
        code=room.state.code,
        join_url=request.caller.page_url(f"r/{room.state.code}"),
        reach=request.caller.reach,
        decks=[deck for deck in decks if deck.lang == lang or request.encoder.knows(deck.lang)],
        presets=presets(),
    )
    return as_json(info)


@routes.post("/api/rooms/{code}/devices")
async def add_device(request: Request) -> Answer:
    wanted = decode(_NEW_DEVICE, await request.body() or b"{}")
    room = await room_by_code(request)
    request.caller.allowance.take("new_devices")
    return as_json(Ticket(room.state.code, await room.enrol(wanted.screen)), 201)


@routes.get("/api/rooms/{code}/view")
async def view(request: Request) -> Answer:
    room, device = await room_and_device(request)
    return as_json(request.encoder.view(room.view(device)))


@routes.post("/api/rooms/{code}/commands")
async def command(request: Request) -> Answer:
    body = await request.body()
    room, device = await room_and_device(request)
    try:
        return as_json(await carry_out(room, device, decode(_COMMAND, body), request.encoder))
    except Refused as refused:
        return refuse(refused, request.encoder, id_of(body))


@routes.post("/api/rooms/{code}/ink")
async def ink(request: Request) -> Answer:
    body = await request.body()
    room, device = await throttled_device(request)
    for piece in decode(_INK, body):
        room.draw(device, piece, source=None)
    return NO_CONTENT


async def _room_by_token_or_code(request: Request) -> Room:
    if not request.token:
        return await room_by_code(request)
    room, _ = await room_and_device(request)
    return room
