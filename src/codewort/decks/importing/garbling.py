"""Finds terms whose umlauts were read in the wrong encoding, such as "KŸhlschrank".

This happens to the plain CSV of Excel for Mac, which cannot be told reliably from that of Windows. So such
terms are pointed out to the host, and not changed."""

import re
from collections.abc import Iterable
from itertools import islice

_EXAMPLES = 3
# These appear in place of ü, ä, é and ß, and no real word has them there.
_NEVER_MEANT = re.compile(r"Ÿ[a-z]|[a-zA-Z]Ÿ|[a-z][ŠŽ§]|[A-Z][ŠŽ][a-z]")
# These appear in place of ö, Ä, Ö and Ü. Real words can have them too (Miloš), so they are trusted in a
# Unicode file.
_SELDOM_MEANT = re.compile(r"[a-zA-Z]š|š[a-z]|(?<!\w)[€…†Š][a-z]")


def garbled(terms: Iterable[str], is_unicode: bool) -> tuple[str, ...]:
    found = (
        term for term in terms if _NEVER_MEANT.search(term) or (not is_unicode and _SELDOM_MEANT.search(term))
    )
    return tuple(islice(found, _EXAMPLES))
