"""Singular and plural of spelled words.

Neither endings nor the dictionary are enough alone. By its ending, Reise would be a plural of Reis. The
dictionary lacks many compounds, and gives each form only one lemma, often the wrong one (Bären under "Bäre",
leaves under "leave"). So the endings propose a form, and the dictionary has to confirm it."""

import re
from functools import lru_cache
from typing import assert_never

from codewort.rules.cards import Lang
from codewort.words.languages import WITH_DICTIONARY, grammar
from codewort.words.languages.record import Swaps
from codewort.words.lexicon import Lemma, lexicon

_LAST_BACK_VOWEL = re.compile("(AU|AA|A|O|(?<![AE])U)(?=(?:[^AOU]|EU)*$)")
_UMLAUTED = {"AU": "AEU", "AA": "AE", "A": "AE", "O": "OE", "U": "UE"}
_SHORTEST_PIECE = 2


def with_umlaut(word: str) -> str:
    """BAUM gives BAEUM, as in Bäume and Bäumchen."""
    return _LAST_BACK_VOWEL.sub(lambda vowel: _UMLAUTED[vowel[0]], word, count=1)


@lru_cache(maxsize=4096)
def noun_forms(word: str, lang: Lang) -> frozenset[str]:
    """The word in the singular and the plural, and for German in every case."""
    forms = set()
    for singular in singulars(word, lang):
        forms.add(singular)
        stems = {singular, with_umlaut(singular)} if grammar(lang).takes_umlauts else {singular}
        proposed = {
            stem.removesuffix(old) + new for stem in stems for old, new in _swaps(lang) if stem.endswith(old)
        }
        forms.update(form for form in proposed if singular in singulars(form, lang))
    return frozenset(forms)


def singulars(word: str, lang: Lang) -> set[str]:
    """The word itself, and each noun that it may be a form of."""
    if lang not in WITH_DICTIONARY or word in grammar(lang).lookalikes:
        return {word}
    found = {word} | _listed_singulars(word, lang)
    if word not in lexicon(lang):
        # A compound inflects as its last part does, and a loan word or a name takes an s.
        for cut in range(_SHORTEST_PIECE, len(word) - _SHORTEST_PIECE):
            heads = _listed_singulars(word[cut:], lang)
            found.update(word[:cut] + head for head in heads if len(head) >= _SHORTEST_PIECE)
        if word.endswith("S") and not word.endswith("SS") and word[:-1].isalpha():
            found.add(word[:-1])
    return found


def _listed_singulars(word: str, lang: Lang) -> set[str]:
    irregular = {singular for singular, plural in grammar(lang).irregular_plurals if word == plural}
    match lang:
        case "de":
            return irregular | _german_singulars(word)
        case "en":
            return irregular | _english_singulars(word)
        case "fr" | "es":
            return irregular | _romance_singulars(word, lang)
        case "other":
            return irregular
        case _:
            assert_never(lang)


def _swaps(lang: Lang) -> Swaps:
    return grammar(lang).plural_endings + grammar(lang).irregular_plurals


def _english_singulars(word: str) -> set[str]:
    # The ending tells a plural from the other forms that share a lemma: "saw" is no plural of "see".
    proposed = {word.removesuffix(new) + old for old, new in _swaps("en") if word.endswith(new)}
    return proposed & {lemma.word for lemma in lexicon("en").lemmas(word)}


def _romance_singulars(word: str, lang: Lang) -> set[str]:
    proposed = {word.removesuffix(new) + old for old, new in _swaps(lang) if word.endswith(new)}
    lemmas = {lemma.word for lemma in lexicon(lang).lemmas(word)}
    if not lemmas or Lemma(word, capitalised=False) in lexicon(lang).lemmas(word):
        return proposed & lemmas
    # The dictionary files many a plural under a masculine or a verb: flores under "florar". So any inflected
    # form counts as the plural that its ending makes it.
    return {singular for singular in proposed if singular in lexicon(lang)}


def _german_singulars(word: str) -> set[str]:
    found = _nouns(word)
    is_inflected_noun = bool(found) and word not in found
    # The dictionary often files a plural in -n under a verb (Fliegen) or a rarer noun (Tauben), so the word
    # without its n is tried too.
    stem = word[:-1]
    if word.endswith(("EN", "ELN", "ERN")) and stem in _nouns(stem):
        found.add(stem)
    if word.endswith("EN") and is_inflected_noun and stem in lexicon("de"):
        found.add(stem)
    if word.endswith("EN") and _is_weak_noun(word[:-2]):
        found.add(word[:-2])
    return found


def _nouns(word: str) -> set[str]:
    return {lemma.word for lemma in lexicon("de").lemmas(word) if lemma.capitalised}


def _is_weak_noun(word: str) -> bool:
    """A noun with no genitive in -s forms its plural in -en: Held and Frau do, Buch and Eis do not."""
    return word in _nouns(word) and word not in _nouns(word + "S") | _nouns(word + "ES")
