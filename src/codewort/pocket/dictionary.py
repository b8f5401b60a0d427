"""The `Dictionary` of a browser. It has only a slim index, with the words that are as long as a code word."""

import asyncio
import lzma
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

from codewort.pocket.browser import Downloads
from codewort.rooms.lookups import CodeWordQuery, LanguageQuery, StudyQuery
from codewort.rules.cards import Lang
from codewort.rules.letters import WORD_LENGTH
from codewort.table.refusal import Refused
from codewort.tasks import Tasks
from codewort.words.languages import WITH_DICTIONARY
from codewort.words.lexicon import lexicon
from codewort.words.solver import count_fitting, first_deducible

_ANSWERABLE = (
    CodeWordQuery.look_up,
    LanguageQuery.look_up,
    StudyQuery.look_up,
    count_fitting,
    first_deducible,
)
"""The slim index would misjudge anything else. For a typed guess, it would let "Tisch" pass for "Fisch"."""

P = ParamSpec("P")
T = TypeVar("T")


def slim_index(full_index: Path) -> bytes:
    """The compressed file that a site carries for one language."""
    with closing(sqlite3.connect(":memory:")) as slim:
        slim.execute("ATTACH ? AS whole", (str(full_index),))
        for table, definition in slim.execute("SELECT name, sql FROM whole.sqlite_schema").fetchall():
            slim.execute(definition)
            slim.execute(
                f"INSERT INTO main.{table} SELECT * FROM whole.{table} WHERE length(word) = ?", (WORD_LENGTH,)
            )
        slim.commit()
        slim.execute("VACUUM")
        return lzma.compress(slim.serialize())


class SlimDictionary:
    def __init__(self, downloads: Downloads) -> None:
        self._downloads = downloads
        self._opening: defaultdict[Lang, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._opened: set[Lang] = set()
        self._prepared: set[Lang] = set()
        self._tasks = Tasks()

    async def ask(self, lang: Lang, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        # A query's `look_up` comes as a bound method.
        if getattr(function, "__func__", function) not in _ANSWERABLE:
            raise Refused("not_allowed", "typed guesses and clues need a server")
        await self._open(lang)
        return function(*args, **kwargs)

    def prepare(self, lang: Lang) -> None:
        async def try_to_open() -> None:
            with suppress(Refused):
                await self._open(lang)

        if lang not in self._prepared:
            self._prepared.add(lang)
            self._tasks.start(try_to_open())

    async def close(self) -> None:
        await self._tasks.finish()

    async def _open(self, lang: Lang) -> None:
        async with self._opening[lang]:
            if lang in self._opened or lang not in WITH_DICTIONARY:
                return
            try:
                contents = lzma.decompress(await self._downloads.dictionary(lang))
            except (OSError, lzma.LZMAError):
                raise Refused("no_dictionary", lang) from None
            index = sqlite3.connect(":memory:")
            index.deserialize(contents)
            lexicon(lang).use(index)
            self._opened.add(lang)
