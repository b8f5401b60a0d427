"""Keeps copies of the secret of a host's lists, in a cookie and in the data folder.

Safari deletes what a page has stored after a week without a visit, but it keeps a server's cookie."""

import asyncio
import logging
import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from aiohttp import web

from codewort.api.owner_routes import SECRET_PATH
from codewort.hosting.passes import same_secret
from codewort.storage.retention import KEEP_DECK
from codewort.web.site import Site, bearer_token

COOKIE = "codewort-owner"
SECRET_FILE = "lists-secret"

log = logging.getLogger(__name__)


class CookieAndFolder:
    """The `SecretCopies` of one request. Only the host of this very computer has a copy in the folder."""

    def __init__(self, request: web.Request, site: Site, folder: Path) -> None:
        self._request = request
        self._site = site
        self._folder = folder
        self._in_folder: str | None = None
        self._for_cookie: str | None = None

    async def read(self) -> list[str]:
        if self._is_machines_host():
            self._in_folder = await asyncio.to_thread(_read_file, self._folder)
        copies = (self._in_folder, self._request.cookies.get(COOKIE))
        return [copy for copy in copies if copy]

    async def write(self, secret: str, with_lists: Collection[str]) -> None:
        self._for_cookie = secret
        # A secret in the folder that owns lists stays, even if a second browser comes with lists of its own.
        if self._is_machines_host() and self._in_folder != secret and self._in_folder not in with_lists:
            await asyncio.to_thread(_write_file, self._folder, secret)

    def add_cookie_to(self, response: web.Response) -> None:
        """Does nothing unless a secret has been written."""
        if self._for_cookie is None:
            return
        response.set_cookie(
            COOKIE,
            self._for_cookie,
            max_age=int(KEEP_DECK),
            path=self._site.prefix + SECRET_PATH,
            httponly=True,
            samesite="Strict",
            # Behind a proxy or the link, only the page's origin tells whether the browser uses https.
            secure=self._request.headers.get("Origin", "").startswith("https:"),
        )

    def _is_machines_host(self) -> bool:
        return bool(self._site.machine) and same_secret(bearer_token(self._request), self._site.host_key)


def _read_file(folder: Path) -> str | None:
    try:
        return (folder / SECRET_FILE).read_text(encoding="ascii").strip()
    except (OSError, ValueError):
        return None


def _write_file(folder: Path, secret: str) -> None:
    try:
        with open(folder / SECRET_FILE, "w", encoding="ascii", opener=partial(os.open, mode=0o600)) as file:
            file.write(secret)
    except OSError as error:
        log.warning("only the browser has the secret of your lists: %s", error)
