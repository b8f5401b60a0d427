"""Looking words up in a language's index."""

import sqlite3
import threading
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from codewort.rules.cards import Lang
from codewort.words.index import cached_path, derive_index, empty_index, open_index, save_index
from codewort.words.languages import WITH_DICTIONARY

may_build = ContextVar("may_build", default=True)
"""Whether a lookup that finds no index builds it on the spot. If not, it raises `NoIndex`."""


class NoIndex(Exception):
    """The index has to be built first."""


class Lemma(NamedTuple):
    word: str
    capitalised: bool
    """In German this marks a noun, the only hint at a word's class that the lists hold."""


class Lexicon:
    """One language's dictionary, safe to use from any thread. Its words are as `spell` writes them."""

    def __init__(self, lang: Lang) -> None:
        self._lang = lang
        self._index: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def lemmas(self, word: str) -> set[Lemma]:
        """What the word is a form of, in any letter case and with or without umlauts."""
        rows = self._select("SELECT lemma, capitalised FROM forms WHERE word = ?", word)
        return {Lemma(lemma, bool(capitalised)) for lemma, capitalised in rows}

    def __contains__(self, word: str) -> bool:
        return bool(self._select("SELECT 1 FROM forms WHERE word = ? LIMIT 1", word))

    def is_code_word(self, word: str) -> bool:
        return bool(self._select("SELECT 1 FROM code_words WHERE word = ?", word))

    def code_words(self) -> list[str]:
        """Every base form that can be a code word."""
        return [word for (word,) in self._select("SELECT word FROM code_words")]

    def forms_of_length(self, length: int) -> list[str]:
        return [
            word for (word,) in self._select("SELECT DISTINCT word FROM forms WHERE length(word) = ?", length)
        ]

    def open(self) -> None:
        """Have the index ready, so that no lookup has to wait for it."""
        self._select("SELECT 1 FROM code_words LIMIT 1")

    def adopt(self, path: Path | None) -> None:
        """Use the file that `build_index` gave. If there is none, build the index here."""
        with self._lock:
            self._index = self._open_built(path) or self._build()

    def use(self, index: sqlite3.Connection) -> None:
        """Answer from this index, and not from the one in the cache."""
        with self._lock:
            self._index = index

    def _select(self, query: str, *values: str | int) -> list[Any]:
        with self._lock:
            self._index = self._index or open_index(cached_path(self._lang))
            if self._index:
                try:
                    return self._index.execute(query, values).fetchall()
                except sqlite3.DatabaseError:
                    # It was damaged while it was open.
                    self._index.close()
                    self._index = None
            if not may_build.get():
                raise NoIndex(self._lang)
            self._index = self._build()
            return self._index.execute(query, values).fetchall()

    def _build(self) -> sqlite3.Connection:
        in_memory = derive_index(self._lang)
        on_disk = self._open_built(save_index(in_memory, self._lang))
        if on_disk is None:
            return in_memory
        in_memory.close()
        return on_disk

    def _open_built(self, path: Path | None) -> sqlite3.Connection | None:
        if path is None:
            return None
        index = open_index(path)
        if path != cached_path(self._lang):
            # A temporary file can be deleted now, since it stays readable while it is open. Windows refuses
            # to delete an open file, so there it is left.
            with suppress(OSError):
                path.unlink()
        return index


@cache
def lexicon(lang: Lang) -> Lexicon:
    found = Lexicon(lang)
    if lang not in WITH_DICTIONARY:
        found.use(empty_index())
    return found
