"""How the game spells words, and which letter a guessed term earns."""

import re
import unicodedata
from collections.abc import Iterator, Set
from typing import Literal

ALPHABET = "ABCDEFGHIJKLMNOPRSTUVWZ"
WORD_LENGTH = 8

# Removing accents would give the wrong result for these letters, or none. The client spells by the same
# table.
WRITTEN_OUT = {
    "ä": "ae",
    "ö": "oe",
    "ü": "ue",
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "ł": "l",
    "đ": "d",
    "ħ": "h",
    "ı": "i",
}

_WRITE_OUT = str.maketrans(WRITTEN_OUT)
_CODE_WORD = re.compile(f"[{ALPHABET}]{{{WORD_LENGTH}}}")

Cause = Literal["not_a_letter", "forbidden_letter", "wrong_length"]


class CodeWordError(ValueError):
    """Text that cannot be a code word. `detail` is the offending characters, or the length."""

    def __init__(self, cause: Cause, detail: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause
        self.detail = detail


def spell(text: str) -> str:
    """Write text as the rules do: upper-case A–Z, umlauts and ß written out, all else dropped."""
    # Compatibility forms are only unfolded for letters: "™" must not become "TM".
    letters = "".join(c for c in unicodedata.normalize("NFC", text) if c.isalpha())
    folded = unicodedata.normalize("NFKC", letters).casefold().translate(_WRITE_OUT)
    # Taking an accent off can uncover a letter of the table, as in "ǿ".
    bare = unicodedata.normalize("NFD", folded).translate(_WRITE_OUT)
    return "".join(c for c in bare if "a" <= c <= "z").upper()


def could_be_code_word(spelled: str) -> bool:
    return _CODE_WORD.fullmatch(spelled) is not None


def parse_code_word(text: str) -> str:
    """Return the code word that text spells, or raise a ValueError that names the cause."""
    for character in unicodedata.normalize("NFC", text).strip():
        if not spell(character) and not unicodedata.combining(character):
            message = f"a code word holds only letters, and {character!r} is not a letter from A to Z"
            raise CodeWordError("not_a_letter", character, message)
    word = spell(text)
    if forbidden := ", ".join(sorted(set(word) - set(ALPHABET))):
        message = f"Q, X and Y are not allowed in a code word, and this one has {forbidden}"
        raise CodeWordError("forbidden_letter", forbidden, message)
    if len(word) != WORD_LENGTH:
        message = (
            f"wrong length: a code word has exactly {WORD_LENGTH} letters, and this one has {len(word)}"
            " (Ä, Ö, Ü and ß count as two)"
        )
        raise CodeWordError("wrong_length", str(len(word)), message)
    return word


def unasked_letters(term: str, asked: Set[str]) -> Iterator[str]:
    """The letters that a term can still earn, in order and each once."""
    return (letter for letter in dict.fromkeys(spell(term)) if letter in ALPHABET and letter not in asked)


def next_letter(term: str, asked: Set[str]) -> str | None:
    """The letter that guessing a term earns, or None when all of its letters have been asked."""
    return next(unasked_letters(term, asked), None)
