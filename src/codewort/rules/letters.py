"""How the game spells words, and which letter a guessed term earns."""

import unicodedata
from collections.abc import Iterator, Set
from typing import Literal

from codewort.rules.cards import Lang
from codewort.rules.spelling import AS_PRINTED, alphabet, spelling

ALPHABET = AS_PRINTED.alphabet
WORD_LENGTH = 8

Cause = Literal["not_a_letter", "forbidden_letter", "wrong_length"]


class CodeWordError(ValueError):
    """Text that cannot be a code word. `detail` is the offending characters, or the length."""

    def __init__(self, cause: Cause, detail: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause
        self.detail = detail


def spell(text: str, lang: Lang = "de") -> str:
    """Write text as the rules do: upper-case A–Z with no accents, and all else dropped.

    German and English write umlauts out."""
    table = spelling(lang).table
    # Compatibility forms are only unfolded for letters: "™" must not become "TM".
    letters = "".join(c for c in unicodedata.normalize("NFC", text) if c.isalpha())
    folded = unicodedata.normalize("NFKC", letters).casefold().translate(table)
    # Taking an accent off can uncover a letter of the table, as in "ǿ".
    bare = unicodedata.normalize("NFD", folded).translate(table)
    return "".join(c for c in bare if "a" <= c <= "z").upper()


def could_be_code_word(spelled: str, lang: Lang) -> bool:
    return len(spelled) == WORD_LENGTH and not spelled.strip(alphabet(lang))


def parse_code_word(text: str, lang: Lang = "de") -> str:
    """Return the code word that text spells, or raise a ValueError that names the cause."""
    for character in unicodedata.normalize("NFC", text).strip():
        if not spell(character, lang) and not unicodedata.combining(character):
            message = f"a code word holds only letters, and {character!r} is not a letter from A to Z"
            raise CodeWordError("not_a_letter", character, message)
    word = spell(text, lang)
    if forbidden := ", ".join(sorted(set(word) - set(alphabet(lang)))):
        message = f"Q, X and Y are not allowed in a code word, and this one has {forbidden}"
        raise CodeWordError("forbidden_letter", forbidden, message)
    if len(word) != WORD_LENGTH:
        message = f"wrong length: a code word has exactly {WORD_LENGTH} letters, and this one has {len(word)}"
        if spelling(lang) is AS_PRINTED:
            message += " (Ä, Ö, Ü and ß count as two)"
        raise CodeWordError("wrong_length", str(len(word)), message)
    return word


def unasked_letters(term: str, asked: Set[str], lang: Lang) -> Iterator[str]:
    """The letters that a term can still earn, in order and each once."""
    letters = dict.fromkeys(spell(term, lang))
    return (letter for letter in letters if letter in alphabet(lang) and letter not in asked)


def next_letter(term: str, asked: Set[str], lang: Lang = "de") -> str | None:
    """The letter that guessing a term earns, or None when all of its letters have been asked."""
    return next(unasked_letters(term, asked, lang), None)
