"""A server's life, from its flags to its last line in the log."""

import asyncio
import logging
import socket
import sys
import threading
import webbrowser
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from random import SystemRandom

from yarl import URL

from codewort.clock import SystemClock
from codewort.decks.importing.files import load_deck
from codewort.hosting.passes import opening_url
from codewort.rooms.limits import Limits
from codewort.rooms.registry import Registry
from codewort.rooms.services import Services
from codewort.serving.console import print_address
from codewort.serving.contact import Contact, leave_contact, remove_contact
from codewort.serving.data_folder import default_data_dir
from codewort.serving.dictionary import ThreadedDictionary
from codewort.serving.folder_lock import lock_folder
from codewort.serving.listening import USUAL_PORT, listen, listen_on_a_free_port, local_url
from codewort.serving.logs import start_logging
from codewort.serving.own_machine import own_machine
from codewort.serving.running import raise_open_file_limit, run_until_stopped
from codewort.serving.workers import Worker
from codewort.storage.store import Store
from codewort.web.app import make_app
from codewort.web.site import PLAIN_RECOVER_COMMAND, Site

RUNNING_GAME = "?running"
"""With this query, the start page goes on to the game that is under way, if there is one."""


@dataclass(frozen=True)
class Flags:
    """One field for each option of `codewort serve`."""

    host: str
    port: int | None
    data_dir: Path
    no_browser: bool
    share: bool
    public_url: URL | None
    trusted_proxy: tuple[list[IPv4Network | IPv6Network], ...]
    imprint_url: URL | None
    privacy_url: URL | None
    deck: tuple[str, ...]
    column: str | None
    log_level: str


def run_server(flags: Flags, first_page: str) -> None:
    """Returns when the server has stopped. Raises ListError, StoreUnavailable or ClickException."""
    decks = [load_deck(name, column=flags.column) for name in flags.deck]
    store = Store(flags.data_dir, lock_folder)
    # A server that was killed has left its contact file behind.
    remove_contact(flags.data_dir)
    start_logging(flags.log_level)
    raise_open_file_limit()
    listener = _listen(flags)
    local = local_url(flags.host, listener)
    machine = None if flags.public_url else own_machine(listener, flags.data_dir, flags.share)
    if machine and machine.link_guests.codes():
        first_page = RUNNING_GAME
    lan = machine.lan_urls() if machine else []
    proxies = tuple(network for networks in flags.trusted_proxy for network in networks)
    site = Site(
        public_url=flags.public_url,
        machine=machine,
        trusted_proxies=proxies,
        imprint_url=flags.imprint_url,
        privacy_url=flags.privacy_url,
        recover_command=_recover_command(flags),
    )
    services = Services(store, SystemClock(), SystemRandom(), Worker(), ThreadedDictionary(), Limits(), decks)
    app = make_app(Registry(services), site, SystemClock())

    def announce() -> None:
        leave_contact(flags.data_dir, Contact(local, site.host_key))
        if not flags.no_browser:
            page = f"{str(flags.public_url or local).rstrip('/')}/{first_page}"
            if machine:
                page = str(opening_url(URL(page), site.host_key, SystemClock()))
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        print_address([flags.public_url] if flags.public_url else lan or [local])

    try:
        asyncio.run(run_until_stopped(app, listener, announce))
    finally:
        remove_contact(flags.data_dir)
    if services.checkpoints.failing:
        logging.error("stopped; the latest strokes and timers could not be saved, but every move was")
        sys.exit(1)
    logging.info("stopped; all rooms are saved")


def _recover_command(flags: Flags) -> tuple[str, ...]:
    # A public server does not show its paths to strangers.
    if flags.public_url:
        return PLAIN_RECOVER_COMMAND
    # It has to work in a new terminal, where `codewort` may not be on the PATH.
    is_the_app = getattr(sys, "frozen", False)
    program = (sys.executable,) if is_the_app else (sys.executable, "-m", "codewort")
    command = (*program, "recover")
    if flags.data_dir == default_data_dir():
        return command
    return (*command, "--data-dir", str(flags.data_dir.resolve()))


def _listen(flags: Flags) -> socket.socket:
    if flags.port is not None:
        return listen(flags.host, flags.port)
    # A proxy or a program expects the usual port. A browser goes wherever it is sent.
    if flags.no_browser or flags.public_url:
        return listen(flags.host, USUAL_PORT)
    return listen_on_a_free_port(flags.host, flags.data_dir)
