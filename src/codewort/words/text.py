"""Typed text as words, and the small words that carry no meaning of their own."""

import re
import unicodedata
from collections.abc import Sequence

from codewort.rules.cards import Lang
from codewort.rules.letters import spell


def word_set(text: str) -> frozenset[str]:
    return frozenset(map(spell, text.split()))


ARTICLES: dict[Lang, frozenset[str]] = {
    "de": word_set("der die das den dem des ein eine einen einem einer eines"),
    "en": word_set("the a an"),
}

FUNCTION_WORDS: dict[Lang, frozenset[str]] = {
    "de": ARTICLES["de"]
    | word_set(
        """ab am an ans auf aufs aus bei beim bis durch durchs für fürs gegen hinter hinterm im in ins
        mit nach neben ohne seit über überm übers um ums unter unterm vom von vor vorm zu zum zur zwischen
        aber als auch da dass denn doch ob oder so und was wenn wer wie wo nicht kein keine keinen
        ich du er sie es wir ihr man mich dich sich mir dir ihm ihn uns euch etwas jemand jemandem jemanden
        mein meine dein deine sein seine seinem seinen seiner ihre ihrem ihren ihrer
        bin bist ist sind war habe haben hast hat werden wird"""
    ),
    "en": ARTICLES["en"]
    | word_set(
        """about after as at before by down for from in into of off on onto out over through to under up
        with without and but if or so than that this not no
        I you he she it we they me him her us them my your his its our their one's someone someone's
        something am are be is was were do does has have"""
    ),
}

_APOSTROPHES = re.compile("['’‘`´ʼ]")
_WORD = re.compile(r"[^\W_]+")


def words_of(text: str) -> list[str]:
    """The words of a text, spelled. Unlike `spell`, this keeps digits and the letters of other scripts."""
    words = _WORD.findall(_APOSTROPHES.sub("", unicodedata.normalize("NFC", text)))
    return ["".join(spell(character) or character.upper() for character in word) for word in words]


def meaningful(parts: Sequence[str], lang: Lang) -> list[str]:
    """The parts that hold more than articles, prepositions and the like."""
    return [part for part in parts if not FUNCTION_WORDS[lang].issuperset(words_of(part))]
