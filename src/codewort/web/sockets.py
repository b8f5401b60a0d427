"""A device's WebSocket.

aiohttp makes the handshake, and then the transport is taken from it. Left there, each connection would keep
its request, two parsers and two tasks, which is most of a server's memory, and each stroke would wake a task.
"""

import asyncio
import struct
from collections.abc import Awaitable
from contextlib import suppress

from aiohttp import WSCloseCode, web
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
LINGER_SECONDS = 1.0

routes = web.RouteTableDef()

_MESSAGE: Decoder[ClientMessage] = Decoder(ClientMessage)
_HELLO = Decoder(Hello)
_PONG_MESSAGE = encode(Pong())

# A frame's first byte (RFC 6455, 5.2). With no extension agreed, no other value is valid.
_FINAL = 0x80
_CONTINUATION, _TEXT, _BINARY = 0x0, 0x1, 0x2
_CLOSE, _PING, _PONG = _FINAL | 0x8, _FINAL | 0x9, _FINAL | 0xA
_MASKED = 0x80
_LONGEST_SHORT = 125


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> web.Response:
    # Compression has broken Safari.
    await web.WebSocketResponse(compress=False).prepare(request)
    if (transport := request.transport) is not None:
        # To aiohttp the client has now left, so it forgets the connection and sends the answer nowhere.
        request.protocol.transport = None
        request.protocol.connection_lost(None)
        transport.set_protocol(Socket(transport, request))
    return web.Response(status=101)


class _Violation(Exception):
    def __init__(self, code: WSCloseCode) -> None:
        self.code = code


def _frame(head: int, body: bytes) -> bytes:
    size = len(body)
    if size <= _LONGEST_SHORT:
        return b"%c%c%b" % (head, size, body)
    if size < 65536:
        return struct.pack("!BBH", head, 126, size) + body
    return struct.pack("!BBQ", head, 127, size) + body


