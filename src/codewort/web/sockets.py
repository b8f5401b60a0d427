"""A device's WebSocket. What is said over it is the business of `codewort.api.conversation`."""

import asyncio

from aiohttp import WSMsgType, web

from codewort.api.conversation import Conversation
from codewort.api.limits import MAX_MESSAGE_BYTES
from codewort.rooms.limits import Bucket
from codewort.table.refusal import Refused
from codewort.web.access import ACCESS, api_request
from codewort.web.heartbeat import HEARTBEAT
from codewort.web.outbox import NEVER_WAIT, OUTBOX, WebSocket

PING_AFTER_TICKS = 2
DROP_AFTER_TICKS = 4
GOODBYE_SECONDS = 1.0

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/socket")
async def socket(request: web.Request) -> WebSocket:
    websocket: WebSocket = web.WebSocketResponse(
        timeout=GOODBYE_SECONDS,
        # We read pings and pongs ourselves, since both count against the allowance and are signs of life.
        autoping=False,
        # Compressed frames have broken sockets in Safari.
        compress=False,
        max_msg_size=MAX_MESSAGE_BYTES + 1,
        writer_limit=NEVER_WAIT,
        decode_text=False,
    )
    await websocket.prepare(request)
    if request.transport is not None:
        await Socket(request, websocket, request.transport).serve()
    return websocket


class Socket:
    """The `Line` of a conversation. It limits the rate of frames, and notices when the device is gone."""

    def __init__(self, request: web.Request, websocket: WebSocket, transport: asyncio.Transport) -> None:
        services = request.app[ACCESS].services
        self._websocket = websocket
        self._transport = transport
        self._heartbeat = request.app[HEARTBEAT]
        self._outbox = request.app[OUTBOX]
        self.send_all_of = self._outbox.send_all_of
        self._clock = services.clock
        self._tasks = services.tasks
        self._allowance = Bucket(services.limits.socket_messages, services.clock.now())
        self._silent_ticks = 0
        self._conversation = Conversation(api_request(request), self)

    def send(self, message: bytes) -> None:
        self._outbox.put(self._websocket, self._transport, WSMsgType.TEXT, message)

    def tick(self) -> None:
        conversation = self._conversation
        if conversation.room and conversation.awaits_command:
            # While a command waits for the dictionary, no frame is read and no ping is answered. The
            # silence is then not the device's fault, and a view shows it that the server is alive.
            conversation.send_view(conversation.room.view(conversation.device))
            return
        self._silent_ticks += 1
        if self._silent_ticks >= DROP_AFTER_TICKS:
            self.close()
        elif self._silent_ticks >= PING_AFTER_TICKS and conversation.room:
            self._outbox.put(self._websocket, self._transport, WSMsgType.PING, b"")

    def close(self) -> None:
        self._transport.abort()

    def close_when_sent(self) -> None:
        self._tasks.start(self._say_goodbye())

    async def serve(self) -> None:
        """Returns when the connection has ended."""
        self._heartbeat.watched.add(self)
        try:
            await self._read()
        except Refused as refused:
            self._conversation.refuse(refused)
        finally:
            self._heartbeat.watched.discard(self)
            self._conversation.end()
        await self._say_goodbye()

    async def _say_goodbye(self) -> None:
        await self._outbox.flush()
        await self._websocket.close(drain=False)
        # A device that has stopped reading would keep a politely closed connection open for ever.
        self.close()

    async def _read(self) -> None:
        conversation = self._conversation
        async for frame in self._websocket:
            if not self._allowance.take(self._clock.now()):
                raise Refused("too_fast")
            # Pings must not keep a connection open that has never shown a token.
            if conversation.room:
                self._silent_ticks = 0
            if frame.type is WSMsgType.PING:
                self._outbox.put(self._websocket, self._transport, WSMsgType.PONG, frame.data)
            elif frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                await conversation.receive(frame.data)
