"""Splits a compound into two words. It goes by spelling alone, so "carpet" gives "car" and "pet" too."""

from functools import lru_cache

from codewort.rules.cards import Lang
from codewort.words.languages import grammar
from codewort.words.lexicon import lexicon

_SHORTEST_PIECE = 2
# Nearly any three letters become a word once an ending is added.
_SHORTEST_CHANGED_PIECE = 4
_LONGEST_WORD = 64


@lru_cache(maxsize=4096)
def splits(word: str, lang: Lang) -> tuple[tuple[str, str], ...]:
    """Each way to read the word as one word followed by another."""
    if len(word) > _LONGEST_WORD:
        return ()
    cuts = range(_SHORTEST_PIECE, len(word) - _SHORTEST_PIECE + 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    return tuple((first, last) for first, last in halves if last in lexicon(lang) and _can_lead(first, lang))


def _can_lead(piece: str, lang: Lang) -> bool:
    changed = (
        piece.removesuffix(new) + old
        for old, new in grammar(lang).joining_endings
        if piece.endswith(new) and len(piece) >= _SHORTEST_CHANGED_PIECE
    )
    return any(word in lexicon(lang) for word in (piece, *changed))
