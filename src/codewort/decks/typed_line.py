"""The terms on a single line that someone has typed."""

import re
from typing import get_args

from codewort.decks.tidying import split_star
from codewort.rules.cards import ScreenLang
from codewort.words.headwords import comma_groups, headword_of
from codewort.words.languages import grammar
from codewort.words.text import has_word, words_of

_DECIMAL_COMMA = re.compile(r"\d,\d")
_WORDS_IN_A_SAYING = 4


def terms_on_line(line: str) -> list[str]:
    """The terms on a line: "Igel, Möwe" has two. A saying with commas is one term, and so is "Birne, -n"."""
    parts = [split_star(part)[0] for part in line.split(";")]
    pieces = [piece for part in parts for piece in _split_at_commas(part)]
    return [split_star(piece)[0] for piece in pieces if has_word(piece)]


def _split_at_commas(text: str) -> list[str]:
    pieces = [",".join(group).strip() for group in comma_groups(text)]
    return [text] if _DECIMAL_COMMA.search(text) or _is_saying(pieces) else pieces


def _is_saying(pieces: list[str]) -> bool:
    """Whether a sentence carries on in lower case after its commas, as in "Ende gut, alles gut"."""
    later = pieces[1:]
    words = words_of(" ".join(pieces), "de")
    has_phrases = all(" " in piece for piece in later) and len(words) >= _WORDS_IN_A_SAYING
    carries_on = all(headword_of(piece)[:1].islower() for piece in later)
    return has_phrases and carries_on and _hang_together(words)


def _hang_together(words: list[str]) -> bool:
    """Unlike "hot dog, ice cream", a saying repeats a word or has small words such as "der" and "of"."""
    repeats = len(set(words)) < len(words)
    return repeats or any(grammar(lang).function_words.intersection(words) for lang in get_args(ScreenLang))
