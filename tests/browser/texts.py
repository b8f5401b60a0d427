"""The client's own texts, so that a change of wording breaks no test.

`t` is the German catalogue and `en` the English one. Both are read as in the client: `t.lobby.sit`,
`t.privacy.toTeam(0)`, or `t.children["is"]("Mia")` where Python would not take the key as a name.
A call with `ANY` for a value that the test does not know gives a pattern, with a group in its place."""

import atexit
import json
import re
import subprocess
from functools import cache, partial
from pathlib import Path

from deno import find_deno_bin

ANY = "\ue000"

# A text that looks `ANY` up, as it would a team's name, has "undefined" in that place.
_GAP = re.compile(f"{ANY}|undefined")


class UnknownText(AttributeError):
    pass


class Group:
    """A part of a catalogue. It has no public attributes of its own, since any name may be a key."""

    def __init__(self, language, path=()):
        self._language = language
        self._path = path

    def __getattr__(self, key):
        if key.startswith("_"):
            raise AttributeError(key)
        return self[key]

    def __getitem__(self, key):
        _, entries = _start(self._language)
        for step in self._path:
            entries = entries[step]
        path = (*self._path, key)
        if key not in entries:
            raise UnknownText(
                f"client/src/text/{self._language} has no text {'.'.join(path)}. "
                f"In its place there are: {', '.join(sorted(entries))}."
            )
        entry = entries[key]
        if entry is None:
            return partial(_fill, self._language, path)
        return Group(self._language, path) if isinstance(entry, dict) else entry


def either(*texts):
    """A pattern that matches any of these texts or patterns."""
    return re.compile("|".join(f"(?:{_source(text)})" for text in texts))


def in_order(*texts):
    """A pattern that matches these texts or patterns in this order, with anything between them."""
    return re.compile(".*".join(f"(?:{_source(text)})" for text in texts))


def exactly(text):
    """A pattern that matches this text or pattern only if nothing stands before or after it."""
    return re.compile(f"^(?:{_source(text)})$")


def _source(text):
    return re.escape(text) if isinstance(text, str) else text.pattern


@cache
def _start(language):
    """One Deno process for each language stays running, because a new one for each call would be slow."""
    script = Path(__file__).with_name("texts.ts")
    command = [find_deno_bin(), "run", "--quiet", "--no-config", "--allow-read", script, language]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    atexit.register(process.communicate)
    return process, json.loads(process.stdout.readline())


def _fill(language, path, *values):
    process, _ = _start(language)
    question = json.dumps({"path": path, "values": values}, ensure_ascii=False)
    print(question, file=process.stdin, flush=True)
    answer = json.loads(process.stdout.readline())
    if ANY in question and "text" in answer:
        return re.compile("(.*)".join(map(re.escape, _GAP.split(answer["text"]))))
    if "error" in answer or "undefined" in answer["text"]:
        raise TypeError(f"The text {'.'.join(path)} does not take the values {values}: {answer}")
    return answer["text"]


t = Group("de")
en = Group("en")
