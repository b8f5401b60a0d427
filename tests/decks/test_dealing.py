from collections import Counter

import pytest

from codewort.decks.dealing import assign
from codewort.decks.deck import Entry
from codewort.decks.importing.collecting import make_deck
from codewort.decks.importing.errors import ListError
from codewort.decks.limits import MAX_TERM_LENGTH, MAX_TERMS
from codewort.rules.cards import Mode


def entries(count, mode=None):
    return [Entry(f"Wort {number}", mode) for number in range(count)]


@pytest.mark.parametrize("count", [6, 7, 11, 13, 100])
@pytest.mark.parametrize("mode", [None, Mode.MIME])
def test_every_term_is_on_one_card_with_at_most_one_other_of_its_mode(count, mode):
    deck = make_deck("Test", "de", entries(count, mode))
    assert Counter(deck.terms) == Counter(assign(entries(count, mode)))
    assert all(card.terms and len(card.terms_for(each)) <= 2 for card in deck.cards for each in Mode)
    assert any(term.open for term in deck.terms)


def test_terms_with_no_mode_even_out_the_modes():
    terms = assign([Entry("Igel"), *entries(2, Mode.DRAW), Entry("Reh"), Entry("Mut"), Entry("Wut")])
    assert [term.text for term in terms] == ["Igel", "Wort 0", "Wort 1", "Reh", "Mut", "Wut"]
    assert Counter(term.mode for term in terms) == dict.fromkeys(Mode, 2)


def test_a_list_with_no_stars_gets_one_in_six_in_every_mode_and_half_in_pairs():
    deck = make_deck("Test", "de", entries(720))
    assert Counter(term.mode for term in deck.terms if term.open) == dict.fromkeys(Mode, 40)
    assert sum(all(term.open for term in card.terms_for(mode)) for card in deck.cards for mode in Mode) == 30


def test_a_list_with_a_star_gets_no_more():
    assert [term.text for term in assign([*entries(30), Entry("Igel", open=True)]) if term.open] == ["Igel"]


def test_parts_are_split_at_spaces_and_hyphens():
    assert assign([Entry("Erste-Hilfe-Kurs, bitte – jetzt")])[0].parts == (
        "Erste",
        "Hilfe",
        "Kurs",
        "bitte",
        "jetzt",
    )


def test_corrected_entries_are_cleaned_and_duplicates_dropped():
    deck = make_deck("Test", "de", [*entries(5), Entry(" Ba\u0308r\n "), Entry("BÄR*"), Entry(" ")])
    assert len(deck.terms) == 6
    assert [term.text for term in deck.terms if term.open] == ["Bär"]


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (entries(5) * 2, "too_few_terms"),
        (entries(MAX_TERMS + 1), "too_many_terms"),
        ([*entries(6), Entry("x" * (MAX_TERM_LENGTH + 1))], "term_too_long"),
    ],
)
def test_corrected_entries_are_held_to_the_limits(given, code):
    with pytest.raises(ListError) as caught:
        make_deck("Test", "de", given)
    assert caught.value.code == code
