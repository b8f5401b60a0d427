"""A deck that holds no surprise."""

from codewort.decks.deck import Deck
from codewort.rules.cards import Card, Mode, Term

_CARD = Card(
    (
        Term("Staubsauger", Mode.DRAW, False, ("Staub", "Sauger")),
        Term("Baumhaus", Mode.DRAW, True, ("Baum", "Haus")),
        Term("Hausaufgabe", Mode.EXPLAIN, False, ("Haus", "Aufgabe")),
        Term("Lampenfieber", Mode.EXPLAIN, True, ("Lampe", "Fieber")),
        Term("Elefant", Mode.MIME, False, ("Elefant",)),
        Term("Kirche", Mode.MIME, True, ("Kirche",)),
    )
)

KNOWN_DECK = Deck("Bekannt", "de", (_CARD,) * 12)
"""All cards are alike. In each mode the first term is plain and the second starred."""
