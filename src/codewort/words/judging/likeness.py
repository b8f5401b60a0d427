"""Whether two words may be related. A false alarm costs one tap, so the tests are plain and generous."""

import re
from collections.abc import Set
from itertools import groupby

from codewort.rules.cards import Lang
from codewort.words.judging.compounds import splits
from codewort.words.judging.gerunds import plain_verbs
from codewort.words.judging.plurals import singulars
from codewort.words.judging.spellings import folded, spellings_of
from codewort.words.judging.stems import stems
from codewort.words.languages import grammar
from codewort.words.lexicon import lexicon

_OPENING = 4
_SHORTEST_OPENING = 3
# One letter in front makes another word: there is no rain in a train.
_SHORTEST_PREFIX = 2
# So many letters in a row seldom turn up in another word by chance.
_UNMISTAKABLE = 5
_FEWEST_CONSONANTS = 3

_WEAK_ENDING = re.compile(r"(?<=...)E[NR]?$")
_FIRST_SYLLABLE = re.compile(r"([^AEIOUY]+)[AEIOUY]+([^AEIOUY]+)")


class Shape:
    """A word with its base forms, and the pieces that they can be cut into. All of them are folded."""

    def __init__(self, word: str, lang: Lang) -> None:
        lemmas = (lemma.word for lemma in lexicon(lang).lemmas(word))
        readings = {*spellings_of(word, lang), *lemmas, *singulars(word, lang), *plain_verbs(word, lang)}
        cuts = [split for reading in readings for split in splits(reading, lang)]
        firsts = {first for first, last in cuts if _is_telling(first, last)}
        lasts = {last for first, last in cuts if _is_telling(last, first)}
        self._wholes = _fold(readings, lang)
        self._pieces = _fold({base for piece in firsts | lasts for base in singulars(piece, lang)}, lang)
        self._first_pieces = _fold({first for first, last in cuts if len(last) >= _UNMISTAKABLE}, lang)
        self._long_pieces = {piece for piece in self._pieces if len(piece) >= _UNMISTAKABLE}
        meaningful = readings - grammar(lang).function_words
        self._stems = {stem for reading in meaningful for stem in stems(reading, lang)}

    def resembles(self, other: "Shape") -> bool:
        if self._long_pieces & other._long_pieces or self._stems & other._stems:
            return True
        # Only the secret is cut so finely: mutig resembles Mutprobe.
        if any(_opens_like(piece, whole) for piece in self._first_pieces for whole in other._wholes):
            return True
        return self._shows_in(other) or other._shows_in(self)

    def _shows_in(self, other: "Shape") -> bool:
        if self._wholes & other._pieces or _roots(self._wholes) & _roots(other._wholes | other._long_pieces):
            return True
        return any(_looks_like(word, whole) for word in self._wholes for whole in other._wholes)


def _is_telling(piece: str, rest: str) -> bool:
    """Two short pieces are words by chance: there is no ant in a plant."""
    return len(piece) >= _OPENING or len(rest) >= _SHORTEST_OPENING


def _fold(words: Set[str], lang: Lang) -> set[str]:
    return {folded(word, lang) for word in words - grammar(lang).function_words}


def _roots(words: Set[str]) -> set[tuple[str, ...]]:
    """The consonants around each word's first vowel, which stay when it changes: singen and Sänger."""
    syllables = filter(None, map(_FIRST_SYLLABLE.match, words))
    roots = {syllable.groups() for syllable in syllables}
    return {root for root in roots if len("".join(root)) >= _FEWEST_CONSONANTS}


def _opens_like(word: str, other: str) -> bool:
    stem = _WEAK_ENDING.sub("", word)
    return len(stem) >= _SHORTEST_OPENING and other.startswith(stem[:_OPENING])


def _looks_like(word: str, other: str) -> bool:
    if word == other or _opens_like(word, other):
        return True
    if len(word) >= _OPENING and word[:_OPENING] in other[_SHORTEST_PREFIX:]:
        return True
    return len(word) > _UNMISTAKABLE and _differ_by_one_slip(_undoubled(word), _undoubled(other))


def _differ_by_one_slip(word: str, other: str) -> bool:
    from rapidfuzz.distance import OSA

    return OSA.distance(word, other) <= 1


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))
