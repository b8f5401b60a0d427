"""What reading a list gives: its terms, and what the host should know about the rest."""

from typing import Literal

from msgspec import Struct

from codewort.decks.deck import Entry
from codewort.decks.importing import errors
from codewort.rules.cards import Lang

SkipReason = Literal["comment", "title", "header", "no_term"]
WarningCode = Literal[
    "too_few_terms",
    "unknown_mode",
    "unknown_open",
    "no_header",
    "every_cell",
    "not_split",
    "extra_cells",
    "sheet_ignored",
]

_SKIPS: dict[SkipReason, str] = {
    "comment": "a comment",
    "title": "a title or heading",
    "header": "a header",
    "no_term": "it holds no term",
}
_WARNINGS: dict[WarningCode, str] = {
    "too_few_terms": errors.MESSAGES["too_few_terms"],
    "unknown_mode": '"{}" is not a mode, so its terms are dealt one',
    "unknown_open": '"{}" is neither yes nor no, so its terms get no star',
    "no_header": 'no header was found, so "{}" in the first row is read as a term',
    "every_cell": 'the lines do not look like a table, so every cell is read as a term, such as "{}"',
    "not_split": 'terms such as "{}" hold a separator and are kept whole',
    "extra_cells": 'cells beyond the last header, such as "{}", are ignored',
    "sheet_ignored": 'the sheet or list "{}" is ignored',
}
_GARBLED = 'terms such as "{}" look garbled, as from Excel for Mac: save the file as "CSV UTF-8"'


class Skipped(Struct, frozen=True):
    line: int
    text: str
    reason: SkipReason

    @property
    def message(self) -> str:
        return f'line {self.line} skipped ({_SKIPS[self.reason]}): "{self.text}"'


class ListWarning(Struct, frozen=True):
    code: WarningCode
    detail: str

    @property
    def message(self) -> str:
        return _WARNINGS[self.code].format(self.detail)


class Reading(Struct, frozen=True):
    entries: tuple[Entry, ...]
    duplicates: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    warnings: tuple[ListWarning, ...]
    garbled: tuple[str, ...]
    """Examples of terms whose umlauts seem to have been lost."""
    lang: Lang | None
    """The language that the terms seem to be in, or None if they do not tell."""

    @property
    def messages(self) -> list[str]:
        """All that the host should know, in English."""
        return [
            *(_GARBLED.format(text) for text in self.garbled[:1]),
            *(warning.message for warning in self.warnings),
            *(skipped.message for skipped in self.skipped),
            *(f'duplicate dropped: "{text}"' for text in self.duplicates),
        ]
