"""Thousands of WebSocket clients in one thread.

The generator shares the machine with the server, so under load it only stamps what arrives. Frames are made
before a measurement and parsed after it.
"""

import base64
import heapq
import random
import selectors
import socket
import time
from collections.abc import Iterator

TICK_SECONDS = 0.001
PATIENCE_SECONDS = 15.0
PING_AFTER_SECONDS = 4.0

now = time.perf_counter

# Both servers keep a connection's request, so its size matters for memory. This is a phone's.
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\nPragma: no-cache\r\n"
    "Cache-Control: no-cache\r\nUser-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36"
    " (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36\r\nUpgrade: websocket\r\n"
    "Origin: http://127.0.0.1:{port}\r\nSec-WebSocket-Version: 13\r\nAccept-Encoding: gzip, deflate\r\n"
    "Accept-Language: de-DE,de;q=0.9\r\nSec-WebSocket-Key: {key}\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
)


class Failure(Exception):
    """The benchmark cannot go on. The message is for the person who runs it."""


def frame(text: bytes) -> bytes:
    size = len(text)
    mask = random.randbytes(4)
    masked = int.from_bytes(text) ^ int.from_bytes((mask * (size // 4 + 1))[:size])
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return b"\x81" + length + mask + masked.to_bytes(size)


_PING = frame(b'{"type":"ping"}')
_ENGINE_IO_PING = b"\x81\x012"
_ENGINE_IO_PONG = frame(b"3")


class Link:
    """One device's WebSocket."""

    __slots__ = ("_rest", "arrivals", "last_sent", "socket")

    def __init__(self, port: int, path: str) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        key = base64.b64encode(random.randbytes(16)).decode()
        self.send(_HANDSHAKE.format(path=path, port=port, key=key).encode())
        answer = b""
        while b"\r\n\r\n" not in answer and (data := self.socket.recv(4096)):
            answer += data
        head, _, rest = answer.partition(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 101"):
            raise Failure(f"No WebSocket at {path}: {head[:80]!r}")
        # With a timeout, Python would poll before every call.
        self.socket.settimeout(None)
        self.arrivals = [(now(), rest)]
        self._rest = b""

    def send(self, data: bytes) -> None:
        self.socket.sendall(data)
        self.last_sent = now()

    def take_messages(self) -> Iterator[tuple[float, bytes]]:
        """The messages since the last call, each with the time at which its last byte was read."""
        arrivals = self.arrivals
        self.arrivals = []
        for at, data in arrivals:
            data = self._rest + data
            start = 0
            while len(data) - start >= 2:
                size = data[start + 1]
                body = start + 2
                if size >= 126:
                    body += 2 if size == 126 else 8
                    size = int.from_bytes(data[start + 2 : body])
                if body + size > len(data):
                    break
                start = body + size
                yield at, data[body:start]
            self._rest = data[start:]


class Network:
    """Reads all links and keeps them alive."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._pings: list[tuple[float, int, Link]] = []
        self._next_poll = 0.0

    def connect(self, port: int, path: str, pings: bool) -> Link:
        link = Link(port, path)
        self._selector.register(link.socket, selectors.EVENT_READ, link)
        if pings:
            # All rooms are opened at once here, so their pings are spread out, as those of real devices would
            # be.
            heapq.heappush(self._pings, (now() + PING_AFTER_SECONDS * (1 + random.random()), id(link), link))
        return link

    def poll(self) -> None:
        for key, _ in self._selector.select(0):
            link = key.data
            if not (data := link.socket.recv(65536)):
                raise Failure("A server closed a connection.")
            link.arrivals.append((now(), data))
            if _ENGINE_IO_PING in data:
                link.send(_ENGINE_IO_PONG)
        pings = self._pings
        moment = now()
        while pings and pings[0][0] <= moment:
            link = pings[0][2]
            if link.last_sent + PING_AFTER_SECONDS <= moment:
                link.send(_PING)
            heapq.heapreplace(pings, (link.last_sent + PING_AFTER_SECONDS, id(link), link))

    def run_until(self, end: float) -> None:
        """Read once a tick, also when `end` has passed: a sender that is behind must not starve viewers."""
        # Sleeping is fairer than waiting on the sockets. Each send would then have to wake this process, and
        # that would count as the server's CPU time.
        while True:
            if now() >= self._next_poll:
                self.poll()
                self._next_poll = now() + TICK_SECONDS
            if (moment := now()) >= end:
                return
            time.sleep(max(0, min(end, self._next_poll) - moment))

    def expect(self, link: Link, prefix: bytes) -> None:
        """Wait for a message that starts with `prefix`, and discard all that has arrived."""
        end = now() + PATIENCE_SECONDS
        while not [text for _, text in link.take_messages() if text.startswith(prefix)]:
            if now() > end:
                raise Failure(f"No message {prefix!r} arrived.")
            time.sleep(0.0001)
            self.poll()

    def close(self) -> None:
        for key in list(self._selector.get_map().values()):
            key.data.socket.close()
        self._selector.close()
