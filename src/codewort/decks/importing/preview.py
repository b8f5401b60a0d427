"""What would be played of a list that is being corrected, row by row."""

from collections.abc import Sequence

from msgspec import Struct

from codewort.decks.dealing import assign
from codewort.decks.deck import Entry
from codewort.decks.importing.collecting import Collector, Fault
from codewort.decks.word_list import title_for
from codewort.rules.cards import Mode


class PlayedRow(Struct, frozen=True, tag="played"):
    mode: Mode
    open: bool
    headword: str
    whole: bool
    """Whether the headword is the whole term."""


class UnplayedRow(Struct, frozen=True, tag="unplayed"):
    fault: Fault


class Preview(Struct, frozen=True):
    rows: list[PlayedRow | UnplayedRow]
    title: str
    """The name that the list gets if the host gives it none."""


def preview(entries: Sequence[Entry]) -> Preview:
    collector = Collector(keeps_long_terms=True)
    faults = [collector.add(0, entry) for entry in entries]
    kept = [fault for fault in faults if fault in (None, "too_long")]
    terms = assign([entry for entry, fault in zip(collector.entries, kept, strict=True) if not fault])
    played = (PlayedRow(term.mode, term.open, term.played_as, term.played_as == term.text) for term in terms)
    return Preview([UnplayedRow(fault) if fault else next(played) for fault in faults], title_for(terms))
