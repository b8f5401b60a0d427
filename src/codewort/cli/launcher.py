"""What a double click on the app does."""

import asyncio
import sys
import time
import traceback
import webbrowser
from pathlib import Path

import aiohttp
import click
from yarl import URL

from codewort.cli.failure_page import show_failure
from codewort.cli.serve import serve
from codewort.clock import SystemClock
from codewort.decks.importing.errors import ListError
from codewort.hosting.passes import opening_url
from codewort.serving.contact import Contact, read_contact
from codewort.serving.server import RUNNING_GAME, Flags, run_server
from codewort.storage.store import StoreInUse, StoreUnavailable

START_PAGE = ""
PATIENCE_SECONDS = 20

_ANSWER_SECONDS = 2
_ASK_AGAIN_SECONDS = 0.25


def launch() -> None:
    """Start a server as `codewort serve` would with no flags, or open the one that is already running."""
    try:
        _serve_or_open(Flags(**serve.make_context("serve", []).params))
    except Exception as error:
        cause = _cause_of(error)
        click.echo(f"Error: {cause}", err=True)
        show_failure(cause)
        sys.exit(1)


def _serve_or_open(flags: Flags) -> None:
    """Waits a while for a server that has locked the data folder but is still starting or stopping."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            run_server(flags, START_PAGE)
            return
        except StoreInUse:
            if contact := asyncio.run(_answering_server(flags.data_dir)):
                page = URL(f"{contact.url}/{RUNNING_GAME}")
                webbrowser.open(str(opening_url(page, contact.key, SystemClock())))
                return
            if time.monotonic() > deadline:
                raise
        time.sleep(_ASK_AGAIN_SECONDS)


async def _answering_server(data_dir: Path) -> Contact | None:
    try:
        contact = read_contact(data_dir)
        async with asyncio.timeout(_ANSWER_SECONDS), aiohttp.request("GET", contact.url / "healthz") as reply:
            return contact if reply.ok else None
    except (OSError, ValueError, aiohttp.ClientError):
        return None


def _cause_of(error: Exception) -> str:
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, ListError | StoreUnavailable):
        return str(error)
    return "".join(traceback.format_exception(error))
