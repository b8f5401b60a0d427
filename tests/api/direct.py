"""The smallest adapter for `codewort.api`: devices that call it directly, with no web server between."""

from urllib.parse import parse_qsl, urlsplit

from codewort.api.conversation import Conversation
from codewort.api.requests import Request
from codewort.api.routes import ROUTES
from codewort.api.routing import find_route
from codewort.table.messages import encode
from tests.support.devices import Device, Reply


class InlineWorker:
    async def run(self, function, *args, **kwargs):
        return function(*args, **kwargs)

    def close(self):
        pass


class InlineDictionary:
    async def ask(self, lang, function, *args, **kwargs):
        return function(*args, **kwargs)

    def prepare(self, lang):
        pass

    async def close(self):
        pass


class Tally:
    """An allowance that refuses nothing, and notes what it was asked to count."""

    def __init__(self):
        self.counted = []

    def require(self, what):
        pass

    def take(self, what):
        self.counted.append(what)

    def take_once(self, what, subject):
        self.counted.append(what)


class NoCopies:
    async def read(self):
        return []

    async def write(self, secret, with_lists):
        pass


class DirectCaller:
    address = "here"
    reach = "computer"
    secret_copies = NoCopies()

    def __init__(self, allowance, body=b""):
        self.allowance = allowance
        self._body = body

    def page_url(self, path):
        return f"https://pocket.test/{path}"

    def note_device(self, room, device):
        pass

    async def read_body(self, limit):
        return self._body


class DirectNetwork:
    """Takes the place of `Network`, so that the same helpers can seat a table and play."""

    def __init__(self, registry):
        self.registry = registry
        self.tally = Tally()
        self.devices = []

    async def request(self, method, path, *, headers=None, params=None, json=None, data=b""):
        url = urlsplit(path)
        route, in_path = find_route(ROUTES, method, url.path)
        caller = DirectCaller(self.tally, data if json is None else encode(json))
        token = (headers or {}).get("Authorization", "").removeprefix("Bearer ")
        query = dict(parse_qsl(url.query)) | {name: str(value) for name, value in (params or {}).items()}
        answer = await route.answer(Request(self.registry, caller, in_path, query, token))
        return Reply(answer.status, answer.body)

    async def create(self, **wish):
        return await self._enter("/api/rooms", wish)

    async def join(self, code, **wish):
        return await self._enter(f"/api/rooms/{code}/devices", wish)

    async def _enter(self, path, wish):
        ticket = (await self.request("POST", path, json=wish)).json
        return await DirectDevice(self, ticket["code"], ticket["token"]).connect()


class DirectDevice(Device):
    async def connect(self):
        network = self.network
        request = Request(network.registry, DirectCaller(network.tally), {"code": self.code}, {}, "")
        self.socket = DirectLine(request, deliver=self._note)
        await self.socket.send_json({"type": "hello", "token": self.token})
        self.connected = True
        return self

    async def disconnect(self):
        self.socket.close()
        self.connected = False


class DirectLine:
    def __init__(self, request, deliver):
        self.send = deliver
        self._conversation = Conversation(request, self)

    async def send_json(self, message):
        """From the device to its room."""
        await self._conversation.receive(encode(message))

    async def send_all_of(self, work):
        work()

    def close_when_sent(self):
        self.close()

    def close(self):
        self._conversation.end()
