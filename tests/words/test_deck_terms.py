"""The judging, tried on every term that people will really play."""

import re

import pytest
from rapidfuzz import fuzz, process

from codewort import is_correct_guess
from codewort.decks.builtin import builtin_deck, builtin_names
from codewort.words.judging.clues import check_line
from codewort.words.judging.guesses import names_a_part
from codewort.words.text import meaningful, words_of

# Judging all 435,000 pairs of a deck takes minutes, so those that look unalike are left out.
ALIKE = 60


IN_THE_FAST_TIER = ("de-standard", "en-standard")
DECKS = [
    pytest.param(name, marks=() if name in IN_THE_FAST_TIER else pytest.mark.slow) for name in builtin_names()
]


@pytest.fixture(params=DECKS)
def deck(request):
    return builtin_deck(request.param)


def test_every_term_can_be_guessed_and_its_parts_get_the_nod(deck):
    for term in deck.terms:
        assert is_correct_guess("".join(words_of(term.text, deck.lang)), term.text, deck.lang)
        for part in meaningful(term.parts, deck.lang):
            assert names_a_part(part, term.parts, deck.lang)


def test_each_meaningful_word_and_part_of_every_term_is_held_back(deck):
    let_through = []
    for term in deck.terms:
        assert meaningful([term.text], deck.lang)
        words = [word for word in re.findall(r"[\w'’]+", term.text) if len(word) > 1]
        for word in meaningful([*words, *term.parts], deck.lang):
            if not check_line(f"… {word.lower()}!", term.text, term.parts, deck.lang).giveaways:
                let_through.append((word, term.text))
    assert let_through == []


def test_no_other_term_of_the_deck_passes_as_a_guess(deck):
    texts = [term.text for term in deck.terms]
    passed = [
        (other, text)
        for text in texts
        for other in alike(text, texts)
        if is_correct_guess(other, text, deck.lang)
    ]
    assert passed == []


def alike(text, texts):
    """The other texts that share most of their letters with it, in order."""
    found = process.extract(
        text, texts, scorer=fuzz.ratio, processor=str.lower, score_cutoff=ALIKE, limit=None
    )
    return [other for other, _, _ in found if other != text]
