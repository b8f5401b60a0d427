"""Keeps what a step of the build has made, until the step's inputs change."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from environment import ROOT

CACHE = ROOT / "build/pocket"
_HELPERS = Path(__file__).parent


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in contents)).hexdigest()[:10]


def cached(name: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """The pinned version of Pyodide counts as an input of every step."""
    path = CACHE / f"{name}.{digest(inputs, (_HELPERS / 'deno.lock').read_bytes())}"
    if path.exists():
        return path.read_bytes()
    contents = make()
    CACHE.mkdir(parents=True, exist_ok=True)
    for outdated in CACHE.glob(f"{name}.*"):
        outdated.unlink(missing_ok=True)
    # A build that is interrupted must not leave half a file for the next.
    with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as file:
        file.write(contents)
    Path(file.name).replace(path)
    return contents
