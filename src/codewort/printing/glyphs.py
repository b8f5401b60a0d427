"""Which texts of a deck the bundled fonts cannot print."""

import msgspec
from msgspec import Struct

from codewort.decks.deck import Deck
from codewort.printing.pdf import TEMPLATE

_EXAMPLES = 3


class Unprintable(Struct, frozen=True):
    count: int
    """How many texts (terms and the title) would show a box in place of a character."""
    examples: list[str]


def unprintable(deck: Deck) -> Unprintable:
    texts = list(dict.fromkeys([deck.title, *(term.text for term in deck.terms)]))
    lacking = _lacking({character for text in texts for character in text if not character.isascii()})
    spoilt = [text for text in texts if not lacking.isdisjoint(text)]
    return Unprintable(len(spoilt), spoilt[:_EXAMPLES])


def _lacking(characters: set[str]) -> set[str]:
    # A server that never prints should not pay for loading the typesetter.
    import typst

    answer = typst.query(
        TEMPLATE / "glyphs.typ",
        "<lacking>",
        field="value",
        one=True,
        ignore_system_fonts=True,
        sys_inputs={"characters": msgspec.json.encode(characters).decode()},
    )
    return msgspec.json.decode(answer, type=set[str])
