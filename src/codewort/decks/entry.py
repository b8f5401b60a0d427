"""A term as a host gives it."""

from msgspec import Struct

from codewort.rules.cards import Mode


class Entry(Struct, frozen=True):
    """What it leaves open is settled by dealing."""

    text: str
    mode: Mode | None = None
    open: bool = False
    headword: str | None = None
    """Set where the host wants another than the term's own."""
    dealt: Mode | None = None
    """The mode in which the host has seen it while correcting the list. It counts if `mode` is not set."""
