"""Gathers terms one by one: cleans them, drops duplicates and enforces the limits."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from codewort.decks.dealing import assign, deal
from codewort.decks.deck import Deck, Entry
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.garbling import garbled
from codewort.decks.importing.report import ListWarning, Reading, Skipped, SkipReason, WarningCode
from codewort.decks.limits import MAX_ROWS, MAX_TERM_LENGTH, MAX_TERMS, MIN_TERMS
from codewort.decks.tidying import excerpt, split_star, tidy
from codewort.decks.word_list import title_for
from codewort.rules.cards import Lang
from codewort.words.headwords import headword_of
from codewort.words.text import has_word

Fault = Literal["empty", "doubled", "too_long"]

_WARNINGS_OF_A_KIND = 10
_LONGEST_KEPT = 4 * MAX_TERM_LENGTH


class Collector:
    def __init__(self, keeps_long_terms: bool = False) -> None:
        """Set `keeps_long_terms` if the host will get to correct the list. Otherwise a term that is too long
        is refused."""
        self._keeps_long_terms = keeps_long_terms
        self._entries: dict[str, Entry] = {}
        self._duplicates: list[str] = []
        self._skipped: list[Skipped] = []
        self._warnings: dict[WarningCode, dict[str, None]] = {}

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entries.values())

    def add(self, line: int, entry: Entry) -> Fault | None:
        """Returns what keeps the entry from being played, if anything does."""
        fault = self._add(line, entry)
        if len(self._entries) > MAX_TERMS or len(self._duplicates) + len(self._skipped) > MAX_ROWS:
            raise ListError("too_many_terms", str(MAX_TERMS))
        return fault

    def _add(self, line: int, entry: Entry) -> Fault | None:
        term, starred = split_star(entry.text)
        headword = tidy(entry.headword or "")
        too_long = next((text for text in (term, headword) if len(text) > MAX_TERM_LENGTH), None)
        if too_long and not self._keeps_long_terms:
            raise ListError("term_too_long", excerpt(too_long), line=line)
        if not has_word(term):
            self.skip(line, entry.text, "no_term")
            return "empty"
        term = term[:_LONGEST_KEPT]
        is_open = entry.open or starred
        changed = headword[:_LONGEST_KEPT] if has_word(headword) and headword != headword_of(term) else None
        if first := self._entries.get(key := term.casefold()):
            self._duplicates.append(term)
            self._entries[key] = replace(first, mode=first.mode or entry.mode, open=first.open or is_open)
            return "doubled"
        self._entries[key] = replace(entry, text=term, open=is_open, headword=changed)
        return "too_long" if too_long else None

    def skip(self, line: int, text: str, reason: SkipReason) -> None:
        self._skipped.append(Skipped(line, excerpt(text), reason))

    def warn(self, code: WarningCode, detail: str, at_most: int = _WARNINGS_OF_A_KIND) -> None:
        details = self._warnings.setdefault(code, {})
        if len(details) < at_most:
            details[excerpt(detail)] = None

    def reading(self, is_unicode: bool) -> Reading:
        if not self._entries:
            raise ListError("no_terms")
        if len(self._entries) < MIN_TERMS:
            self.warn("too_few_terms", str(len(self._entries)))
        return Reading(
            self.entries,
            tuple(self._duplicates),
            tuple(sorted(self._skipped, key=lambda skipped: skipped.line)),
            tuple(
                ListWarning(code, detail) for code, details in self._warnings.items() for detail in details
            ),
            garbled((entry.text for entry in self.entries), is_unicode),
        )


def checked_entries(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Entries that may come straight from a client, cleaned and held to the limits."""
    collector = Collector()
    for entry in entries:
        collector.add(0, entry)
    if len(collector.entries) < MIN_TERMS:
        raise ListError("too_few_terms", str(len(collector.entries)))
    return collector.entries


def make_deck(title: str, lang: Lang, entries: Sequence[Entry]) -> Deck:
    """Check the entries, and deal each term onto one card."""
    terms = assign(checked_entries(entries))
    return Deck(tidy(title) or title_for(terms), lang, deal(terms))
