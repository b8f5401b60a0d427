"""Gathers terms one by one: cleans them, drops duplicates and enforces the limits."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from codewort.decks.dealing import assign, deal
from codewort.decks.deck import Deck, Entry
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.garbling import garbled
from codewort.decks.importing.list_language import propose_language
from codewort.decks.importing.report import ListWarning, Reading, Skipped, SkipReason, WarningCode
from codewort.decks.limits import MAX_ROWS, MAX_TERM_LENGTH, MAX_TERMS, MIN_TERMS
from codewort.decks.tidying import excerpt, split_star, tidy, tidy_hint
from codewort.decks.word_list import title_for
from codewort.rules.cards import Lang
from codewort.words.headwords import headword_of
from codewort.words.languages import WITH_DICTIONARY
from codewort.words.text import has_word

Fault = Literal["empty", "doubled", "too_long"]

_WARNINGS_OF_A_KIND = 10
_LONGEST_KEPT = 4 * MAX_TERM_LENGTH


class Collector:
    def __init__(self, keeps_long_terms: bool = False) -> None:
        """Set `keeps_long_terms` if the host will get to correct the list. Otherwise a term that is too long
        is refused."""
        self._keeps_long_terms = keeps_long_terms
        self.named_language: Lang | None = None
        """The language that the file itself names for the terms."""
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
        changed = headword[:_LONGEST_KEPT] if has_word(headword) else None
        hint = tidy_hint(entry.hint)
        if first := self._entries.get(key := term.casefold()):
            self._duplicates.append(term)
            self._entries[key] = replace(
                first,
                mode=first.mode or entry.mode,
                open=first.open or is_open,
                hint=_joined(first.hint, hint),
            )
            return "doubled"
        self._entries[key] = replace(entry, text=term, open=is_open, headword=changed, hint=hint)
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
        lang = self.named_language or propose_language([entry.text for entry in self.entries])
        # The language is not settled yet, and German is the default of the command line.
        likely: Sequence[Lang] = ("de", lang) if lang else WITH_DICTIONARY
        return Reading(
            _without_evident_headwords(self.entries, *likely),
            tuple(self._duplicates),
            tuple(sorted(self._skipped, key=lambda skipped: skipped.line)),
            tuple(
                ListWarning(code, detail) for code, details in self._warnings.items() for detail in details
            ),
            garbled((entry.text for entry in self.entries), is_unicode),
            lang,
        )


def _joined(first: str | None, second: str | None) -> str | None:
    """A term that a list has twice may have two meanings."""
    if first and second and second not in first.split("; "):
        return tidy_hint(f"{first}; {second}")
    return first or second


def _without_evident_headwords(entries: Sequence[Entry], *langs: Lang) -> tuple[Entry, ...]:
    """Drops each headword that would be found anyway, in all of these languages."""

    def is_evident(entry: Entry) -> bool:
        return bool(entry.headword) and all(entry.headword == headword_of(entry.text, lang) for lang in langs)

    return tuple(replace(entry, headword=None) if is_evident(entry) else entry for entry in entries)


def checked_entries(entries: Sequence[Entry], lang: Lang) -> tuple[Entry, ...]:
    """Entries that may come straight from a client, cleaned and held to the limits."""
    collector = Collector()
    for entry in entries:
        collector.add(0, entry)
    if len(collector.entries) < MIN_TERMS:
        raise ListError("too_few_terms", str(len(collector.entries)))
    return _without_evident_headwords(collector.entries, lang)


def make_deck(title: str, lang: Lang, entries: Sequence[Entry]) -> Deck:
    """Check the entries, and deal each term onto one card."""
    terms = assign(checked_entries(entries, lang), lang)
    return Deck(tidy(title) or title_for(terms), lang, deal(terms))
