"""Sets a server up as a host's own computer, and tells the console how the link is doing."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click

from codewort.clock import SystemClock
from codewort.hosting.addresses import lan_addresses
from codewort.hosting.awake import Awake
from codewort.hosting.cloudflared import DOWNLOADS, INSTALL_COMMANDS, THIS_SYSTEM
from codewort.hosting.lan import Lan
from codewort.hosting.link import Link, LinkState, LinkStatus
from codewort.hosting.link_guests import LinkGuests
from codewort.hosting.machine import Machine
from codewort.hosting.passes import Passes
from codewort.serving.console import print_qr_code
from codewort.serving.listening import LOOPBACK_OF, local_url

_GOES_ON = "The game on the local network goes on."
_RETRY = f"{_GOES_ON} A new link is tried shortly."
_RATE_LIMITED = f"Cloudflare has been asked for too many links. {_GOES_ON} The next try is in five minutes."
_LINK_NEWS: dict[LinkState, str] = {
    "off": "The link is closed.",
    "missing": (
        f"A link for the internet needs Cloudflare's program cloudflared. Get it from {DOWNLOADS}\n"
        f"To install it: {INSTALL_COMMANDS[THIS_SYSTEM]}\n{_GOES_ON}"
    ),
    "starting": (
        "Opening a link, which takes about half a minute.\n"
        "Anyone who has it can reach the game, and the traffic passes Cloudflare."
    ),
    "ready": "The link for the internet is {url}",
    "interrupted": f"The link has lost its connection, and may come back. {_GOES_ON}",
    "failed": f"cloudflared could not open a link: {{detail}}\n{_RETRY}",
    "hung": f"cloudflared gets no connection, and was ended. It needs outgoing port 7844.\n{_RETRY}",
    "died": f"cloudflared has stopped, and the link with it. {_RETRY}",
}


def own_machine(listener: socket.socket, data_dir: Path, share: bool) -> Machine:
    host = listener.getsockname()[0]
    local = local_url(host, listener)
    clock = SystemClock()
    # A console may hold up whoever writes to it.
    writer = ThreadPoolExecutor(max_workers=1)
    only_host = None if host in LOOPBACK_OF else host
    return Machine(
        local_url=local,
        # A server that listens on one address has no others to offer.
        lan=Lan(list if only_host else lan_addresses, clock),
        link=Link(local, data_dir, clock, report=lambda status: writer.submit(_print_link, status)),
        link_guests=LinkGuests(data_dir, clock),
        awake=Awake(clock),
        passes=Passes(clock),
        quit=partial(signal.raise_signal, signal.SIGTERM),
        share_at_start=share,
        only_host=only_host,
    )


def _print_link(status: LinkStatus) -> None:
    news = _RATE_LIMITED if status.rate_limited else _LINK_NEWS[status.state]
    click.echo(news.format(url=status.url, detail=status.detail))
    if status.state == "ready" and status.url:
        print_qr_code(status.url)
