"""The dictionary words that fit a sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, permutations
from string import ascii_uppercase

from codewort.rules.cards import Lang
from codewort.rules.letters import WORD_LENGTH, spell
from codewort.rules.sheet import BLANK, NO_POSITIONS, Sheet
from codewort.rules.spelling import alphabet
from codewort.words.dictionary import dictionary_words


def fitting_words(sheet: Sheet, lang: Lang) -> list[str]:
    """The dictionary words that the sheet admits, spelled and sorted."""
    return admitted(sheet, dictionary_words(lang))


def admitted(sheet: Sheet, words: Sequence[str]) -> list[str]:
    # A pass for each clue is many times quicker than `Sheet.admits` for each word.
    for answer in sheet.answers:
        words = [word for word in words if word.count(answer.letter) == answer.count]
    if sheet.pattern != NO_POSITIONS:
        for position, letter in enumerate(sheet.pattern):
            words = [word for word in words if letter in (BLANK, word[position])]
    attempts = set(sheet.attempts)
    return [word for word in words if word not in attempts]


def count_fitting(sheet: Sheet, lang: Lang) -> int:
    return len(fitting_words(sheet, lang))


def first_deducible(sheets: Sequence[Sheet], code_word: str, lang: Lang) -> int | None:
    """The index of the first sheet that leaves only the code word, or None when none does.

    If the dictionary lacks the code word, ruling out its other words proves nothing. The sheet must then rule
    out every other string of letters."""
    word = spell(code_word, lang)
    listed = word in dictionary_words(lang)
    for index, sheet in enumerate(sheets):
        candidates = fitting_words(sheet, lang) if listed else _fitting_strings(sheet, lang)
        if sheet.admits(word) and all(candidate == word for candidate in candidates):
            return index
    return None


def _fitting_strings(sheet: Sheet, lang: Lang) -> Iterator[str]:
    unplaced = list((Counter(sheet.found) - Counter(sheet.pattern)).elements())
    unasked = [letter for letter in alphabet(lang) if letter not in sheet.asked]
    template = sheet.pattern.replace(BLANK, "{}")
    for unknown in combinations_with_replacement(unasked, sheet.pattern.count(BLANK) - len(unplaced)):
        strings = (template.format(*order) for order in permutations((*unplaced, *unknown)))
        yield from filter(sheet.admits, strings)


def check_sheet(sheet: Sheet, lang: Lang) -> None:
    """Raise a ValueError that says why, if the answers and positions contradict the rules or each other."""
    counts = _counts(sheet, lang)
    found = sum(counts.values())
    if found > WORD_LENGTH:
        raise ValueError(f"the counts add up to {found} letters, and a code word has only {WORD_LENGTH}")
    if found < WORD_LENGTH and counts.keys() >= set(alphabet(lang)):
        raise ValueError(f"every other letter is ruled out, but only {found} of {WORD_LENGTH} are found")
    if not re.fullmatch(f"[{alphabet(lang)}{BLANK}]{{{WORD_LENGTH}}}", sheet.pattern):
        raise ValueError(f"the positions must be {WORD_LENGTH} letters or dots, not {sheet.pattern!r}")
    placed = Counter(sheet.pattern.replace(BLANK, ""))
    for letter, times in placed.items():
        if times > counts.get(letter, times):
            raise ValueError(f"{letter} has more positions ({times}) than its count ({counts[letter]})")
    if (placed | Counter(counts)).total() > WORD_LENGTH:
        raise ValueError(f"the counts and positions together need more than {WORD_LENGTH} letters")


def _counts(sheet: Sheet, lang: Lang) -> dict[str, int]:
    counts: dict[str, int] = {}
    for answer in sheet.answers:
        letter = answer.letter
        count = answer.count
        if len(letter) != 1 or letter not in ascii_uppercase:
            raise ValueError(f"{letter!r} is not a letter from A to Z")
        if count < 0:
            raise ValueError(f"{letter} cannot occur {count} times")
        if count and letter not in alphabet(lang):
            raise ValueError(f"Q, X and Y are not allowed in a code word, and this sheet has {letter}")
        fewer, more = sorted((counts.setdefault(letter, count), count))
        if fewer == 0 < more:
            raise ValueError(f"{letter} is both in the word and ruled out")
        if fewer != more:
            raise ValueError(f"{letter} has two counts, {fewer} and {more}")
    return counts
