"""Proposes a list's language from its small words and its letters. It needs no dictionary, so it is quick."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from codewort.rules.cards import Lang

_TERMS_SAMPLED = 300
# A small word says more than a special letter, and that says more than a common run of letters.
_WORD_WEIGHT = 3.0
_LETTER_WEIGHT = 2.0
_RUN_WEIGHT = 1.0
# Below these, a few names or borrowed words could decide, so nothing is proposed.
_LEAST_SCORE = 3.0
_LEAST_SCORE_A_TERM = 0.3
_LEAST_LEAD = 1.3

_BY_NAME: dict[str, Lang] = {"deutsch": "de", "englisch": "en", "französisch": "fr", "spanisch": "es"}
_NOTE = re.compile(r"\[[^\]]*\]?|\(.{3,}?\)")
_WORD = re.compile(r"[^\W\d_]+'?")


class _Signs(NamedTuple):
    lang: Lang
    words: str
    """They count only in front of another word."""
    letters: str
    runs: str
    """A regular expression."""

    def score(self, term: str) -> float:
        has_word = not set(self.words.split()).isdisjoint(_WORD.findall(term)[:-1])
        has_letter = any(letter in term for letter in self.letters)
        runs = min(len(re.findall(self.runs, term)), 2)
        return _WORD_WEIGHT * has_word + _LETTER_WEIGHT * has_letter + _RUN_WEIGHT * runs


# Italian, Portuguese, Dutch and Latin are listed so that they are not taken for their relatives.
_SIGNS = (
    _Signs(
        "de",
        "der die das den dem ein eine einen sich und im am auf mit zu vom zum etw jdn jdm",
        "äöüß",
        r"sch|tz|pf|cht|ei|[aeou]h[lmnr]|zw|\bz|\bk[aloru]|[^r]au[bfms]|(?:ung|[^e]en|[er][lr]n|ig|ich)\b",
    ),
    _Signs(
        "en",
        "the a an to of and on with your be sb sth",
        "",
        r"th|(?<!c)sh|wh|ee|oo|ea(?!u)|oa|[aeo]w|gh|tch|\bc[lr]|(?:y|ing|ed|ck|[^aeiou]le|[aiou][kv]e|ful)\b",
    ),
    _Signs(
        "fr",
        "le la les l' un une des du de d' se s' au à en et être avoir faire qn qc",
        "éèêàâîôûùçœëï",
        r"eau|ou|oi|ai[nrst]|[ae]ux|ill|qu[ei]\b|(?:eur|ette|ier|ée|[td]re|ment|ge|[eo]nne|[^aeiou]on|ir)\b",
    ),
    _Signs(
        "es",
        "el la los las un una unos unas de del y en por con ser estar tener hacer",
        "ñáéíóú¿¡",
        r"ue[^\W]|[aeiou]j[aeo]|ll[ao]|(?:ón|dad|[aei]rse|[ai]r|[^\W]{3}[ao]s?|[aeiou]z)\b",
    ),
    _Signs(
        "other",
        "il lo la gli i le l' un uno una un' di fare",
        "àèìòù",
        r"cc|zz|gli|gg|cch|[cg]i[aou]|tt[aio]|(?:[aei]re|[aei]rsi|one|[^\W]{3}[aio])\b",
    ),
    _Signs(
        "other", "o a os as um uma de do da", "ãõçáéíóúâêô", r"[ln]h|ão|eir[ao]|(?:[ai]r|[^\W]{3}[ao]s?)\b"
    ),
    _Signs("other", "de het een zich van", "", r"ij|aa|uu|oe|ui|oo|ee|\b[vz]|(?:[^e]en|je)\b"),
    _Signs("other", "", "āēīōū", r"(?:[^aeo]us|um|ae|[aei]re|is|[^\W]{3}a)\b"),
    _Signs("other", "en ett att", "åæøąęłńśźżčďěňřšťůžőűğışăşțșđ", r"cz|sz|rz|[kh]j|kk|ää"),
)


def language_of_header(name: str) -> Lang:
    """For a language's name as `headers.language_named` gives it."""
    return _BY_NAME.get(name, "other")


def propose_language(terms: Sequence[str]) -> Lang | None:
    """None if the terms do not tell."""
    sample = [_plain(term) for term in terms[:: len(terms) // _TERMS_SAMPLED + 1]]
    if 2 * sum(map(is_in_another_script, sample)) > len(sample):
        return "other"
    scores: dict[Lang, float] = {}
    for signs in _SIGNS:
        scores[signs.lang] = max(scores.get(signs.lang, 0.0), sum(map(signs.score, sample)))
    best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    needed = max(_LEAST_SCORE, _LEAST_SCORE_A_TERM * len(sample), _LEAST_LEAD * scores[second])
    return best if scores[best] >= needed else None


def is_in_another_script(term: str) -> bool:
    """Whether the term has letters, and none of them is Latin."""
    letters = list(filter(str.isalpha, term))
    return bool(letters) and not any("LATIN" in unicodedata.name(letter, "") for letter in letters)


def _plain(term: str) -> str:
    return _NOTE.sub("", term).lower().replace("’", "'")
