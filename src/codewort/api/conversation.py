"""What a device and its room say to each other over a socket: a hello, then commands, ink and pings."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol

from msgspec.json import Decoder

from codewort.api.access import room_and_device
from codewort.api.outgoing import Encoder, Recipient
from codewort.api.requests import Request
from codewort.rooms.room import Room
from codewort.table.messages import (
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
from codewort.table.refusal import Refused

log = logging.getLogger(__name__)

_MESSAGE: Decoder[ClientMessage] = Decoder(ClientMessage)
_HELLO = Decoder(Hello)
_PONG = encode(Pong())
_NO_DEVICE = -1


class Line(Protocol):
    """Carries bytes to one device. An adapter provides it."""

    def send(self, message: bytes) -> None:
        """Never waits, so that a slow reader cannot hold up a room."""

    async def send_all_of(self, work: Callable[[], None]) -> None:
        """Do the work, and deliver at once whatever it sends, on this line or any other."""

    def close_when_sent(self) -> None: ...

    def close(self) -> None: ...


class Conversation(Recipient):
    """The adapter awaits `receive` for one message after the other, and calls `end` when the line is gone."""

    def __init__(self, request: Request, line: Line) -> None:
        """`request` is the one that has opened the line. It names the room."""
        super().__init__(_NO_DEVICE, request.encoder)
        self.room: Room | None = None
        """None until the device has shown its token."""
        self.awaits_command = False
        self._request = request
        self._line = line
        self._ink_in_step = True

    async def receive(self, data: bytes) -> None:
        """Raises `Refused` if the conversation cannot go on. The adapter then calls `refuse` and closes."""
        room = self.room
        if room is None:
            await self._greet(data)
            return
        message = None
        try:
            message = decode(_MESSAGE, data)
            if isinstance(message, Ink):
                await self._line.send_all_of(partial(room.draw, self.device, message, self))
                self._ink_in_step = True
            elif isinstance(message, Command):
                await self._carry_out(room, message)
            elif isinstance(message, Ping):
                await self._line.send_all_of(partial(self.send, _PONG))
            else:
                raise Refused("not_allowed")
        except Refused as refused:
            self.refuse(refused, id_of(data))
            if isinstance(message, Ink) and self._ink_in_step:
                # The device now shows ink that nobody else has, so it is sent the true drawing, once.
                self._ink_in_step = False
                room.throttle(self.device)
                room.send_drawings(self)

    def refuse(self, refused: Refused, id: str | None = None) -> None:
        self.send_refusal(Refusal(id, refused.reason, refused.detail))

    def end(self) -> None:
        if self.room:
            self.room.disconnect(self)

    def send(self, message: bytes) -> None:
        self._line.send(message)

    def close_when_sent(self) -> None:
        self._line.close_when_sent()

    def close(self) -> None:
        self._line.close()

    async def _greet(self, data: bytes) -> None:
        hello = decode(_HELLO, data)
        self.room, self.device = await room_and_device(replace(self._request, token=hello.token))
        self.room.connect(self)

    async def _carry_out(self, room: Room, command: Command) -> None:
        self.awaits_command = True
        try:
            self.send(encode(await carry_out(room, self.device, command, self.encoder)))
        finally:
            self.awaits_command = False


async def carry_out(room: Room, device: int, command: Command, encoder: Encoder) -> Ack:
    """Turns any failure into `Refused`, since a device holds back later commands until it has an answer."""
    try:
        await room.command(device, command)
    except Refused as refused:
        if refused.reason != "not_allowed" or not encoder.has_offered(room.view(device), command):
            raise
    except Exception:
        log.exception("A command of type %s failed", type(command.action).__name__)
        raise Refused("server_error") from None
    return Ack(command.id)
