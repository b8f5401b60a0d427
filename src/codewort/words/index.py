"""The index: simplemma's word lists in an SQLite file, keyed by the game's spelling.

It is derived once on the user's machine and kept in a cache folder. No other module touches simplemma.
"""

import os
import re
import sqlite3
import tempfile
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from functools import cache, lru_cache
from pathlib import Path

from codewort.rules.cards import Lang
from codewort.rules.letters import WORD_LENGTH, could_be_code_word, spell
from codewort.words.languages import grammar
from codewort.words.text import words_of

CACHE_VARIABLE = "CODEWORT_CACHE_DIR"
# Raise this whenever a change here gives a different index from the same lists, so that cached ones are
# rebuilt.
LAYOUT = 1

_TABLES = """
CREATE TABLE forms (word TEXT, lemma TEXT, capitalised INTEGER, PRIMARY KEY (word, lemma, capitalised))
    WITHOUT ROWID;
CREATE TABLE code_words (word TEXT PRIMARY KEY) WITHOUT ROWID;
"""
_PLAIN = re.compile("[A-Za-zÀ-ÿ]*")
# The checksum is kept in SQLite's file header, and covers all that follows it.
_HEADER_BYTES = 100
_CHUNK_BYTES = 1 << 16
# A leftover file is removed only at this age, since another server may still be writing a newer one.
_LEFTOVER_SECONDS = 24 * 60 * 60


def cached_path(lang: Lang) -> Path:
    """The name says what the index was made from, so an outdated one is never opened."""
    from importlib.metadata import version

    from platformdirs import user_cache_path

    folder = os.environ.get(CACHE_VARIABLE) or user_cache_path("codewort", appauthor=False)
    return Path(folder).absolute() / f"words-{lang}-{LAYOUT}-simplemma-{version('simplemma')}.sqlite"


def open_index(path: Path) -> sqlite3.Connection | None:
    """The index in a file, or None if it is missing or damaged."""
    with suppress(OSError):
        while True:
            before = path.stat()
            index = _open_checked(path)
            # Another server may have put its own file there between the checksum and the opening.
            if index or os.path.samestat(before, path.stat()):
                return index
    return None


def _open_checked(path: Path) -> sqlite3.Connection | None:
    with suppress(OSError, sqlite3.Error):
        checksum = _checksum(path)
        index = sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False)
        with suppress(sqlite3.Error):
            if index.execute("PRAGMA user_version").fetchone() == (checksum,):
                return index
        index.close()
    return None


def build_index(lang: Lang) -> Path | None:
    """Derive the index and save it. This takes seconds and much memory."""
    with closing(derive_index(lang)) as index:
        return save_index(index, lang)


def derive_index(lang: Lang) -> sqlite3.Connection:
    """A new index, in memory."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    entries = DefaultDictionaryFactory().get_dictionary(lang)
    index = empty_index()
    with index:
        index.executemany("INSERT OR IGNORE INTO forms VALUES (?, ?, ?)", _forms(entries, lang))
        index.executemany("INSERT OR IGNORE INTO code_words VALUES (?)", _code_words(entries, lang))
    return index


def empty_index() -> sqlite3.Connection:
    index = sqlite3.connect(":memory:", check_same_thread=False)
    index.executescript(_TABLES)
    return index


def save_index(index: sqlite3.Connection, lang: Lang) -> Path | None:
    """Write to the cache or, failing that, to a temporary file. None if neither can be written."""
    path = cached_path(lang)
    with suppress(OSError, sqlite3.Error):
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_leftovers(path.parent, lang)
        # Renaming is atomic, so several servers may build at once.
        written = _write(index, lang, path.parent)
        try:
            return written.replace(path)
        finally:
            written.unlink(missing_ok=True)
    with suppress(OSError, sqlite3.Error):
        return _write(index, lang, None)
    return None


def _write(index: sqlite3.Connection, lang: Lang, folder: Path | None) -> Path:
    descriptor, name = tempfile.mkstemp(prefix=f"words-{lang}-", suffix=".sqlite", dir=folder)
    os.close(descriptor)
    path = Path(name)
    try:
        with closing(sqlite3.connect(path)) as file:
            # No journal is needed. If a crash cuts the file short, the checksum shows it and the index is
            # rebuilt.
            file.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            index.backup(file)
            file.execute(f"PRAGMA user_version = {_checksum(path)}")
    except BaseException:
        path.unlink()
        raise
    return path


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        file.seek(_HEADER_BYTES)
        while chunk := file.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
    # The checksum has to fit `user_version`, a signed 32-bit number, and must not be the 0 of an empty file.
    return checksum >> 1 or 1


def _remove_leftovers(folder: Path, lang: Lang) -> None:
    """Removes outdated indexes, and the files of builds that were interrupted."""
    for path in folder.glob(f"words-{lang}-*.sqlite"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _LEFTOVER_SECONDS:
                path.unlink()


def _forms(entries: Mapping[str, str], lang: Lang) -> Iterator[tuple[str, str, int]]:
    # The forms of a lemma stand close together.
    spell_lemma = lru_cache(_spell_quickly)
    for form in entries:
        lemma = entries[form]
        if form.isalpha() or not any(map(str.isdigit, form)):
            yield _spell_quickly(form, lang), spell_lemma(lemma, lang), int(lemma[0].isupper())
        elif form.isalnum() and form[1:] == form[1:].lower():
            yield "".join(words_of(form, lang)), spell_lemma(lemma, lang), int(lemma[0].isupper())


def _code_words(entries: Mapping[str, str], lang: Lang) -> Iterator[tuple[str]]:
    short = (form for form in entries if len(form) <= WORD_LENGTH)
    base_forms = {form for form in short if entries[form].casefold() == form.casefold()}
    if grammar(lang).lemmas_are_base_forms:
        base_forms.update(entries.values())
    spelled = (_spell_quickly(form, lang) for form in base_forms if form.isalpha())
    return ((word,) for word in spelled if could_be_code_word(word, lang))


def _spell_quickly(text: str, lang: Lang) -> str:
    """Gives the same result as `spell`, faster. `spell` itself would take most of the build's time."""
    if _PLAIN.fullmatch(text):
        return text.upper() if text.isascii() else text.translate(_plain_letters(lang))
    return spell(text, lang)


@cache
def _plain_letters(lang: Lang) -> dict[int, str]:
    return {code: spell(chr(code), lang) for code in range(ord("ÿ") + 1)}
