"""Whether a guess that is not surely right comes close enough for the performer to look at it."""

import re
from collections.abc import Sequence

from codewort.rules.cards import Lang
from codewort.words.judging.clues import check_line
from codewort.words.judging.guesses import LIST_SEPARATOR, is_correct_guess
from codewort.words.judging.hedges import unhedged
from codewort.words.judging.spellings import folded, spellings_of
from codewort.words.languages import grammar
from codewort.words.text import meaningful, words_of

_LETTERS_PER_SLIP = 3
_SHORTEST_STEM = 4
_SHARE_OF_STEM = 0.6


def is_near(guess: str, term: str, parts: Sequence[str], lang: Lang) -> bool:
    """Whether the guess is spelled much like the term, or has most of its words or parts in any form."""
    guess = unhedged(guess, term, lang)
    if _is_denial_or_list(guess, term, lang):
        return False
    if is_correct_guess(guess, term, lang) or _in_digits(guess, lang) == _in_digits(term, lang):
        return True
    typed = _letters(guess, lang)
    if any(_look_alike(typed, folded(wanted, lang)) for wanted in spellings_of(_letters(term, lang), lang)):
        return True
    words = meaningful(re.split(r"[\s-]+", term), lang)
    return _has_most_of(words, guess, lang) or _has_most_of(meaningful(parts, lang), guess, lang)


def _is_denial_or_list(guess: str, term: str, lang: Lang) -> bool:
    added = set(words_of(guess, lang)) - set(words_of(term, lang))
    items = [item for item in LIST_SEPARATOR.split(guess) if words_of(item, lang)]
    return len(items) > len(words_of(term, lang)) or not added.isdisjoint(grammar(lang).evasions)


def _in_digits(text: str, lang: Lang) -> list[str]:
    numbers = dict(grammar(lang).numbers)
    return [numbers.get(word, word) for word in words_of(text, lang)]


def _letters(text: str, lang: Lang) -> str:
    words = words_of(text, lang)
    return "".join(folded(word, lang) for word in meaningful(words, lang) or words)


def _look_alike(typed: str, wanted: str) -> bool:
    from rapidfuzz.distance import OSA, Prefix

    if not typed or not wanted:
        return False
    if OSA.distance(typed, wanted) <= max(1, len(wanted) // _LETTERS_PER_SLIP):
        return True
    # They differ only in how they end: Optimismus and Optimist.
    return Prefix.similarity(typed, wanted) >= max(_SHORTEST_STEM, len(wanted) * _SHARE_OF_STEM)


def _has_most_of(pieces: Sequence[str], guess: str, lang: Lang) -> bool:
    if len(pieces) == 1:
        # Any piece of a compound resembles the whole, so here the guess has to hold all of it.
        [piece] = pieces
        is_held = len(piece) >= _SHORTEST_STEM and _letters(piece, lang) in _letters(guess, lang)
        return is_held or bool(check_line(guess, piece, (), lang).giveaways)
    found = [piece for piece in pieces if any(check_line(guess, piece, (), lang))]
    return len(found) > len(pieces) / 2
