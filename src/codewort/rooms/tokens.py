"""Device tokens and hosts' secrets. Only their hashes are kept, so a stolen database lets nobody in."""

import hashlib
import secrets
from typing import Annotated

from msgspec import Meta

OwnerSecret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,64}\Z")]
"""A secret that a host's browser keeps. It owns their lists and ties their rooms together."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
