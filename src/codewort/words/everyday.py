"""Our own lists of everyday code words, from which a team can be dealt one."""

from functools import cache
from importlib.resources import files

from codewort.rules.cards import Lang
from codewort.rules.letters import parse_code_word
from codewort.words.languages import WITH_DICTIONARY


@cache
def everyday_words(lang: Lang) -> tuple[str, ...]:
    """The list in file order, spelled as the rules write it."""
    return _read(f"code-words-{lang}.txt", lang)


@cache
def childrens_words(lang: Lang) -> tuple[str, ...]:
    """Those of the everyday words that a child of seven knows."""
    return _read(f"code-words-{lang}-kids.txt", lang)


@cache
def learners_words(lang: Lang) -> tuple[str, ...]:
    """Words of the dictionary that someone who is learning the language knows at the level A2."""
    return _read(f"code-words-{lang}-learner.txt", lang)


def _read(name: str, lang: Lang) -> tuple[str, ...]:
    if lang not in WITH_DICTIONARY:
        return ()
    text = (files("codewort.words") / "data" / name).read_text(encoding="utf-8")
    return tuple(parse_code_word(word, lang) for word in text.split())
