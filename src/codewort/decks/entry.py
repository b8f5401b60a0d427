"""A term as a host gives it."""

from msgspec import Struct

from codewort.rules.cards import Mode


class Entry(Struct, frozen=True):
    """A term as a host gives it. Dealing fills in whatever the host has not set."""

    text: str
    mode: Mode | None = None
    open: bool = False
    headword: str | None = None
    """Set only if the host has replaced the headword that `headword_of` finds."""
    dealt: Mode | None = None
    """The mode that the term was dealt while the host reviewed the list. It is kept unless `mode` is set."""
