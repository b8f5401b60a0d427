"""Finding a port and opening it."""

import errno
import socket
from contextlib import suppress
from pathlib import Path

import click
from yarl import URL

USUAL_PORT = 8000
PORT_FILE = "port"
"""This file in the data folder remembers the port, since a browser stores its seats separately for each."""

LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""The addresses that mean all of this computer's, and where its own browser finds them."""

_SPARE_PORTS = range(USUAL_PORT, USUAL_PORT + 20)
_ANY_PORT = 0
_BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    try:
        return _open(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is already in use. Choose another with --port."
        else:
            cause = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise click.ClickException(cause) from None


def listen_on_a_free_port(host: str, data_dir: Path) -> socket.socket:
    """The same port as last time if it is free, or else another, which is kept for next time."""
    kept = _kept_port(data_dir)
    # Windows refuses a port that it has reserved with another error than one that is in use.
    with suppress(OSError):
        return _open(host, kept)
    listener = _open_a_spare_port(host)
    with suppress(OSError):
        (data_dir / PORT_FILE).write_text(f"{listener.getsockname()[1]}\n")
    return listener


def local_url(host: str, listener: socket.socket) -> URL:
    return URL.build(scheme="http", host=LOOPBACK_OF.get(host, host), port=listener.getsockname()[1])


def _kept_port(data_dir: Path) -> int:
    try:
        port: int = click.IntRange(1, 65535)((data_dir / PORT_FILE).read_text())
    except (OSError, ValueError, click.BadParameter):
        return USUAL_PORT
    return port


def _open_a_spare_port(host: str) -> socket.socket:
    for port in _SPARE_PORTS:
        with suppress(OSError):
            return _open(host, port)
    return listen(host, _ANY_PORT)


def _open(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if host in LOOPBACK_OF:
        _ensure_free(LOOPBACK_OF[host], port, family)
    return socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::")


def _ensure_free(loopback: str, port: int, family: socket.AddressFamily) -> None:
    """macOS and Windows let a port be opened for all addresses while another program has it on loopback.

    The browser would then show that program."""
    try:
        socket.create_server((loopback, port), family=family).close()
    except OSError as error:
        # A container may have IPv6 without its loopback address.
        if error.errno != errno.EADDRNOTAVAIL:
            raise
