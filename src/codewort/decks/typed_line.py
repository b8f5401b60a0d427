"""The terms on a single line that someone has typed."""

import re
from typing import get_args

from codewort.decks.tidying import split_star
from codewort.rules.cards import Lang, ScreenLang
from codewort.words.headwords import comma_groups, headword_of
from codewort.words.languages import grammar
from codewort.words.text import has_word, words_of

_DECIMAL_COMMA = re.compile(r"\d,\d")
_WORDS_IN_A_SAYING = 4


def terms_on_line(line: str, lang: Lang = "de") -> list[str]:
    """The terms on a line: "Igel, Möwe" has two. A saying with commas is one term, and so is "Birne, -n"."""
    parts = [split_star(part)[0] for part in line.split(";")]
    pieces = [piece for part in parts for piece in _split_at_commas(part, lang)]
    return [split_star(piece)[0] for piece in pieces if has_word(piece)]


def _split_at_commas(text: str, lang: Lang) -> list[str]:
    pieces = [",".join(group).strip() for group in comma_groups(text)]
    return [text] if _DECIMAL_COMMA.search(text) or _is_saying(pieces, lang) else pieces


def _is_saying(pieces: list[str], lang: Lang) -> bool:
    """Whether a sentence carries on in lower case after its commas, as in "Ende gut, alles gut"."""
    later = pieces[1:]
    words = words_of(" ".join(pieces), lang)
    has_phrases = all(" " in piece for piece in later) and len(words) >= _WORDS_IN_A_SAYING
    carries_on = all(headword_of(piece, lang)[:1].islower() for piece in later)
    return has_phrases and carries_on and not _are_nouns(pieces, lang) and _hang_together(words, lang)


def _are_nouns(pieces: list[str], lang: Lang) -> bool:
    """French and Spanish nouns have no capital, but each has its article: "le chat, le chien"."""
    return lang in ("fr", "es") and all(headword_of(piece, lang) != piece for piece in pieces)


def _hang_together(words: list[str], lang: Lang) -> bool:
    """Unlike "hot dog, ice cream", a saying repeats a word or has small words such as "der" and "of"."""
    repeats = len(set(words)) < len(words)
    languages = {lang, *get_args(ScreenLang)}
    return repeats or any(grammar(each).function_words.intersection(words) for each in languages)
