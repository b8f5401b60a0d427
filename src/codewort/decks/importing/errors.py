"""Why a host's list is refused."""

from typing import Literal, Self

from msgspec import Struct

from codewort.decks.limits import MAX_CELLS, MAX_TERM_LENGTH, MIN_TERMS

ErrorCode = Literal[
    "too_large",
    "workbook_too_large",
    "too_many_terms",
    "term_too_long",
    "too_few_terms",
    "no_terms",
    "not_a_list",
    "damaged",
    "ambiguous_column",
    "ambiguous_sheet",
    "unknown_column",
    "cannot_open",
    "not_a_backup",
    "newer_backup",
    "damaged_backup",
]

MESSAGES: dict[ErrorCode, str] = {
    "too_large": "the file is too large: the limit is {} MB",
    "workbook_too_large": "the workbook is too large when unpacked: the limits are {} MB"
    f" and a used range of {MAX_CELLS:,} cells",
    "too_many_terms": "the list has too many terms: the limit is {}",
    "term_too_long": f'a term is too long, the limit is {MAX_TERM_LENGTH} characters: "{{}}"',
    "too_few_terms": f"a game needs at least {MIN_TERMS} terms, and the list has {{}}",
    "no_terms": "the list is empty: it has no terms",
    "not_a_list": "the file is not a word list ({}): use plain text, CSV, JSON, .xlsx or .ods",
    "damaged": "the file cannot be read: {}",
    "ambiguous_column": "the list is ambiguous: no header says which one column holds the terms",
    "ambiguous_sheet": "the file is ambiguous: it holds several lists ({})",
    "unknown_column": 'the list has no column "{}"',
    "cannot_open": "{}",
    "not_a_backup": "the file is not a backup of Codewort's lists",
    "newer_backup": "the backup was written by a newer Codewort: please upgrade",
    "damaged_backup": "the backup is damaged or incomplete: {}",
}

# These are sent as details of the code `damaged`, because the client of 1.0.0 fails on a code that it does
# not know.
PASSWORD = "password"
IMPOSSIBLE_DATE = "date"
BACKUP = "backup"
_DAMAGE = {
    PASSWORD: "the file is protected by a password: save a copy without one",
    IMPOSSIBLE_DATE: "a cell holds an impossible date or duration: delete it, or format it as text",
    BACKUP: 'the file is a backup of all lists: read it back under "My lists"',
}


class Column(Struct, frozen=True):
    """One way to read an ambiguous file. `key` is what to pass as `column`; `label` is the file's own name
    for it, and empty if it has none."""

    key: str
    label: str
    samples: tuple[str, ...]


class ListError(ValueError):
    """A list that is refused. `line` is 0 if no one line is at fault; `columns` are the host's choices."""

    def __init__(
        self, code: ErrorCode, detail: str = "", columns: tuple[Column, ...] = (), line: int = 0
    ) -> None:
        place = f"line {line}: " if line else ""
        known_damage = _DAMAGE.get(detail) if code == "damaged" else None
        super().__init__(place + (known_damage or MESSAGES[code].format(detail)))
        self.code = code
        self.detail = detail
        self.columns = columns
        self.line = line

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.code, self.detail, self.columns, self.line)
