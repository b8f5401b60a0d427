"""One record for each language. The records are plain data, so any package may read them."""

from typing import assert_never

from codewort.rules.cards import Lang
from codewort.words.languages.english import ENGLISH
from codewort.words.languages.german import GERMAN
from codewort.words.languages.record import Grammar, Language


def language(lang: Lang) -> Language:
    match lang:
        case "de":
            return GERMAN
        case "en":
            return ENGLISH
        case _:
            assert_never(lang)


def grammar(lang: Lang) -> Grammar:
    return language(lang).grammar
