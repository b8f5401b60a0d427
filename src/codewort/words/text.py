"""Typed text as words, and the small words that carry no meaning of their own."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from codewort.rules.cards import Lang
from codewort.rules.letters import spell
from codewort.words.languages import grammar

_APOSTROPHES = re.compile("['’‘`´ʼ]")
_WORD = re.compile(r"[^\W_]+")
_BEFORE_APOSTROPHE = re.compile(rf"([^\W_ʼ]+){_APOSTROPHES.pattern}(?=\w)")


def words_of(text: str, lang: Lang) -> list[str]:
    """The words of a text, spelled. Unlike `spell`, this keeps digits and the letters of other scripts."""
    words = _WORD.findall(_APOSTROPHES.sub("", with_elisions_apart(unicodedata.normalize("NFC", text), lang)))
    return ["".join(_spelled(character, lang) for character in word) for word in words]


@lru_cache(maxsize=1024)
def _spelled(character: str, lang: Lang) -> str:
    """Judging one guess asks this hundreds of times."""
    return spell(character, lang) or character.upper()


def with_elisions_apart(text: str, lang: Lang) -> str:
    """Puts a space into "l'école", which is two words, and none into "aujourd'hui"."""
    elided = grammar(lang).elided
    if not elided:
        return text
    return _BEFORE_APOSTROPHE.sub(lambda word: f"{word[0]} " if word[1].upper() in elided else word[0], text)


def meaningful(parts: Sequence[str], lang: Lang) -> list[str]:
    """The parts that hold more than articles, prepositions and the like."""
    return [part for part in parts if not grammar(lang).function_words.issuperset(words_of(part, lang))]


def has_word(text: str) -> bool:
    return any(map(str.isalnum, text))
