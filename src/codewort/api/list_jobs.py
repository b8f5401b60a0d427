"""The slow work on hosts' lists, which the file worker does.

The jobs take and return encoded bytes where they can. Bytes pass between processes quickly, whereas
packing and unpacking 20,000 objects would hold up every room."""

import hashlib

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from codewort.api.answers import Answer, as_csv, as_json
from codewort.api.requests import Request
from codewort.decks.deck import Deck, Entry
from codewort.decks.export import export_csv
from codewort.decks.importing.collecting import checked_entries, make_deck
from codewort.decks.importing.preview import preview
from codewort.decks.importing.reading import read_list
from codewort.decks.limits import MAX_BYTES
from codewort.decks.word_list import WordList, list_of
from codewort.rules.cards import Lang
from codewort.storage.lists import ListRow
from codewort.table.messages import decode, encode


class _Entries(Struct, forbid_unknown_fields=True):
    entries: list[Entry]
    lang: Lang = "de"


_WORD_LIST = Decoder(WordList)
_ENTRIES = Decoder(_Entries)


async def answer_reading(request: Request) -> Answer:
    """What the file in the request's body holds."""
    body = await request.body(MAX_BYTES)
    return as_json(await request.services.file_worker.run(reading_of, body, request.query.get("column")))


async def answer_csv(request: Request, key: str) -> Answer:
    services = request.services
    return as_csv(await services.file_worker.run(csv_of, await services.library.as_written(key)))


def reading_of(data: bytes, column: str | None) -> bytes:
    return encode(read_list(data, column, keeps_long_terms=True))


def preview_of(data: bytes) -> bytes:
    wanted = decode(_ENTRIES, data)
    return encode(preview(wanted.entries, wanted.lang))


def deck_of(data: bytes) -> Deck:
    wanted = decode(_WORD_LIST, data)
    return make_deck(wanted.title, wanted.lang, wanted.entries)


def csv_of(source: bytes | Deck) -> bytes:
    return export_csv(_word_list(source))


def row_of(source: bytes | Deck, title: str | None = None) -> ListRow:
    """A list ready to be stored, under its own title unless another is given."""
    wanted = _word_list(source)
    if title is not None:
        wanted = replace(wanted, title=title)
    entries = checked_entries(wanted.entries, wanted.lang)
    dealt = make_deck(wanted.title, wanted.lang, entries)
    return ListRow(
        title=dealt.title,
        lang=wanted.lang,
        terms=len(entries),
        digest=_digest(wanted),
        written=encode(entries),
        cards=encode(dealt.cards),
    )


def _digest(word_list: WordList) -> str:
    """Unused fields that release 1.1.0 lacked are left out, so that a list that it saved is recognised."""
    return hashlib.sha256(encode(word_list).replace(b',"hint":null,"free":false}', b"}")).hexdigest()


def _word_list(source: bytes | Deck) -> WordList:
    return list_of(source) if isinstance(source, Deck) else decode(_WORD_LIST, source)
