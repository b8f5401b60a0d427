"""Cleans the text of a term, as it comes from a file or a form."""

import re
import unicodedata

from codewort.decks.limits import MAX_HINT_LENGTH, MAX_TERM_LENGTH

# Joiners (U+200C, U+200D) stay: emoji and some scripts are spelled with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
# Left in, Markdown's bold would end in a star.
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_STARS = "*★⭐"
_EDGES = " ,;"


def tidy(text: str) -> str:
    """Text on one line, with single spaces and neither bold nor anything invisible."""
    visible = " ".join(_BOLD.sub(r"\1", _INVISIBLE.sub("", text)).split())
    # Normalising is quadratic in a run of accents, and text this long is never a term.
    return unicodedata.normalize("NFC", visible) if len(visible) <= 4 * MAX_TERM_LENGTH else visible


def split_star(text: str) -> tuple[str, bool]:
    """A tidy term without its trailing star, and whether it had one."""
    starred = tidy(text).replace("⭐\ufe0f", "⭐").strip(_EDGES)
    term = starred.rstrip(_STARS + _EDGES)
    return term, term != starred


def tidy_hint(text: str | None) -> str | None:
    """A long hint is cut, since a wordy definition is no reason to refuse its term."""
    hint = tidy(text or "")
    if len(hint) > MAX_HINT_LENGTH:
        return f"{hint[: MAX_HINT_LENGTH - 1].rstrip()}…"
    return hint or None


def excerpt(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= MAX_TERM_LENGTH else f"{text[:MAX_TERM_LENGTH]}…"
