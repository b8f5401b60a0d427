"""The stem that a family of French or Spanish words shares: mes- in mesa and mesita."""

from functools import cache, lru_cache

from codewort.rules.cards import Lang
from codewort.words.judging.spellings import folded
from codewort.words.languages import grammar

_SHORTEST_STEM = 2
# Nearly any word seems to have a prefix if little has to be left of it.
_SHORTEST_STEM_AFTER_PREFIX = 4


@lru_cache(maxsize=4096)
def stems(word: str, lang: Lang) -> frozenset[str]:
    """All that the word's stem may be, folded. It goes by spelling, so most of them are not real."""
    derivation = grammar(lang).derivation
    if derivation is None:
        return frozenset()
    found = {folded(word, lang).removesuffix(suffix) for suffix in _suffixes(lang)}
    unprefixed = {stem.removeprefix(prefix) for stem in found for prefix in derivation.prefixes}
    found |= {stem for stem in unprefixed if len(stem) >= _SHORTEST_STEM_AFTER_PREFIX}
    found |= {stem.replace(old, new) for stem in found for old, new in derivation.stem_changes}
    return frozenset(stem for stem in found if len(stem) >= _SHORTEST_STEM)


@cache
def _suffixes(lang: Lang) -> set[str]:
    derivation = grammar(lang).derivation
    return {folded(suffix, lang) for suffix in derivation.suffixes} if derivation else set()
