"""Settling which secret a host's lists belong to, when the browser's storage may have lost it."""

from msgspec import Struct
from msgspec.json import Decoder

from codewort.api.access import is_owner_secret
from codewort.api.answers import Answer, as_json
from codewort.api.requests import Request
from codewort.api.routing import Routes
from codewort.rooms.tokens import OwnerSecret, hash_token, new_token
from codewort.table.messages import decode

SECRET_PATH = "/api/lists/secret"

routes = Routes()


class _Known(Struct, forbid_unknown_fields=True):
    secret: OwnerSecret | None = None
    """The secret in the browser's storage."""
    replaces: OwnerSecret | None = None
    """The secret that the browser had before the host opened a private link with another."""


_KNOWN = Decoder(_Known)


@routes.post(SECRET_PATH)
async def settle_secret(request: Request) -> Answer:
    """Of the browser's secret and the copies that are kept elsewhere, the first that owns lists wins."""
    request.caller.allowance.take("list_requests")
    known = decode(_KNOWN, await request.body())
    copies = request.caller.secret_copies

    kept = [known.secret, *await copies.read()]
    candidates = [
        secret for secret in kept if secret and secret != known.replaces and is_owner_secret(secret)
    ]
    with_lists = [secret for secret in candidates if await request.services.lists.of(hash_token(secret))]
    from_private_link = known.secret if known.replaces else None
    secret = from_private_link or next(iter(with_lists or candidates), new_token())

    await copies.write(secret, with_lists)
    return as_json({"secret": secret})
