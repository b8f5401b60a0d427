"""A device's WebSocket."""

import asyncio
import struct

from aiohttp import WSMsgType, web
from msgspec.json import Decoder

from codewort.rooms.limits import MAX_BACKLOG_BYTES, MAX_MESSAGE_BYTES, Bucket
from codewort.rooms.messages import (
    Ack,
    ClientMessage,
    Command,
    Hello,
    Ink,
    Ping,
    Pong,
    Refusal,
    decode,
    encode,
    id_of,
)
from codewort.rooms.refusal import Refused
from codewort.rooms.room import Room
from codewort.web.door import DOOR
from codewort.web.pulse import PULSE

PING_AFTER_BEATS = 2
DROP_AFTER_BEATS = 4

routes = web.RouteTableDef()

_MESSAGE: Decoder[ClientMessage] = Decoder(ClientMessage)
_HELLO = Decoder(Hello)
_PING_FRAME = b"\x89\x00"


class Socket:
    """Frames go straight to the transport. aiohttp's sends are coroutines that wait for a slow reader,
    and a room must neither wait nor let two relays interleave."""

    __slots__ = ("_transport", "device", "silent_beats")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self.device = -1
        self.silent_beats = 0

    def send(self, message: bytes) -> None:
        transport, size = self._transport, len(message)
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            transport.abort()
        elif size < 126:
            transport.write(b"\x81%c%b" % (size, message))
        elif size < 65536:
            transport.write(struct.pack("!BBH", 0x81, 126, size) + message)
        else:
            transport.write(struct.pack("!BBQ", 0x81, 127, size) + message)

    def beat(self) -> None:
        self.silent_beats += 1
        if self.silent_beats >= DROP_AFTER_BEATS:
            self.close()
        elif self.silent_beats >= PING_AFTER_BEATS and self.device >= 0 and not self._transport.is_closing():
            self._transport.write(_PING_FRAME)

    def close(self) -> None:
        self._transport.abort()


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.WebSocketResponse:
    # Compression has broken Safari.
    ws = web.WebSocketResponse(compress=False, autoping=False, max_msg_size=MAX_MESSAGE_BYTES, timeout=1)
    await ws.prepare(request)
    if request.transport is None:
        return ws
    connection, watched = Socket(request.transport), request.app[PULSE].watched
    watched.add(connection)
    try:
        greeting = await ws.receive()
        if greeting.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            return ws
        room, connection.device = await request.app[DOOR].device(request, decode(_HELLO, greeting.data).token)
        room.connect(connection)
        try:
            await _converse(request, ws, room, connection)
        finally:
            room.disconnect(connection)
    except Refused as refused:
        connection.send(encode(Refusal(None, refused.reason, refused.detail)))
    finally:
        watched.discard(connection)
    return ws


async def _converse(request: web.Request, ws: web.WebSocketResponse, room: Room, connection: Socket) -> None:
    services = request.app[DOOR].services
    now = services.clock.now
    allowance = Bucket(services.limits.socket_messages, now())
    in_step = True
    async for frame in ws:
        connection.silent_beats = 0
        if not allowance.take(now()):
            raise Refused("too_fast")
        if frame.type is WSMsgType.PING:
            await ws.pong(frame.data)
        if frame.type is not WSMsgType.TEXT and frame.type is not WSMsgType.BINARY:
            continue
        message = None
        try:
            message = decode(_MESSAGE, frame.data)
            if isinstance(message, Ink):
                room.draw(connection.device, message, connection)
                in_step = True
            elif isinstance(message, Command):
                await room.command(connection.device, message)
                connection.send(encode(Ack(message.id)))
            elif isinstance(message, Ping):
                connection.send(encode(Pong()))
            else:
                raise Refused("not_allowed")
        except Refused as refused:
            connection.send(encode(Refusal(id_of(frame.data), refused.reason, refused.detail)))
            if isinstance(message, Ink) and in_step:
                # The pen shows ink that nobody else has. It is told once what really stands.
                in_step = False
                room.throttle(connection.device)
                connection.send(room.canvas.message())
