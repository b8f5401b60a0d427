"""How the host's browser gets the key.

The address that opens a browser ends up in its history and, on Linux, in a list of processes that every user
can read. So it carries no key, only a pass that the page trades for it: once, and within minutes.
"""

import hmac
import secrets

from yarl import URL

from codewort.clock import Clock

PASS_SECONDS = 300


def opening_url(page: URL, key: str, clock: Clock) -> URL:
    """The address of a page of ours, such that the browser which opens it first becomes the host's.

    Any process that can read the key from the data folder can make one. Give it to the browser, and never
    print it. The pass is in the fragment, which reaches no server's log."""
    # The random part tells apart two passes of the same second.
    issued = f"{int(clock.date())}_{secrets.token_hex(4)}"
    parts = [page.fragment, f"pass={_signed(issued, key)}"]
    return page.with_fragment("&".join(filter(None, parts)))


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode(errors="replace"))


class Passes:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._used: set[str] = set()

    def redeem(self, given: str, key: str) -> bool:
        issued = given.partition(".")[0]
        if issued in self._used or not same_secret(given, _signed(issued, key)):
            return False
        self._used.add(issued)
        issued_at = int(issued.partition("_")[0])
        return self._clock.date() - issued_at < PASS_SECONDS


def _signed(issued: str, key: str) -> str:
    signature = hmac.digest(key.encode(), issued.encode(errors="replace"), "sha256")
    return f"{issued}.{signature.hex()}"
