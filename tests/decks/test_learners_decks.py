"""What sets the decks for learners apart from the other built-in ones."""

import re

import pytest

from codewort.decks.builtin import builtin_deck, builtin_names, is_for_learners
from codewort.rooms.lookups import GuessQuery

# What may stand before a headword. It is written out here so that the test does not repeat the game's rules.
LEADING = {
    "de": r"(der|die|das|sich) ",
    "en": r"(an?|the|to) ",
    "fr": r"(le|la|les|se) |[ls]'",
    "es": r"(el|la|los|las) ",
}


@pytest.fixture(params=list(filter(is_for_learners, builtin_names())))
def deck(request):
    return builtin_deck(request.param)


def test_a_hosts_file_is_no_learners_deck_by_its_name_alone():
    assert is_for_learners("de-learner")
    assert not is_for_learners("my-learner")


def test_every_term_has_a_hint(deck):
    assert [term.text for term in deck.terms if not term.hint] == []


def test_articles_and_notes_are_no_part_of_a_headword(deck):
    leading = re.compile(f"^(?:{LEADING[deck.lang]})")
    assert sum(bool(leading.match(term.text)) for term in deck.terms) > len(deck.terms) / 2
    bare = [leading.sub("", term.text).partition(" (")[0] for term in deck.terms]
    assert [term.played_as for term in deck.terms] == bare


def test_a_guess_counts_with_its_article_and_without(deck):
    refused = [
        guess
        for term in deck.terms
        for guess in (term.text.partition(" (")[0], term.played_as)
        if not GuessQuery(guess, term, deck.lang).names_the_term()
    ]
    assert refused == []
