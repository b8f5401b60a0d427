"""The messages between a device and its room, but for the view. docs/protocol.md describes them."""

import json
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from codewort.rules.moves import Move
from codewort.table.actions import RoomAction
from codewort.table.refusal import Reason, Refused

PROTOCOL = 2
"""The version that this server speaks. Clients of version 1 announce none: see `api.older_clients`."""
CANVAS_SIZE = 1000

T = TypeVar("T")
Coordinate = Annotated[int, Meta(ge=0, le=CANVAS_SIZE)]
CommandId = Annotated[str, Meta(min_length=1, max_length=40)]


class Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Hello(Message, frozen=True):
    token: str


class Ping(Message, frozen=True):
    pass


class Pong(Message, frozen=True):
    pass


class Command(Message, frozen=True):
    id: CommandId
    action: Move | RoomAction
    seat: int | None = None
    """The seat that acts. With none, the device itself does: as a guest or as the host."""
    moment: int | None = None
    era: int | None = None
    """The game or lobby in which it was made. With none, it counts in any."""


class Ack(Message, frozen=True):
    id: str


class Refusal(Message, frozen=True):
    id: str | None
    reason: Reason
    detail: str


class Ink(Message, frozen=True, omit_defaults=True, gc=False):
    round: int
    seat: int
    n: Annotated[int, Meta(ge=0)]
    """Counts this seat's ink in this round from 0. A stroke's id is the `n` of its start."""
    op: Literal["more", "start", "undo", "clear"] = "more"
    color: Annotated[int, Meta(ge=0, le=7)] = 0
    width: Annotated[int, Meta(ge=1, le=100)] = 10
    points: Annotated[tuple[Coordinate, ...], Meta(max_length=1000)] = ()
    """x, y, x, y, …"""
    rgb: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$", max_length=7)] | None = None
    """Any colour, instead of one of the eight that `color` can name."""
    fill: tuple[Annotated[tuple[Coordinate, ...], Meta(min_length=6)], ...] = ()
    """Polygons to paint instead of a stroke."""
    clearing: Annotated[int, Meta(ge=0)] | None = None
    """With `undo`: take back this clearing, whoever made it. All clearings are counted, from 0."""


class Drawing(Message, frozen=True):
    round: int | None
    ink: list[Ink]


ClientMessage = Ink | Command | Ping | Hello

encode = msgspec.json.Encoder().encode


def decode(decoder: msgspec.json.Decoder[T], data: bytes) -> T:
    try:
        return decoder.decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise Refused("malformed", str(error)[:200]) from None


class _Addressed(Struct):
    id: CommandId


def id_of(data: bytes) -> str | None:
    """The id of a command that could not be decoded, so that its sender can match the refusal."""
    try:
        # Unlike msgspec, `json` reads on past half an emoji.
        id = msgspec.convert(json.loads(data.decode(errors="replace")), _Addressed).id
        # The id itself may be the half, and could not be sent back.
        id.encode()
    except (ValueError, RecursionError, msgspec.ValidationError):
        return None
    return id
