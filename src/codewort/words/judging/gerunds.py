"""The verb behind a gerund: juggle for juggling."""

from functools import lru_cache

from codewort.rules.cards import Lang
from codewort.words.languages import grammar
from codewort.words.lexicon import lexicon

_VOWELS = frozenset("AEIOUY")


@lru_cache(maxsize=4096)
def plain_verbs(word: str, lang: Lang) -> frozenset[str]:
    """The verb of a gerund. Nothing for any other word."""
    gerund = grammar(lang).gerund
    if not gerund or not word.endswith(gerund.ending):
        return frozenset()
    stem = word.removesuffix(gerund.ending)
    if _VOWELS.isdisjoint(stem):
        # A king or a string.
        return frozenset()
    # The last letter may have been doubled, as in running.
    proposed = {stem, stem[:-1]}
    proposed.update(stem.removesuffix(new) + old for old, new in gerund.stem_changes if stem.endswith(new))
    for form in (word, *(stem + ending for ending in gerund.verb_endings)):
        if verbs := proposed & {lemma.word for lemma in lexicon(lang).lemmas(form)}:
            return frozenset(verbs)
    return frozenset()
