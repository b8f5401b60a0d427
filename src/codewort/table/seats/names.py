"""Players' names."""

import re
import unicodedata
from collections.abc import Iterable
from random import Random

from codewort.rules.cards import Lang
from codewort.table.limits import MAX_NAME_LENGTH
from codewort.table.refusal import Refused
from codewort.words.languages import language

# Control characters, and those that turn the direction of the text that follows.
_DISRUPTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Fillers and variation selectors are invisible, although Unicode classes them as letters, symbols or marks.
_INVISIBLE = re.compile(r"[\u034f\u115f\u1160\u2800\ufe00-\ufe0f]")
# This range is reserved for emoji. It is checked by number, as phones get new emoji years before Python knows
# them.
_EMOJI = re.compile(r"[\U0001f000-\U0001faff]")


def checked_name(text: str, taken: Iterable[str]) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    visible = any(unicodedata.category(c)[0] != "M" for c in _key(name))
    if not visible or len(name) > MAX_NAME_LENGTH or _DISRUPTIVE.search(name):
        raise Refused("bad_name", str(MAX_NAME_LENGTH))
    for other in taken:
        if look_alike(name, other):
            raise Refused("name_taken", other)
    return name


def given_name(lang: Lang, taken: Iterable[str], chance: Random) -> str:
    return chance.choice(sorted(set(language(lang).given_names) - set(taken)))


def look_alike(name: str, other: str) -> bool:
    return _key(name) == _key(other)


def _key(name: str) -> str:
    """Names that look the same across a room have the same key."""
    folded = _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold()
    return "".join(c for c in folded if _EMOJI.match(c) or unicodedata.category(c)[0] not in "CZ")
