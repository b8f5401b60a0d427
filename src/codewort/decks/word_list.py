"""A host's list as they wrote it: in their order, and before dealing has filled in modes and stars."""

from collections.abc import Sequence, Set
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from codewort.decks.deck import Deck, Entry
from codewort.decks.limits import MAX_TITLE_LENGTH
from codewort.rules.cards import Lang, Term
from codewort.words.headwords import headword_of

Title = Annotated[str, Meta(max_length=MAX_TITLE_LENGTH)]

_TERMS_IN_A_TITLE = 3


class WordList(Struct, frozen=True, forbid_unknown_fields=True):
    title: Title
    lang: Lang
    entries: tuple[Entry, ...]


def list_of(deck: Deck) -> WordList:
    """Turns a deck back into a list, for a deck that was saved without one."""
    entries = (replace(entry_for(term, deck.lang), open=term.open, dealt=term.mode) for term in deck.terms)
    return WordList(deck.title, deck.lang, tuple(entries))


def entry_for(term: Term, lang: Lang) -> Entry:
    """The entry that a host would write for the term, without its star."""
    mode = None if term.free else term.mode
    return Entry(term.text, mode, headword=_changed_headword(term, lang), hint=term.hint, free=term.free)


def _changed_headword(term: Term, lang: Lang) -> str | None:
    return None if term.headword in (None, headword_of(term.text, lang)) else term.headword


def title_for(terms: Sequence[Term]) -> str:
    """A name for a list that came without one: its first headwords."""
    start = ", ".join(term.played_as for term in terms[:_TERMS_IN_A_TITLE])
    return _ending_in(start, " …") if terms else ""


def unique_title(title: str, others: Set[str]) -> str:
    """The title, numbered if another list has it."""
    numbered = (_ending_in(title, f" ({number})") for number in count(2))
    return next(name for name in numbered if name not in others) if title in others else title


def _ending_in(title: str, ending: str) -> str:
    return title[: MAX_TITLE_LENGTH - len(ending)].rstrip() + ending
