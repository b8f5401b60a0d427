"""The several ways to write one word: Delfin and Delphin, grey and gray, Tür and Tur."""

import re
import unicodedata
from functools import lru_cache

from codewort.rules.cards import Lang
from codewort.words.judging.plurals import noun_forms, singulars
from codewort.words.languages import grammar
from codewort.words.languages.record import Swaps


def spellings_of(word: str, lang: Lang) -> frozenset[str]:
    """The word, and the other spellings that its language lists for it."""
    groups = (group for group in grammar(lang).other_spellings if word in group)
    return next(groups, frozenset({word}))


@lru_cache(maxsize=4096)
def all_forms(word: str, lang: Lang) -> frozenset[str]:
    """The singular and plural forms of each listed spelling of the word."""
    others = {
        other for singular in singulars(word, lang) for other in spellings_of(singular, lang) - {singular}
    }
    return noun_forms(word, lang).union(*(noun_forms(other, lang) for other in others))


@lru_cache(maxsize=4096)
def respelled(word: str, lang: Lang) -> str:
    """The same letters for all regular spellings of a word, so that they can be compared."""
    return _rewritten(word, grammar(lang).spelling_rules)


@lru_cache(maxsize=4096)
def folded(word: str, lang: Lang) -> str:
    """A rough spelling, in which related words look alike: Traum and träumen. Unrelated ones may too."""
    return _rewritten(respelled(word, lang), grammar(lang).folding_rules)


def without_accents(text: str) -> str:
    """The text as it is typed on a keyboard that has no umlauts."""
    return "".join(
        letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter)
    )


def _rewritten(word: str, rules: Swaps) -> str:
    for pattern, replacement in rules:
        word = re.sub(pattern, replacement, word)
    return word
