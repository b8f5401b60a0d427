"""What a worker process does with hosts' lists.

Bytes cross between the processes in no time; 20,000 objects would hold up the server's rooms."""

import hashlib

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from codewort.decks.deck import Deck
from codewort.decks.entry import Entry
from codewort.decks.export import export_csv
from codewort.decks.importing.collecting import checked_entries, make_deck
from codewort.decks.importing.preview import preview
from codewort.decks.importing.reading import read_list
from codewort.decks.word_list import WordList, list_of
from codewort.storage.lists import ListRow
from codewort.table.messages import decode, encode


class _Entries(Struct, forbid_unknown_fields=True):
    entries: list[Entry]


_WORD_LIST = Decoder(WordList)
_ENTRIES = Decoder(_Entries)


def reading_of(data: bytes, column: str | None) -> bytes:
    return encode(read_list(data, column, keeps_long_terms=True))


def preview_of(data: bytes) -> bytes:
    return encode(preview(decode(_ENTRIES, data).entries))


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
    entries = checked_entries(wanted.entries)
    dealt = make_deck(wanted.title, wanted.lang, entries)
    return ListRow(
        title=dealt.title,
        lang=wanted.lang,
        terms=len(entries),
        digest=hashlib.sha256(encode(wanted)).hexdigest(),
        written=encode(entries),
        cards=encode(dealt.cards),
    )


def _word_list(source: bytes | Deck) -> WordList:
    return list_of(source) if isinstance(source, Deck) else decode(_WORD_LIST, source)
