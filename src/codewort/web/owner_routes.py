"""Keeping a host's lasting secret where a browser does not lose it.

Safari deletes what a page has stored after a week without a visit, but keeps a server's cookie."""

import asyncio

import msgspec
from aiohttp import web
from msgspec import Struct
from msgspec.json import Decoder

from codewort.hosting.passes import same_secret
from codewort.rooms.tokens import OwnerSecret, hash_token, new_token
from codewort.storage.host_secret import read_secret, write_secret
from codewort.storage.retention import KEEP_DECK
from codewort.table.messages import decode
from codewort.web.access import ACCESS, bearer_token
from codewort.web.bodies import read_body
from codewort.web.replies import reply

COOKIE = "codewort-owner"
_PATH = "/api/lists/secret"

routes = web.RouteTableDef()


class _Known(Struct, forbid_unknown_fields=True):
    secret: OwnerSecret | None = None
    """The one in the browser's storage."""
    replaces: OwnerSecret | None = None
    """One that the host has given up for a private link's."""


_KNOWN = Decoder(_Known)


@routes.post(_PATH)
async def settle_secret(request: web.Request) -> web.Response:
    """Of the secrets in the browser, the data folder and the cookie, the first that has lists counts."""
    access = request.app[ACCESS]
    access.count(request, "list_looks")
    known = decode(_KNOWN, await read_body(request))
    folder = access.services.store.folder
    is_machines_host = bool(access.site.machine) and same_secret(bearer_token(request), access.site.host_key)
    in_folder = await asyncio.to_thread(read_secret, folder) if is_machines_host else None

    kept = (known.secret, in_folder, request.cookies.get(COOKIE))
    candidates = [secret for secret in kept if secret and secret != known.replaces and _is_secret(secret)]
    with_lists = [secret for secret in candidates if await access.services.lists.of(hash_token(secret))]
    from_private_link = known.secret if known.replaces else None
    secret = from_private_link or next(iter(with_lists or candidates), new_token())

    # A second browser with lists of its own must not cost the first one's their only safe copy.
    if is_machines_host and in_folder != secret and in_folder not in with_lists:
        await asyncio.to_thread(write_secret, folder, secret)
    return _reply_with_cookie(request, secret)


def _is_secret(text: str) -> bool:
    try:
        msgspec.convert(text, OwnerSecret)
    except msgspec.ValidationError:
        return False
    return True


def _reply_with_cookie(request: web.Request, secret: str) -> web.Response:
    response = reply({"secret": secret})
    response.set_cookie(
        COOKIE,
        secret,
        max_age=int(KEEP_DECK),
        path=request.app[ACCESS].site.prefix + _PATH,
        httponly=True,
        samesite="Strict",
        # Behind a proxy or the link, only the page's origin tells whether the browser uses https.
        secure=request.headers.get("Origin", "").startswith("https:"),
    )
    return response
