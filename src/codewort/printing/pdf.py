"""The whole game as one PDF."""

from pathlib import Path
from typing import Literal

import msgspec

from codewort.decks.deck import Deck
from codewort.printing.contents import contents_of
from codewort.rules.cards import ScreenLang

Paper = Literal["a4", "letter"]

TEMPLATE = Path(__file__).with_name("template")


def render_kit(deck: Deck, paper: Paper, texts: ScreenLang = "de") -> bytes:
    """Typeset rules, board, die, note sheets and cards for long-edge duplex."""
    contents = contents_of(deck, texts)
    # Laying out the same art for each of thousands of cards takes gigabytes, so it is made once and stamped.
    card_art = _typeset("card-art.typ", contents=contents)
    return _typeset("main.typ", contents=contents, paper=paper, card_art=list(card_art))


def _typeset(name: str, **inputs: object) -> bytes:
    # A server that never prints should not pay for loading the typesetter.
    import typst

    return typst.compile(
        TEMPLATE / name,
        ignore_system_fonts=True,
        pdf_tags=False,
        sys_inputs={key: msgspec.json.encode(value).decode() for key, value in inputs.items()},
    )
