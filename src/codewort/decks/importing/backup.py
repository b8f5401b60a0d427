"""The file that holds all of a host's lists. docs/decks.md describes its format."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from codewort.decks.importing.errors import ListError
from codewort.rules.cards import Lang

FORMAT = "codewort-lists"
VERSION = 1
"""A new optional field of an entry needs no new version."""

T = TypeVar("T")


class SavedList(Struct):
    """A `WordList` whose entries stay the JSON that was stored, so that all their fields travel."""

    title: str
    lang: Lang
    entries: Raw


class _Header(Struct):
    format: str = ""
    version: int = VERSION


class _Contents(Struct):
    lists: list[Raw]


def write_backup(lists: Sequence[SavedList]) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "version": VERSION, "lists": lists})


def split_backup(data: bytes) -> list[bytes]:
    """The JSON of each list in the file. Nothing has checked it yet."""
    # The name is looked for first, so that a file that was cut off is told apart from a wrong one.
    # It is found in UTF-16 too, where every other byte is zero.
    if FORMAT.encode() not in data.replace(b"\0", b""):
        raise ListError("not_a_backup")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ListError("damaged_backup", "not UTF-8") from None
    header = _decode(text, _Header)
    if header.format != FORMAT:
        raise ListError("not_a_backup")
    if header.version > VERSION:
        raise ListError("newer_backup")
    return [bytes(one) for one in _decode(text, _Contents).lists]


def _decode(text: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise ListError("damaged_backup", str(error)[:200]) from None
