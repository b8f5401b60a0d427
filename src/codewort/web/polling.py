"""Long polling, for networks and browsers on which a WebSocket fails or hangs."""

import asyncio
import secrets

import msgspec
from aiohttp import web

from codewort.api.access import room_and_device
from codewort.api.outgoing import Encoder, Recipient
from codewort.rooms.room import Room
from codewort.web.access import api_request, reply
from codewort.web.heartbeat import HEARTBEAT, Heartbeat
from codewort.web.outbox import MAX_BACKLOG_BYTES

HOLD_TICKS = 2
DROP_AFTER_TICKS = 3

routes = web.RouteTableDef()


class Session(Recipient):
    """Collects a device's messages between its polls.

    Nothing is sent twice. A device that has lost an answer starts a new session, which opens with the whole
    view and drawing."""

    def __init__(
        self, room: Room, device: int, encoder: Encoder, sessions: dict[str, "Session"], heartbeat: Heartbeat
    ) -> None:
        super().__init__(device, encoder)
        self.id = secrets.token_urlsafe(9)
        self.room = room
        self._sessions = sessions
        self._heartbeat = heartbeat
        self._messages: list[msgspec.Raw] = []
        self._backlog = 0
        self._ticks = 0
        self._polls = 0
        self._ready = asyncio.Event()
        sessions[self.id] = self
        heartbeat.watched.add(self)
        room.connect(self)

    async def collect(self) -> list[msgspec.Raw]:
        self._ticks = 0
        self._polls += 1
        poll = self._polls
        await self._ready.wait()
        # A browser or proxy repeats a poll whose connection broke. Nobody listens to the first any more.
        if poll != self._polls:
            return []
        self._ready.clear()
        messages = self._messages
        self._messages = []
        self._backlog = 0
        self._ticks = 0
        return messages

    def send(self, message: bytes) -> None:
        if self._backlog > MAX_BACKLOG_BYTES:
            asyncio.get_running_loop().call_soon(self.close)
            return
        self._messages.append(msgspec.Raw(message))
        self._backlog += len(message)
        self._ready.set()

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks >= DROP_AFTER_TICKS:
            self.close()
        elif self._ticks >= HOLD_TICKS:
            self._ready.set()

    def close_when_sent(self) -> None:
        self.close()

    def close(self) -> None:
        if self._sessions.pop(self.id, None):
            self._heartbeat.watched.discard(self)
            self._ready.set()
            self.room.disconnect(self)


SESSIONS = web.AppKey("sessions", dict[str, Session])


@routes.get("/api/rooms/{code}/poll", allow_head=False)
async def poll(request: web.Request) -> web.Response:
    asked = api_request(request)
    room, device = await room_and_device(asked)
    sessions = request.app[SESSIONS]
    session = sessions.get(request.query.get("session", ""))
    if session is None or session.room is not room or session.device != device:
        room.throttle(device)
        session = Session(room, device, asked.encoder, sessions, request.app[HEARTBEAT])
    return reply({"session": session.id, "messages": await session.collect()})
