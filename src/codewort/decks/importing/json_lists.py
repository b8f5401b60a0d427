"""Turns JSON into rows: an array of terms, objects or rows, or an object that holds such arrays."""

from typing import Any

import msgspec

from codewort.decks.importing import backup
from codewort.decks.importing.errors import BACKUP, ListError
from codewort.decks.importing.grid import Row, Worksheet, rows_of
from codewort.decks.limits import MIN_TERMS

_TERMS = Row(0, {0: "term"}, 1)


def json_worksheets(text: str) -> list[Worksheet]:
    try:
        document = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "JSON is nested too deeply" if isinstance(error, RecursionError) else str(error)
        raise ListError("damaged", cause) from error
    arrays = {"": document} if isinstance(document, list) else document
    if arrays.get("format") == backup.FORMAT:
        raise ListError("damaged", BACKUP)
    sheets = [_worksheet(name, items) for name, items in arrays.items() if isinstance(items, list)]
    if len(sheets) == len(arrays) >= MIN_TERMS:
        # A Taboo list has the terms as keys, each with the words that are forbidden.
        keys = rows_of((n, [(0, key)], 1) for n, key in enumerate(arrays, 1))
        return [Worksheet("", keys, _TERMS, is_keys=True), *sheets]
    if len(arrays) >= MIN_TERMS and all(isinstance(value, str) for value in arrays.values()):
        return [_worksheet("", [list(pair) for pair in arrays.items()])]
    if not sheets:
        raise ListError("not_a_list", "JSON")
    return sheets


def _worksheet(name: str, items: list[Any]) -> Worksheet:
    kinds = {type(item) for item in items}
    if list in kinds:
        if kinds != {list} or any(isinstance(cell, list | dict) for item in items for cell in item):
            raise ListError("not_a_list", "JSON")
        return Worksheet(name, rows_of((n, enumerate(item), len(item)) for n, item in enumerate(items, 1)))
    if dict in kinds:
        return _table(name, items)
    terms = (None if isinstance(item, bool) else item for item in items)
    return Worksheet(name, rows_of((n, [(0, term)], 1) for n, term in enumerate(terms, 1)), _TERMS)


def _table(name: str, items: list[Any]) -> Worksheet:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    columns = {key: column for column, key in enumerate(keys)}
    headers = rows_of([(0, enumerate(keys), len(keys))])
    if not headers or not all(item is None or isinstance(item, dict) for item in items):
        raise ListError("not_a_list", "JSON")
    records = (
        (n, ((columns[key], value) for key, value in item.items()), len(keys))
        for n, item in enumerate(items, 1)
        if item
    )
    return Worksheet(name, rows_of(records), headers[0])
