"""Which letter the computer should ask next, worked out from its sheet and the dictionary."""

from collections import Counter
from functools import lru_cache
from string import ascii_uppercase

from codewort.rules.cards import Lang
from codewort.rules.computer.levels import Study
from codewort.rules.sheet import BLANK, Sheet
from codewort.rules.spelling import alphabet
from codewort.words.dictionary import known_forms
from codewort.words.everyday import everyday_words
from codewort.words.solver import admitted, fitting_words

# Nearly empty sheets take the longest to study, and come up in every game, so results are cached.
_STUDIES_KEPT = 1024


@lru_cache(_STUDIES_KEPT)
def study(sheet: Sheet, positions: bool, lang: Lang, more_words: frozenset[str] = frozenset()) -> Study:
    """Ranks the letters. The best is the one whose answer leaves the fewest possible words on average.

    Most people hide a base form, so inflected forms and `more_words` are considered only when no base form
    fits the sheet."""
    words = fitting_words(sheet, lang) or admitted(sheet, sorted(more_words.union(known_forms(lang))))
    text = " ".join(words)
    groups = {letter: _group_sizes(text, letter, positions) for letter in alphabet(lang)}
    telling = [letter for letter in alphabet(lang) if len(groups[letter]) > 1]
    telling.sort(key=lambda letter: sum(size * size for size in groups[letter]))
    return Study(len(words), "".join(telling), None if telling else _likeliest(words, lang))


def _group_sizes(words: str, letter: str, positions: bool) -> list[int]:
    """For each answer that the letter can get, how many of the words give it."""
    # Blanking all words in one string is many times quicker than looking at each.
    others = ascii_uppercase.replace(letter, "")
    patterns = Counter(words.translate(str.maketrans(others, BLANK * len(others))).split())
    answers: Counter[str | int] = Counter()
    for pattern, size in patterns.items():
        answers[pattern if positions else pattern.count(letter)] += size
    return list(answers.values())


def _likeliest(words: list[str], lang: Lang) -> str | None:
    return min(words, key=lambda word: word not in everyday_words(lang), default=None)
