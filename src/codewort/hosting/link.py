"""The link for the internet: a quick tunnel that is watched, and replaced when it fails."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct
from yarl import URL

from codewort.clock import Clock, sleep
from codewort.hosting.cloudflared import EdgeProtocol, QuickTunnel, find_cloudflared

MAX_DETAIL_LENGTH = 300

CHECK_SECONDS = 1
START_SECONDS = 45
HOLD_BACK_SECONDS = 20
"""A new name resolves some seconds after its tunnel is ready, and a router that is asked for it too early
remembers the miss for half an hour. So the name is kept from everyone at first, and never looked up here."""
INTERRUPTED_SECONDS = 4
RETURN_SECONDS = 300
"""Cloudflare is said to keep a tunnel's name this long, and cloudflared takes its time to connect again."""
FIRST_RETRY_SECONDS = 5
LONGEST_RETRY_SECONDS = 300

LinkState = Literal["off", "missing", "starting", "ready", "interrupted", "failed", "hung", "died"]
"""`missing` is off, with no cloudflared to be found. The last three are followed by a new try."""


class LinkStatus(Struct, frozen=True):
    state: LinkState
    url: str | None = None
    """While it is ready or interrupted."""
    detail: str = ""
    """Why it failed to start, in cloudflared's words."""
    rate_limited: bool = False
    """Whether it failed because Cloudflare has been asked for too many links."""


class Link:
    def __init__(
        self, target: URL, data_dir: Path, clock: Clock, report: Callable[[LinkStatus], object]
    ) -> None:
        self.on_loss: Callable[[], object] = lambda: None
        """Called when a link that worked stops working, unless it was closed."""
        self._report = report
        self._target = target
        self._data_dir = data_dir
        self._clock = clock
        self._status = LinkStatus("off")
        self._keeper: asyncio.Task[None] | None = None
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._protocol: EdgeProtocol = "quic"

    @property
    def status(self) -> LinkStatus:
        if self.is_open:
            return self._status
        return LinkStatus("off" if find_cloudflared() else "missing")

    @property
    def is_open(self) -> bool:
        return self._keeper is not None and not self._keeper.done()

    @property
    def url(self) -> URL | None:
        """The address to invite to, while it works."""
        status = self._status
        return URL(status.url) if status.state == "ready" and status.url else None

    def open(self) -> None:
        """Starts a new tunnel at once, unless one is ready or on its way."""
        if self.url is None:
            self.renew()

    def renew(self) -> None:
        """Starts a new tunnel at once, unless one is on its way."""
        if self.is_open and self._status.state == "starting":
            return
        if self._keeper:
            self._keeper.cancel()
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._change(LinkStatus("starting" if find_cloudflared() else "missing"))
        self._keeper = asyncio.create_task(self._keep_open())

    async def close(self) -> None:
        keeper = self._keeper
        if keeper is None or keeper.done():
            return
        self._keeper = None
        keeper.cancel()
        self._change(LinkStatus("off"))
        await asyncio.wait([keeper])

    async def _keep_open(self) -> None:
        while program := find_cloudflared():
            self._change(LinkStatus("starting"))
            ending = await self._run(program)
            self._change(ending)
            await sleep(self._clock, LONGEST_RETRY_SECONDS if ending.rate_limited else self._retry_seconds)
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
        self._change(LinkStatus("missing"))

    async def _run(self, program: str) -> LinkStatus:
        """Runs one tunnel, and returns how it ended."""
        try:
            tunnel = QuickTunnel(program, self._target, self._data_dir, self._protocol)
        except OSError as error:
            return LinkStatus("failed", detail=str(error))
        try:
            url = await self._wait_for_connection(tunnel)
            if url is None:
                return await self._failed_start(tunnel)
            await sleep(self._clock, HOLD_BACK_SECONDS)
            return await self._watch(tunnel, str(url))
        finally:
            tunnel.process.end()

    async def _wait_for_connection(self, tunnel: QuickTunnel) -> URL | None:
        deadline = self._clock.now() + START_SECONDS
        while tunnel.process.is_alive() and self._clock.now() < deadline:
            if url := await tunnel.url():
                return url
            await sleep(self._clock, CHECK_SECONDS)
        return None

    async def _failed_start(self, tunnel: QuickTunnel) -> LinkStatus:
        failure = None if tunnel.process.is_alive() else await tunnel.failure()
        if failure is None or failure.found_no_edge:
            # QUIC notices a dead line within seconds and HTTP/2 does not, but some networks block UDP.
            self._protocol = "http2" if self._protocol == "quic" else "quic"
        if failure is None:
            return LinkStatus("hung")
        if failure.rate_limited:
            return LinkStatus("failed", rate_limited=True)
        return LinkStatus("failed", detail=failure.last_line[:MAX_DETAIL_LENGTH])

    async def _watch(self, tunnel: QuickTunnel, url: str) -> LinkStatus:
        last_good = self._clock.now()
        while tunnel.process.is_alive():
            is_connected = await tunnel.url() is not None
            silence = self._clock.now() - last_good
            if is_connected:
                last_good = self._clock.now()
                self._retry_seconds = FIRST_RETRY_SECONDS
                self._change(LinkStatus("ready", url))
            elif silence >= RETURN_SECONDS:
                return LinkStatus("hung")
            elif silence >= INTERRUPTED_SECONDS:
                self._change(LinkStatus("interrupted", url))
            await sleep(self._clock, CHECK_SECONDS)
        # Once guests have used the link, cloudflared's log may quote their requests, so it is not shown.
        return LinkStatus("died")

    def _change(self, status: LinkStatus) -> None:
        if status == self._status:
            return
        is_lost = self._status.state == "ready" and status.state != "off"
        self._status = status
        self._report(status)
        if is_lost:
            self.on_loss()
