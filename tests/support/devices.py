"""A client of the protocol, over a real WebSocket. It needs nothing of a server but its address."""

import asyncio
import secrets
from typing import NamedTuple

import aiohttp
import msgspec

from codewort.table.messages import PROTOCOL, Ack, Drawing, Ink, Pong, Refusal
from codewort.table.views.view import View
from codewort.web.hosting_routes import Quit
from tests.released.reading import check_answer_in_translation, check_in_translation

# Only a failing test waits this long.
PATIENCE_SECONDS = 30
AUTO = object()

_MESSAGE = msgspec.json.Decoder(View | Ack | Refusal | Drawing | Ink | Pong | Quit)


class Reply(NamedTuple):
    status: int
    body: bytes

    @property
    def json(self):
        return msgspec.json.decode(self.body)


class Network:
    """Makes the devices of one server, and closes them all at the end."""

    def __init__(self, url):
        self.url = url.rstrip("/")
        # No connection is reused, so none is stale after a restart.
        self.http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))
        self.devices = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(device.disconnect() for device in self.devices))
        await self.http.close()

    async def request(self, method, path, **options):
        async with self.http.request(method, self.url + path, **options) as response:
            return Reply(response.status, await response.read())

    async def create(self, **wish):
        """A new room's host, connected. A wish names `setup`, `lang` or `screen`."""
        return await self._enter("/api/rooms", wish)

    async def join(self, code, **wish):
        return await self._enter(f"/api/rooms/{code}/devices", wish)

    async def _enter(self, path, wish):
        reply = await self.request("POST", path, json=wish)
        assert reply.status == 201, reply
        return await Device(self, reply.json["code"], reply.json["token"]).connect()


class Device:
    def __init__(self, network, code, token, protocol=PROTOCOL):
        """With `protocol` None it announces no version, as the clients of 1.0.0 and 1.1.0 do."""
        self._query = {} if protocol is None else {"protocol": protocol}
        self.network, self.code, self.token = network, code, token
        self.view = None
        self.received = []
        """Every message as its raw bytes, pongs left out."""
        self.messages = []
        """The same, decoded."""
        self.socket = None
        self.connected = False
        self._answers, self._pongs = {}, 0
        self._news = asyncio.Condition()
        network.devices.append(self)

    @property
    def id(self):
        return self.view.you.device

    @property
    def game(self):
        return self.view.game

    @property
    def seat(self):
        """The first of its own seats."""
        return self.view.you.seats[0]

    async def connect(self):
        """Returns with the view and the drawing in hand."""
        await self.disconnect()
        url = f"{self.network.url}/api/rooms/{self.code}/socket"
        self.socket = await self.network.http.ws_connect(url, params=self._query)
        self.connected, seen = True, len(self.messages)
        self._reader = asyncio.create_task(self._read(self.socket))
        await self.socket.send_json({"type": "hello", "token": self.token})
        await self.until(lambda: any(isinstance(message, Drawing) for message in self.messages[seen:]))
        return self

    async def disconnect(self):
        if self.socket:
            socket, self.socket = self.socket, None
            await socket.close()
            await self._reader

    async def until(self, condition):
        """Wait for `condition()`, checked after each message. Raises ConnectionError if the socket ends."""
        async with asyncio.timeout(PATIENCE_SECONDS), self._news:
            await self._news.wait_for(lambda: condition() or not self.connected)
        if not condition():
            raise ConnectionError(f"the socket closed after {self.received[-1:]}")

    async def sync(self):
        """Receive all that the server has sent so far."""
        before = self._pongs
        await self.socket.send_json({"type": "ping"})
        await self.until(lambda: self._pongs > before)

    def offers(self):
        """Pairs of the seat that may act, None for the device itself, and the offer."""
        you = self.view.you
        return [(s.id, offer) for s in you.seats for offer in s.offers] + [(None, o) for o in you.offers]

    def offer(self, type):
        return next((offer for _, offer in self.offers() if offer.type == type), None)

    def command(self, type, *, by=AUTO, moment=AUTO, id=None, **fields):
        """A command for the latest view. `by` is the seat that acts: unless given, whoever has the offer."""
        if by is AUTO:
            by = next((seat for seat, offer in self.offers() if offer.type == type), None)
        if moment is AUTO:
            moment = self.game.moment if self.game else None
        # Not a count, which could repeat an id that a stored room remembers.
        id = id or secrets.token_hex(6)
        return {"type": "command", "id": id, "seat": by, "moment": moment, "action": {"type": type, **fields}}

    async def submit(self, command):
        """The Ack or the Refusal of a command."""
        self._answers.pop(command["id"], None)
        await self.socket.send_json(command)
        await self.until(lambda: command["id"] in self._answers)
        return self._answers[command["id"]]

    async def send(self, type, **fields):
        return await self.submit(self.command(type, **fields))

    async def do(self, type, **fields):
        answer = await self.send(type, **fields)
        assert isinstance(answer, Ack), f"{type} was refused: {answer.reason} {answer.detail}"

    async def refused(self, type, **fields):
        """The reason for which a command is refused."""
        answer = await self.send(type, **fields)
        assert isinstance(answer, Refusal), f"{type} was accepted"
        return answer.reason

    async def request(self, method, path, **options):
        """An HTTP request with this device's token. The path goes on from the room's, such as "/view"."""
        headers = {"Authorization": f"Bearer {self.token}"}
        url = f"/api/rooms/{self.code}{path}"
        params = self._query | options.pop("params", {})
        reply = await self.network.request(method, url, headers=headers, params=params, **options)
        if method == "GET" and reply.status == 200:
            check_answer_in_translation(path, reply.body)
        return reply

    async def _read(self, socket):
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._note(frame.data.encode())
                    async with self._news:
                        self._news.notify_all()
        finally:
            self.connected = False
            async with self._news:
                self._news.notify_all()

    def _note(self, raw):
        message = _MESSAGE.decode(raw)
        check_in_translation(message, raw)
        if isinstance(message, Pong):
            self._pongs += 1
            return
        self.received.append(raw)
        self.messages.append(message)
        if isinstance(message, View):
            self.view = message
        elif isinstance(message, Ack | Refusal):
            self._answers[message.id] = message
