"""Finding the words of a written explanation that give the term away, or may do so."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codewort.rules.cards import Lang
from codewort.rules.letters import spell
from codewort.words.judging.gerunds import plain_verbs
from codewort.words.judging.likeness import Shape
from codewort.words.judging.plurals import singulars
from codewort.words.judging.spellings import all_forms, spellings_of
from codewort.words.languages import grammar
from codewort.words.lexicon import lexicon
from codewort.words.text import meaningful, with_elisions_apart, words_of

_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
_WORD = re.compile(rf"{_LETTERS}(?:['’]{_LETTERS})*")
_TYPED_WORD = re.compile(rf"{_LETTERS}(?:[-‐‑'’]{_LETTERS})*")


class LineCheck(NamedTuple):
    """Words of a line, as typed, in order and each once. A clean line has none."""

    giveaways: tuple[str, ...]
    """These are the term, or one of its words or parts, in some form."""
    doubtful: tuple[str, ...]
    """These only resemble one of them."""


def check_line(line: str, term: str, parts: Sequence[str], lang: Lang) -> LineCheck:
    pieces = [(typed, word) for typed in _TYPED_WORD.findall(line) for word in words_of(typed, lang)]
    words = [word for _, word in pieces]
    texts = _secret_texts(term, parts, lang)
    spelled = {"".join(words_of(text, lang)) for text in texts}
    sure = {index for index, word in enumerate(words) if word in spelled}
    alike: set[int] = set()
    # If every word is already known to give the term away, the dictionary need not be loaded.
    if len(sure) < len(words):
        for text in texts:
            secret = _Secret(text, lang)
            sure.update(secret.find_forms(words))
            alike.update(secret.find_lookalikes(words))
    giveaways = dict.fromkeys(pieces[index][0] for index in sorted(sure))
    doubtful = dict.fromkeys(pieces[index][0] for index in sorted(alike))
    return LineCheck(tuple(giveaways), tuple(typed for typed in doubtful if typed not in giveaways))


def _secret_texts(term: str, parts: Sequence[str], lang: Lang) -> list[str]:
    words = _WORD.findall(with_elisions_apart(term, lang))
    # A function word is forbidden only if it is a piece of a longer word: "under" is for "Underdog", but not
    # for "Under the weather".
    pieces = [part for part in parts if _is_piece(spell(part, lang), words_of(term, lang))]
    # A letter alone, like the U of U-Boot, says nothing.
    telling = [word for word in meaningful(words, lang) if len(word) > 1 or word.isdigit()]
    texts = dict.fromkeys((term, *meaningful(parts, lang), *pieces, *telling))
    return [text for text in texts if words_of(text, lang)]


def _is_piece(letters: str, words: Sequence[str]) -> bool:
    return bool(letters) and letters not in words and any(letters in word for word in words)


class _Secret:
    """Something that a clue must not contain: the term, or one of its words or parts."""

    def __init__(self, text: str, lang: Lang) -> None:
        self._lang = lang
        self._is_phrase = len(words_of(text, lang)) > 1
        word = "".join(words_of(text, lang))
        spellings = spellings_of(word, lang)
        self._forms = all_forms(word, lang)
        self._bases = {base for spelling in spellings for base in singulars(spelling, lang)}
        if word not in grammar(lang).lookalikes:
            self._bases |= plain_verbs(word, lang)
        self._shape = Shape(word, lang)

    def find_forms(self, words: Sequence[str]) -> Iterator[int]:
        """The indices of the words that are a form of this, alone or joined."""
        small = grammar(self._lang).function_words
        for index, word in enumerate(words):
            if word not in small and self._is_form(_without_digits(word)):
                yield index
        for run in self._spelled_apart(words):
            letter_by_letter = all(len(words[index]) == 1 for index in run)
            yield from (index for index in run if letter_by_letter or words[index] not in small)

    def find_lookalikes(self, words: Sequence[str]) -> Iterator[int]:
        if self._is_phrase:
            # A phrase needs no check here, since each of its words is checked as a secret of its own.
            return
        small = grammar(self._lang).function_words
        for index, word in enumerate(words):
            if word not in small and self._shape.resembles(Shape(_without_digits(word), self._lang)):
                yield index

    def _is_form(self, word: str) -> bool:
        # A word gives the term away only if all its meanings do. "Weiß" is a colour as well as a form of
        # "wissen", so it is only doubtful.
        lemmas = {lemma.word for lemma in lexicon(self._lang).lemmas(word)}
        return word in self._forms or (bool(lemmas) and lemmas <= self._bases)

    def _spelled_apart(self, words: Sequence[str]) -> Iterator[range]:
        """Each run of several words that spells this when joined."""
        longest = max(map(len, self._forms))
        for start, joined in enumerate(words):
            for end in range(start + 1, len(words)):
                joined += words[end]
                if len(joined) > longest:
                    break
                if joined in self._forms:
                    yield range(start, end + 1)


def _without_digits(word: str) -> str:
    return word.strip("0123456789") or word
