"""A device's WebSocket."""

import asyncio
from functools import partial

from aiohttp import WSMsgType, web
from msgspec.json import Decoder

from codewort.api.outgoing import Recipient, encoder_for
from codewort.rooms.rates import Bucket
from codewort.rooms.room import Room
from codewort.table.messages import (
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
from codewort.table.refusal import Refused
from codewort.web.access import ACCESS
from codewort.web.commands import carry_out
from codewort.web.heartbeat import HEARTBEAT
from codewort.web.limits import MAX_MESSAGE_BYTES
from codewort.web.outbox import NEVER_WAIT, OUTBOX, WebSocket

PING_AFTER_BEATS = 2
DROP_AFTER_BEATS = 4
GOODBYE_SECONDS = 1.0

routes = web.RouteTableDef()

_MESSAGE: Decoder[ClientMessage] = Decoder(ClientMessage)
_HELLO = Decoder(Hello)
_PONG_MESSAGE = encode(Pong())


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> WebSocket:
    websocket: WebSocket = web.WebSocketResponse(
        timeout=GOODBYE_SECONDS,
        # Pings count against the socket's allowance, and pongs show that it is alive.
        autoping=False,
        # Compression has broken Safari.
        compress=False,
        max_msg_size=MAX_MESSAGE_BYTES + 1,
        writer_limit=NEVER_WAIT,
        decode_text=False,
    )
    await websocket.prepare(request)
    if request.transport is not None:
        await Socket(request, websocket, request.transport).serve()
    return websocket


class Socket(Recipient):
    """Handles a device's messages one after the other. Sending never waits, so a slow reader cannot hold up
    a room."""

    def __init__(self, request: web.Request, websocket: WebSocket, transport: asyncio.Transport) -> None:
        services = request.app[ACCESS].services
        super().__init__(-1, encoder_for(None))
        self._request = request
        self._websocket = websocket
        self._transport = transport
        self._outbox = request.app[OUTBOX]
        self._clock = services.clock
        self._tasks = services.tasks
        self._allowance = Bucket(services.limits.socket_messages, services.clock.now())
        self._room: Room | None = None
        self._silent_beats = 0
        self._ink_in_step = True
        self._awaits_command = False

    def send(self, message: bytes) -> None:
        self._send_frame(WSMsgType.TEXT, message)

    def beat(self) -> None:
        if self._room and self._awaits_command:
            # No ping or pong is read while a command waits for the dictionary. A view is a sign of life too.
            self.send_view(self._room.view(self.device))
            return
        self._silent_beats += 1
        if self._silent_beats >= DROP_AFTER_BEATS:
            self.close()
        elif self._silent_beats >= PING_AFTER_BEATS and self._room:
            self._send_frame(WSMsgType.PING, b"")

    def close(self) -> None:
        self._transport.abort()

    def close_when_sent(self) -> None:
        self._tasks.start(self._say_goodbye())

    async def serve(self) -> None:
        """Returns when the connection has ended."""
        watched = self._request.app[HEARTBEAT].watched
        watched.add(self)
        try:
            await self._read()
        except Refused as refused:
            self._refuse(None, refused)
        finally:
            watched.discard(self)
            if self._room:
                self._room.disconnect(self)
        await self._say_goodbye()

    async def _say_goodbye(self) -> None:
        await self._outbox.flush()
        await self._websocket.close(drain=False)
        # A peer that has stopped reading would keep a gently closed connection for ever.
        self.close()

    async def _read(self) -> None:
        async for frame in self._websocket:
            if not self._allowance.take(self._clock.now()):
                raise Refused("too_fast")
            # Pings must not keep a connection open that has never shown a token.
            if self._room:
                self._silent_beats = 0
            if frame.type is WSMsgType.PING:
                self._send_frame(WSMsgType.PONG, frame.data)
            elif frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                continue
            elif self._room:
                await self._handle(self._room, frame.data)
            else:
                await self._greet(frame.data)

    async def _greet(self, data: bytes) -> None:
        token = decode(_HELLO, data).token
        self._room, self.device = await self._request.app[ACCESS].device(self._request, token)
        self._room.connect(self)

    async def _handle(self, room: Room, data: bytes) -> None:
        message = None
        try:
            message = decode(_MESSAGE, data)
            if isinstance(message, Ink):
                await self._outbox.send_all_of(partial(room.draw, self.device, message, self))
                self._ink_in_step = True
            elif isinstance(message, Command):
                await self._carry_out(room, message)
            elif isinstance(message, Ping):
                await self._outbox.send_all_of(partial(self.send, _PONG_MESSAGE))
            else:
                raise Refused("not_allowed")
        except Refused as refused:
            self._refuse(id_of(data), refused)
            if isinstance(message, Ink) and self._ink_in_step:
                # The pen shows ink that nobody else has. It is told once what really stands.
                self._ink_in_step = False
                room.throttle(self.device)
                self.send_drawing(room.drawings.canvas.message())

    async def _carry_out(self, room: Room, command: Command) -> None:
        self._awaits_command = True
        try:
            self.send(encode(await carry_out(room, self.device, command)))
        finally:
            self._awaits_command = False

    def _refuse(self, id: str | None, refused: Refused) -> None:
        self.send_refusal(Refusal(id, refused.reason, refused.detail))

    def _send_frame(self, kind: WSMsgType, data: bytes) -> None:
        self._outbox.put(self._websocket, self._transport, kind, data)
