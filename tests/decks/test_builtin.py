from collections import Counter
from typing import get_args

import pytest

from codewort.decks.builtin import builtin_deck, builtin_names, is_for_learners
from codewort.decks.limits import MAX_TERM_LENGTH
from codewort.rules.cards import Lang, Mode
from codewort.rules.letters import next_letter, spell

PARTY_DECKS = [name for name in builtin_names() if not is_for_learners(name)]


@pytest.fixture(params=builtin_names())
def deck(request):
    return builtin_deck(request.param)


def repeated(terms):
    return [text for text, count in Counter(spell(term.played_as) for term in terms).items() if count > 1]


def test_standard_decks_come_first():
    standard = [name.endswith("-standard") for name in builtin_names()]
    assert builtin_names()[0] == "de-standard"
    assert standard == sorted(standard, reverse=True)


def test_a_name_starts_with_its_language():
    assert all(name.startswith(f"{builtin_deck(name).lang}-") for name in builtin_names())


def test_only_built_in_names_open_a_file():
    with pytest.raises(KeyError):
        builtin_deck("../data/de-standard")


@pytest.mark.parametrize("name", builtin_names())
def test_a_deck_has_its_number_of_cards_with_two_terms_a_mode(name):
    deck = builtin_deck(name)
    assert len(deck.cards) == (55 if is_for_learners(name) else 110)
    assert all(len(card.terms_for(mode)) == 2 for card in deck.cards for mode in Mode)


def test_no_term_is_in_a_deck_twice(deck):
    assert repeated(deck.terms) == []


def test_terms_fit_the_limit_and_every_part_is_a_word(deck):
    assert all(len(term.text) <= MAX_TERM_LENGTH and "*" not in term.text for term in deck.terms)
    assert all(
        term.parts and all(spell(part) and "*" not in part for part in term.parts) for term in deck.terms
    )


@pytest.mark.parametrize("name", PARTY_DECKS)
def test_many_terms_record_several_parts(name):
    deck = builtin_deck(name)
    assert sum(len(term.parts) > 1 for term in deck.terms) > len(deck.terms) / 5


def test_about_one_term_in_six_is_starred_and_half_of_those_in_pairs(deck):
    stars = sum(term.open for term in deck.terms)
    pairs = sum(all(term.open for term in card.terms_for(mode)) for card in deck.cards for mode in Mode)
    assert stars == pytest.approx(len(deck.terms) / 6, rel=0.1)
    assert 2 * pairs == pytest.approx(stars / 2, rel=0.2)


def test_first_letters_are_spread_over_the_alphabet(deck):
    first = Counter(next_letter(term.played_as, set()) for term in deck.terms)
    assert None not in first
    # K and W start hardly any French or Spanish word.
    assert len(first) >= (22 if deck.lang in ("de", "en") else 21)
    assert max(first.values()) <= 0.15 * len(deck.terms)


@pytest.mark.parametrize("lang", get_args(Lang))
def test_no_term_is_in_two_party_decks_of_a_language(lang):
    decks = map(builtin_deck, PARTY_DECKS)
    assert repeated(term for deck in decks if deck.lang == lang for term in deck.terms) == []
