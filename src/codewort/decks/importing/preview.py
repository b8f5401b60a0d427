"""What would be played of a list that is being corrected, row by row."""

from collections.abc import Sequence

from msgspec import Struct

from codewort.decks.dealing import assign
from codewort.decks.deck import Entry
from codewort.decks.importing.collecting import Collector, Fault
from codewort.decks.importing.list_language import is_in_another_script
from codewort.decks.word_list import title_for
from codewort.rules.cards import Lang, Mode, Term
from codewort.words.languages import grammar
from codewort.words.text import words_of


class PlayedRow(Struct, frozen=True, tag="played"):
    mode: Mode
    open: bool
    headword: str
    whole: bool
    """Whether the headword is the whole term."""
    free: bool
    has_article: bool
    other_script: bool
    """Whether it is written in letters that no team can ask for."""


class UnplayedRow(Struct, frozen=True, tag="unplayed"):
    fault: Fault


class Preview(Struct, frozen=True):
    rows: list[PlayedRow | UnplayedRow]
    title: str
    """The name that the list gets if the host gives it none."""


def preview(entries: Sequence[Entry], lang: Lang) -> Preview:
    collector = Collector(keeps_long_terms=True)
    faults = [collector.add(0, entry) for entry in entries]
    kept = [fault for fault in faults if fault in (None, "too_long")]
    terms = assign([entry for entry, fault in zip(collector.entries, kept, strict=True) if not fault], lang)
    played = (_row(term, lang) for term in terms)
    return Preview([UnplayedRow(fault) if fault else next(played) for fault in faults], title_for(terms))


def _row(term: Term, lang: Lang) -> PlayedRow:
    is_whole = term.played_as == term.text
    return PlayedRow(
        mode=term.mode,
        open=term.open,
        headword=term.played_as,
        whole=is_whole,
        free=term.free,
        has_article=not is_whole and _has_article(term, lang),
        other_script=is_in_another_script(term.played_as),
    )


def _has_article(term: Term, lang: Lang) -> bool:
    """Whether an article stands outside the headword, as in "der Topf" and "Topf, der"."""
    notes = term.text.replace(term.played_as, " ", 1)
    return not grammar(lang).articles.isdisjoint(words_of(notes, lang))
