"""One record for each language. The records are plain data, so any package may read them."""

from typing import assert_never

from codewort.rules.cards import Lang
from codewort.words.languages.english import ENGLISH
from codewort.words.languages.french import FRENCH
from codewort.words.languages.german import GERMAN
from codewort.words.languages.other import OTHER
from codewort.words.languages.record import Grammar, Language
from codewort.words.languages.spanish import SPANISH

WITH_DICTIONARY: tuple[Lang, ...] = ("de", "en", "fr", "es")
"""The languages that have a dictionary, everyday code words and a built-in deck."""


def language(lang: Lang) -> Language:
    match lang:
        case "de":
            return GERMAN
        case "en":
            return ENGLISH
        case "fr":
            return FRENCH
        case "es":
            return SPANISH
        case "other":
            return OTHER
        case _:
            assert_never(lang)


def grammar(lang: Lang) -> Grammar:
    return language(lang).grammar