def _take_frame(unread: bytearray) -> tuple[int, bytes] | None:
    """Remove the first frame and return its first byte and its body, or None while it is incomplete."""
    if len(unread) < 2:
        return None
    head, size, start = unread[0], unread[1] - _MASKED, 6
    if size < 0:
        raise _Violation(WSCloseCode.PROTOCOL_ERROR)
    if size > _LONGEST_SHORT:
        start += 2 if size == 126 else 8
        if len(unread) < start:
            return None
        size = int.from_bytes(unread[2 : start - 4])
        if size > MAX_MESSAGE_BYTES:
            raise _Violation(WSCloseCode.MESSAGE_TOO_BIG)
    if len(unread) < (end := start + size):
        return None
    mask = (unread[start - 4 : start] * (size // 4 + 1))[:size]
    body = (int.from_bytes(unread[start:end]) ^ int.from_bytes(mask)).to_bytes(size)
    del unread[:end]
    return head, body


class Socket(asyncio.Protocol):
    """Handles a device's messages in order: ink at once, and the greeting and commands in a task, behind
    which the rest waits. Sending never waits, so a slow reader cannot hold up a room."""

    __slots__ = (
        "_allowance",
        "_busy",
        "_ended",
        "_fragments",
        "_in_step",
        "_pulse",
        "_request",
        "_room",
        "_services",
        "_transport",
        "_unread",
        "device",
        "silent_beats",
    )

    def __init__(self, transport: asyncio.Transport, request: web.Request) -> None:
        self.device, self.silent_beats = -1, 0
        self._transport, self._services = transport, request.app[DOOR].services
        self._request: web.Request | None = request
        self._room: Room | None = None
        self._allowance = Bucket(self._services.limits.socket_messages, self._services.clock.now())
        self._unread = bytearray()
        self._fragments: tuple[int, bytes] | None = None
        self._busy, self._ended, self._in_step = False, False, True
        self._pulse = request.app[PULSE]
        self._pulse.watched.add(self)

    def send(self, message: bytes) -> None:
        self._write(_FINAL | _TEXT, message)

    def beat(self) -> None:
        self.silent_beats += 1
        if self.silent_beats >= DROP_AFTER_BEATS:
            self.close()
        elif self.silent_beats >= PING_AFTER_BEATS and self._room:
            self._write(_PING, b"")

    def close(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._ended:
            return
        self._unread += data
        if self._busy:
            self._transport.pause_reading()
        else:
            self._read()

    def connection_lost(self, exc: Exception | None) -> None:
        self._pulse.watched.discard(self)
        self._leave()

    def _write(self, head: int, body: bytes) -> None:
        transport = self._transport
        if self._ended or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            transport.abort()
        else:
            transport.write(_frame(head, body))

    def _read(self) -> None:
        try:
            while self._unread and not self._busy and (frame := _take_frame(self._unread)):
                if not self._allowance.take(self._services.clock.now()):
                    raise Refused("too_fast")
                self._on_frame(*frame)
        except Refused as refused:
            self._turn_away(refused)
        except _Violation as violation:
            self._end(violation.code)

    def _on_frame(self, head: int, body: bytes) -> None:
        kind = head & ~_FINAL
        if self._fragments and kind == _CONTINUATION:
            kind, body = self._fragments[0], self._fragments[1] + body
            if len(body) > MAX_MESSAGE_BYTES:
                raise _Violation(WSCloseCode.MESSAGE_TOO_BIG)
        elif self._fragments or kind not in (_TEXT, _BINARY):
            self._on_control_frame(head, body)
            return
        if not head & _FINAL:
            self._fragments = kind, body
            return
        self._fragments, self.silent_beats = None, 0
        try:
            data = body.decode() if kind == _TEXT else body
        except UnicodeDecodeError:
            raise _Violation(WSCloseCode.INVALID_TEXT) from None
        if self._room:
            self._on_message(self._room, data)
        else:
            self._hold_for(self._greet(data))

    def _on_control_frame(self, head: int, body: bytes) -> None:
        if head not in (_CLOSE, _PING, _PONG) or len(body) > _LONGEST_SHORT:
            raise _Violation(WSCloseCode.PROTOCOL_ERROR)
        self.silent_beats = 0
        # Pings must not keep a connection open that has never shown a token.
        if head == _CLOSE or not self._room:
            self._end(WSCloseCode.OK)
        elif head == _PING:
            self._write(_PONG, body)

    def _on_message(self, room: Room, data: bytes | str) -> None:
        message = None
        try:
            message = decode(_MESSAGE, data)
            if isinstance(message, Ink):
                room.draw(self.device, message, self)
                self._in_step = True
            elif isinstance(message, Command):
                self._hold_for(self._command(room, message))
            elif isinstance(message, Ping):
                self.send(_PONG_MESSAGE)
            else:
                raise Refused("not_allowed")
        except Refused as refused:
            self._refuse(id_of(data), refused)
            if isinstance(message, Ink) and self._in_step:
                # The pen shows ink that nobody else has. It is told once what really stands.
                self._in_step = False
                room.throttle(self.device)
                self.send(room.canvas.message())

    async def _greet(self, data: bytes | str) -> None:
        request, self._request = self._request, None
        assert request is not None
        try:
            room, self.device = await request.app[DOOR].device(request, decode(_HELLO, data).token)
        except Refused as refused:
            self._turn_away(refused)
            return
        if not self._ended:
            self._room = room
            room.connect(self)

    async def _command(self, room: Room, command: Command) -> None:
        try:
            await room.command(self.device, command)
        except Refused as refused:
            self._refuse(command.id, refused)
        else:
            self.send(encode(Ack(command.id)))

    def _hold_for(self, work: Awaitable[None]) -> None:
        async def read_on_afterwards() -> None:
            try:
                await work
                self._busy = False
                self._transport.resume_reading()
                self._read()
            except BaseException:
                self.close()
                raise

        self._busy = True
        self._services.tasks.start(read_on_afterwards())

    def _refuse(self, id: str | None, refused: Refused) -> None:
        self.send(encode(Refusal(id, refused.reason, refused.detail)))

    def _turn_away(self, refused: Refused) -> None:
        self._refuse(None, refused)
        self._end(WSCloseCode.OK)

    def _end(self, code: WSCloseCode) -> None:
        self._write(_CLOSE, code.to_bytes(2))
        self._leave()
        # Closing with input unread would reset the connection, and the device might never see the reason.
        with suppress(OSError):
            self._transport.write_eof()
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self._close_if_open)

    def _close_if_open(self) -> None:
        if self in self._pulse.watched:
            self.close()

    def _leave(self) -> None:
        room, self._room, self._ended = self._room, None, True
        self._unread.clear()
        if room:
            room.disconnect(self)
