"""The decks that come with the game."""

from functools import cache
from importlib.resources import files

from codewort.decks.deck import Deck
from codewort.decks.notation import parse_deck
from codewort.rules.cards import Lang

_FOLDER = files("codewort.decks") / "data"


@cache
def builtin_names() -> tuple[str, ...]:
    """Standard decks first, then by name."""
    names = (file.name.removesuffix(".toml") for file in _FOLDER.iterdir() if file.name.endswith(".toml"))
    return tuple(sorted(names, key=lambda name: (not name.endswith("-standard"), name)))


@cache
def builtin_deck(name: str) -> Deck:
    """Raises KeyError for any other name than a built-in deck's, so a name from a client opens no file."""
    if name not in builtin_names():
        raise KeyError(name)
    return parse_deck((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def is_for_learners(name: str) -> bool:
    """Whether this is the name of a built-in deck for people who are learning its language."""
    return name in builtin_names() and name.endswith("-learner")


def learners_decks(lang: Lang) -> tuple[str, ...]:
    return tuple(name for name in builtin_names() if name == f"{lang}-learner")
