"""The hint that a term carries: where it comes from, and that it is not lost."""

from codewort.decks.notation import parse_deck

DECK = """
title = "Küche"
lang = "de"
vocabulary = true

[[card]]
draw = ["der Topf* | pot", "die Teekanne = Tee + Kanne | teapot, a + b = c"]
mime = ["kochen"]
"""


def test_a_written_deck_has_hints_and_headwords():
    terms = parse_deck(DECK).terms
    assert [(term.text, term.played_as, term.parts, term.open, term.hint) for term in terms] == [
        ("der Topf", "Topf", ("Topf",), True, "pot"),
        ("die Teekanne", "Teekanne", ("Tee", "Kanne"), False, "teapot, a + b = c"),
        ("kochen", "kochen", ("kochen",), False, None),
    ]
