"""What stands for a WebSocket between the page and the engine."""

import asyncio
from collections.abc import Callable

from codewort.api.conversation import Conversation
from codewort.api.limits import MAX_MESSAGE_BYTES
from codewort.api.requests import Request
from codewort.pocket.browser import Page
from codewort.table.refusal import Refused


class Socket:
    """The `Line` of a conversation. Nothing can be lost or stall on it, so it needs no heartbeat."""

    def __init__(self, page: Page, number: int, request: Request) -> None:
        self._page = page
        self._number = number
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._conversation = Conversation(request, self)

    def hear(self, message: bytes) -> None:
        self._inbox.put_nowait(message)

    def send(self, message: bytes) -> None:
        self._page.deliver(self._number, message)

    async def send_all_of(self, work: Callable[[], None]) -> None:
        work()

    def close_when_sent(self) -> None:
        self.close()

    def close(self) -> None:
        """What has been heard until now is still carried out."""
        self._inbox.put_nowait(None)

    async def serve(self) -> None:
        """Returns when either end has closed the line."""
        try:
            while (message := await self._inbox.get()) is not None:
                if len(message) > MAX_MESSAGE_BYTES:
                    raise Refused("too_large", str(MAX_MESSAGE_BYTES))
                await self._conversation.receive(message)
        except Refused as refused:
            self._conversation.refuse(refused)
        finally:
            self._conversation.end()
            self._page.hang_up(self._number)
