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
# Outside German, a capital marks a name or a borrowed word, which says little about the list.
_WEIGHT_OF_A_NAME = 0.5
# Far fewer lists are in another language, and taking one for that costs the dictionary.
_WEIGHT_OF_OTHERS = 0.8
# Below these, a few borrowed words could decide, so nothing is proposed.
_LEAST_SCORE = 3.0
_LEAST_SCORE_A_TERM = 0.3
_LEAST_LEAD = 1.15

_BY_NAME: dict[str, Lang] = {"deutsch": "de", "englisch": "en", "französisch": "fr", "spanisch": "es"}
_NOTE = re.compile(r"\[[^\]]*\]?|\(.{3,}?\)")
_WORD = re.compile(r"[^\W\d_]+'?")


class _Signs(NamedTuple):
    lang: Lang
    words: str
    """They count only in front of another word."""
    letters: str
    likely: str
    """A regular expression for runs of letters that are common in the language."""
    unlikely: str

    def score(self, written: str) -> float:
        term = written.lower()
        has_word = not set(self.words.split()).isdisjoint(_WORD.findall(term)[:-1])
        has_letter = any(letter in term for letter in self.letters)
        runs = min(len(re.findall(self.likely, term)), 2) - bool(re.search(self.unlikely, term))
        score = _WORD_WEIGHT * has_word + _LETTER_WEIGHT * has_letter + _RUN_WEIGHT * runs
        if self.lang != "de" and written[:1].isupper() and not has_word:
            score *= _WEIGHT_OF_A_NAME
        return score * _WEIGHT_OF_OTHERS if self.lang == "other" else score


_GERMAN = _Signs(
    "de",
    words="der die das den dem ein eine einen sich und im am auf mit zu vom zum etw jdn jdm",
    letters="äöüß",
    likely=r"sch|tz|pf|cht|ei|[aeou]h[lmnr]|zw|\bz|\bk[aloru]|[^r]au[bfms]|(?:ung|[^e]en|[er][lr]n|ig|ich)\b",
    unlikely=r"ää|ij|[à-ãå-ïñ-õø-ûĀ-ſ]",
)
_ENGLISH = _Signs(
    "en",
    words="the a an to of and on with your be sb sth",
    letters="",
    likely=r"th|(?<!c)sh|wh|ee|oo|ea(?!u)|oa|[aeo]w|gh|tch|\bc[lr]|(?:y|ing|ed|ck|[^aeiou]le|[aiou][kv]e|ful)\b",
    unlikely=r"[ß-ſ]|aa|uu|ij|\w{3}[aio]\b",
)
_FRENCH = _Signs(
    "fr",
    words="le la les l' un une des du de d' se s' au à en et être avoir faire qn qc",
    letters="éèêàâîôûùçœëï",
    likely=r"eau|ou|oi|ai[nrst]|[ae]ux|ill|qu[ei]\b|(?:eur|ette|[^kw]er|ée|[td]re|ment|ge|che|nne|[^aeiou]on|ir)\b",
    unlikely=r"[kwäöüáíóúñĀ-ı]|sh|sch|ee|oo|\w{2}[ao]s?\b",
)
_SPANISH = _Signs(
    "es",
    words="el la los las un una unos unas de del y en por con ser estar tener hacer",
    letters="ñáéíóú¿¡",
    likely=r"ue\w|[aeiou]j[aeo]|ll[ao]|(?:ón|dad|[aei]rse|[ai]r|\w{3}[ao]s?|[aeiou]z)\b",
    unlikely=r"[kwäöàèìòùçãõâêô]|([^\Wclr])\1|[lnst]h|ou|\w{2}[bcfgimptu]\b",
)
# The first four are listed so that they are not taken for their relatives.
_ITALIAN = _Signs(
    "other",
    words="il lo la gli i le l' un uno una un' di fare",
    letters="àèìòù",
    likely=r"cc|zz|gli|gg|[cg]i[aou]|tt[aio]|(?:[aei]re|[aei]rsi|one|\w{3}[aio])\b",
    unlikely=r"[jkwxyñáíóú]|ou|ch[aou]|\w{3}[b-df-hj-np-tv-z]\b",
)
_PORTUGUESE = _Signs(
    "other",
    words="o a os as um uma de do da",
    letters="ãõçáéíóúâêô",
    likely=r"[ln]h|ão|eir[ao]|(?:[ai]r|\w{3}[ao]s?)\b",
    unlikely=r"[kwyñ]|ue\w|([^\Wrs])\1|[bcdfgnpt]\b",
)
_DUTCH = _Signs(
    "other",
    words="de het een zich van",
    letters="",
    likely=r"ij|aa|uu|oe|ui|oo|ee|\b[vz]|(?:[^e]en|je)\b",
    unlikely=r"[ß-êí-ſy]|th|sh|ea|ck|\w{2}[ao]\b",
)
_LATIN = _Signs(
    "other",
    words="",
    letters="āēīōū",
    likely=r"(?:[^aeo]us|um|ae|[aei]re|is|\w{3}a)\b",
    unlikely=r"[kwyzß-ÿ]|ch|ou",
)
_FURTHER = _Signs(
    "other",
    words="en ett att",
    letters="åæøąęłńśźżčďěňřšťůžőűğışăşțșđ",
    likely=r"cz|sz|[kh]j|kk|ää|[åæøĀ-őŔ-ț]",
    unlikely=r"ß",
)
_SIGNS = (_GERMAN, _ENGLISH, _FRENCH, _SPANISH, _ITALIAN, _PORTUGUESE, _DUTCH, _LATIN, _FURTHER)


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
    return _NOTE.sub("", term).replace("’", "'")
