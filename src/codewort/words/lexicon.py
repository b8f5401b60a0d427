"""simplemma's word lists, looked up by the game's spelling. No other module touches simplemma."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from codewort.rules.cards import Lang
from codewort.rules.letters import ALPHABET, WORD_LENGTH, spell

UMLAUTS = {"AE": "ä", "OE": "ö", "UE": "ü", "SS": "ß"}

_DIGRAPH = re.compile(f"({'|'.join(UMLAUTS)})")
# Each digraph doubles the spellings to try, and no real word has more than this.
_MOST_DIGRAPHS = 6
_PLAIN = re.compile("[A-ZÄÖÜa-zäöü][a-zäöüß]*")
_CODE_WORD = re.compile(f"[{ALPHABET}]{{{WORD_LENGTH}}}")


class Lemma(NamedTuple):
    word: str
    capitalised: bool
    """In German this marks a noun, the only hint at a word's class that the lists hold."""


class Lexicon:
    """Words go in and come out spelled as the rules write them."""

    def __init__(self, entries: Mapping[str, str], lang: Lang) -> None:
        self._entries = entries
        # Re-keying a million entries would double the memory. Only those whose
        # spelling cannot be guessed back (Café, S-Bahn, LKW) get an index.
        self._unusual: dict[str, list[str]] = {}
        base_forms = []
        for form in entries:
            if not _PLAIN.fullmatch(form) and not any(map(str.isdigit, form)):
                self._unusual.setdefault(spell(form), []).append(form)
            if len(form) <= WORD_LENGTH and entries[form].casefold() == form.casefold():
                base_forms.append(form)
        if lang == "en":
            # "painting" is filed under "paint", and only "paintings" shows that it is a word of its own.
            base_forms.extend(set(entries.values()))
        spelled = (spell(form) for form in base_forms if form.isalpha())
        self.code_words = frozenset(filter(_CODE_WORD.fullmatch, spelled))

    def lemmas(self, word: str) -> set[Lemma]:
        """What the word is a form of, in any letter case and with or without umlauts."""
        forms = (*_spellings(word), *self._unusual.get(word, ()))
        found = filter(None, map(self._entries.get, forms))
        return {Lemma(spell(lemma), lemma[0].isupper()) for lemma in found}

    def __contains__(self, word: str) -> bool:
        return word in self._unusual or any(map(self._entries.get, _spellings(word)))


def _spellings(word: str) -> Iterator[str]:
    pieces = _DIGRAPH.split(word, maxsplit=_MOST_DIGRAPHS)
    choices = [(piece.lower(), UMLAUTS[piece]) if piece in UMLAUTS else (piece.lower(),) for piece in pieces]
    for choice in product(*choices):
        form = "".join(choice)
        yield form
        yield form.capitalize()


@cache
def lexicon(lang: Lang) -> Lexicon:
    """Load a language. German takes seconds, so keep the first call off the event loop."""
    from simplemma.strategies.dictionaries import DEFAULT_DICTIONARY_FACTORY

    return Lexicon(DEFAULT_DICTIONARY_FACTORY.get_dictionary(lang), lang)
