"""A `cloudflared` that reaches nothing but loopback, and the computer of a host around it."""

import asyncio
import json
import os
import re
import shlex
import sys
from pathlib import Path

import psutil
from yarl import URL

from codewort.hosting.addresses import Address
from codewort.hosting.awake import Awake
from codewort.hosting.lan import Lan
from codewort.hosting.link import Link
from codewort.hosting.link_guests import LinkGuests
from codewort.hosting.machine import Machine
from codewort.hosting.passes import Passes, opening_url
from codewort.web.site import Site
from tests.cli.process import environment, eventually, serving
from tests.proxy.nginx import make_certificate, wrapped
from tests.support.clock import FakeClock
from tests.support.server import Server, free_port

WIFI = Address("192.0.2.7", "wlan0", "wifi")
CABLE = Address("198.51.100.7", "eth0", "cable")
VPN = Address("203.0.113.7", "wg0", "virtual")

# A server in a process of its own has the system's clock, and would keep every test waiting for its link.
_WITHOUT_HOLDING_BACK = """
import codewort.cli, codewort.hosting.link
codewort.hosting.link.HOLD_BACK_SECONDS = 0
codewort.cli.main()
"""

_EDGE = """
server {{
    listen 127.0.0.1:@PORT@ ssl;
    ssl_certificate {folder}/fullchain.pem;
    ssl_certificate_key {folder}/privkey.pem;
    location / {{
        proxy_pass @TARGET@;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
    }}
}}
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        self.program = folder / "cloudflared"
        self.path = f"{folder}{os.pathsep}{os.environ['PATH']}"
        self.behave("ready")
        self.install()

    def install(self):
        script = Path(__file__).with_name("fake_cloudflared.py")
        command = shlex.join([sys.executable, "-S", str(script), str(self.folder)])
        self.program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o755)

    def behave(self, mood):
        """`ready`, `unconnected`, or at its next start `failing`, `rate_limited` or `without_edge`."""
        (self.folder / "mood.new").write_text(mood)
        (self.folder / "mood.new").replace(self.folder / "mood")

    def use_proxy(self, host="127.0.0.1"):
        """From now on its address is a real nginx's, with a new port at each start."""
        make_certificate(self.folder)
        (self.folder / "host").write_text(host)
        (self.folder / "nginx.template").write_text(wrapped(self.folder, _EDGE.format(folder=self.folder)))

    @property
    def runs(self):
        log = self.folder / "runs"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    @property
    def process(self):
        return psutil.Process(self.runs[-1]["pid"])


def sharing(folder, cloudflared):
    command = (sys.executable, "-c", _WITHOUT_HOLDING_BACK, "serve")
    return serving(folder, "--share", command=command, env=environment(PATH=cloudflared.path))


async def printed_link(server):
    return (await eventually(lambda: re.search(r"internet is (\S+)\n", server.output)))[1]


class LinkClock(FakeClock):
    """The link waits for one thing at a time, and between its waits it talks to a real process."""

    alarm = None

    def hurries_by_itself(self):
        return False

    def call_later(self, delay, callback):
        self.alarm = super().call_later(delay, callback)
        if self.hurries_by_itself():
            asyncio.get_running_loop().call_later(0.02, self.hurry)
        return self.alarm

    def is_awaited(self):
        return self.alarm is not None and self.alarm.callback is not None

    def hurry(self):
        """Ends the link's wait with no time passing, so that a slow machine misses no deadline."""
        if self.is_awaited():
            self.alarm.callback()

    async def passes(self, seconds):
        """Returns when the link has done what was due by then."""
        await eventually(self.is_awaited)
        self.jump(seconds)
        self.advance(0)
        await asyncio.sleep(0)
        await eventually(self.is_awaited)


class Laptop:
    """A server in the test's process, on a computer whose network the test decides."""

    def __init__(self, folder, only_host=None, link_runs=False, **options):
        """With `link_runs`, a link becomes ready unaided. After a failure it still waits for the test."""
        self.only_host, self.link_runs = only_host, link_runs
        self.addresses = [WIFI, CABLE, VPN]
        self.reports = []
        self.holds = []
        self.quits = 0
        self.server = Server(folder, **options)
        self.server.port = free_port()
        self._set_up()

    def _set_up(self):
        folder, clock = self.server.folder, self.server.clock
        local = URL(self.server.url)
        self.link_clock = LinkClock()
        self.link_clock.hurries_by_itself = self._link_is_running
        self.link = Link(local, folder, self.link_clock, self.reports.append)
        lan = Lan(lambda: [] if self.only_host else self.addresses, self.server.network_clock)
        awake = Awake(clock, self.holds.append)
        machine = Machine(
            local,
            lan,
            self.link,
            LinkGuests(folder, clock),
            awake,
            Passes(clock),
            self._quit,
            only_host=self.only_host,
        )
        self.server.site = Site(machine=machine)
        self.key = self.server.site.host_key

    async def restart(self):
        """Nothing is left of the earlier server but its data folder."""
        await self.server.stop()
        self._set_up()
        await self.server.start()

    def opening_url(self, path=""):
        return opening_url(URL(f"{self.server.url}/{path}"), self.key, self.server.clock)

    def moves_to(self, *addresses):
        self.addresses = list(addresses)
        self.server.network_clock.jump(2)

    async def link_is(self, state):
        """Hurries the link on until then. For a state that takes time, use `link_clock.passes`."""
        await eventually(lambda: self.link.status.state == state or self.link_clock.hurry())
        return self.link.status

    def _link_is_running(self):
        return self.link_runs and self.link.status.state in ("starting", "ready", "interrupted")

    def _quit(self):
        self.quits += 1
