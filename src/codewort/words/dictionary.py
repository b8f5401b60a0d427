"""Which words the game accepts as code words without a warning."""

from functools import cache
from typing import Literal

from codewort.rules.cards import Lang
from codewort.rules.letters import WORD_LENGTH, could_be_code_word, spell
from codewort.words.everyday import everyday_words
from codewort.words.languages import WITH_DICTIONARY
from codewort.words.lexicon import lexicon


@cache
def dictionary_words(lang: Lang) -> tuple[str, ...]:
    """Every base form that can be a code word, our everyday words included: spelled and sorted."""
    return tuple(sorted({*lexicon(lang).code_words(), *everyday_words(lang)}))


@cache
def known_forms(lang: Lang) -> tuple[str, ...]:
    """Every form that can be a code word, inflected or not."""
    return tuple(
        form for form in lexicon(lang).forms_of_length(WORD_LENGTH) if could_be_code_word(form, lang)
    )


def check_code_word(text: str, lang: Lang) -> Literal["ok", "unknown", "inflected"]:
    """Whether the word is a known base form, an inflected form or unknown. It must have passed
    `parse_code_word`."""
    if lang not in WITH_DICTIONARY:
        return "ok"
    word = spell(text, lang)
    if word in everyday_words(lang) or lexicon(lang).is_code_word(word):
        return "ok"
    lemmas = {lemma.word for lemma in lexicon(lang).lemmas(word)}
    return "inflected" if lemmas and word not in lemmas else "unknown"
