"""Devices of a pocket engine, with which the helpers for a server's tests can seat a table and play."""

import asyncio
import json
from itertools import count
from urllib.parse import urlencode

from codewort.table.messages import PROTOCOL, Drawing, encode
from tests.support.devices import Device, Network, Reply


class PocketNetwork(Network):
    """A subclass reaches the engine. It provides `answer`, `open`, `say` and `close`."""

    def __init__(self):
        self.devices = []
        self.lines = {}
        self._numbers = count(1)

    async def request(self, method, path, *, headers=None, params=None, json=None, data=b""):
        token = (headers or {}).get("Authorization", "").removeprefix("Bearer ")
        path = path.removeprefix("/") + (f"?{urlencode(params)}" if params else "")
        return Reply(*await self.answer(method, path, token, data if json is None else encode(json)))

    async def new_line(self, code):
        line = Line(self, next(self._numbers))
        self.lines[line.number] = line
        await self.open(line.number, f"api/rooms/{code}/socket?protocol={PROTOCOL}")
        return line

    def deliver(self, line, message):
        self.lines[line].heard.put_nowait(message)

    def hang_up(self, line):
        self.lines[line].heard.put_nowait(None)

    async def _enter(self, path, wish):
        reply = await self.request("POST", path, json=wish)
        assert reply.status == 201, reply
        return await PocketDevice(self, reply.json["code"], reply.json["token"]).connect()


class Line:
    def __init__(self, network, number):
        self.network = network
        self.number = number
        self.heard = asyncio.Queue()

    async def send_json(self, message):
        await self.network.say(self.number, json.dumps(message))

    async def close(self):
        await self.network.close(self.number)
        self.heard.put_nowait(None)


class PocketDevice(Device):
    async def connect(self):
        await self.disconnect()
        self.socket = await self.network.new_line(self.code)
        self.connected = True
        seen = len(self.messages)
        self._reader = asyncio.create_task(self._read(self.socket))
        await self.socket.send_json({"type": "hello", "token": self.token})
        await self.until(lambda: any(isinstance(message, Drawing) for message in self.messages[seen:]))
        return self

    async def _read(self, line):
        while self.connected:
            if (message := await line.heard.get()) is None:
                self.connected = False
            else:
                self._note(message)
            async with self._news:
                self._news.notify_all()
