"""Which terms a roll brings."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.decks.dealing import assign, deal
from codewort.decks.deck import Deck, Entry
from codewort.rules.cards import Mode
from codewort.rules.pile import Pile, draw_terms, faces_to_roll, note
from codewort.table.terms.card_set import Source, combine
from tests.rules.table import BareTable

STANDARD = builtin_deck("de-standard")


def own(words, mode=None):
    return Deck("Eigene", "de", deal(assign([Entry(word, mode) for word in words])))


def numbered(count, mode=None):
    return own([f"Wort{number}x" for number in range(count)], mode)


class Evening:
    """Rolls and picks, with nothing of a game around them."""

    def __init__(self, own=(), builtin=(), seed=0):
        sources = tuple(Source("", 0, len(deck.terms)) for deck in own)
        self.cards = replace(combine(own, builtin), sources=sources)
        self.chance = Random(seed)
        self.pile = Pile(len(self.cards.cards))
        self.seen = {}
        self.played = []

    def turn(self, mode=None):
        stock = self.cards.stock
        mode = mode or self.chance.choice(faces_to_roll(self.cards.modes, stock, self.pile, self.seen))
        terms = draw_terms(stock, self.pile, self.seen, mode, self.chance)
        self.played.append(self.chance.choice(terms))
        self.pile = self.pile.after_drawing(terms, self.seen).after_picking(self.played[-1])
        note(self.seen, self.pile.last)
        return terms


def keys(terms):
    return {term.key for term in terms}


def test_a_roll_takes_a_card_off_the_pile_and_an_empty_pile_is_full_again():
    table = BareTable()
    left = [table.earn().proceed().view.pile for _ in range(6)]
    assert left == [4, 3, 2, 1, 0, 4]


def test_as_printed_each_card_comes_once_with_both_its_terms_before_any_comes_again():
    evening = Evening(builtin=[STANDARD])
    card_of = {card.terms_for(mode): card for card in STANDARD.cards for mode in Mode}
    assert {card_of[evening.turn()] for _ in STANDARD.cards} == set(STANDARD.cards)


def test_the_die_keeps_all_its_faces_with_a_built_in_deck():
    evening = Evening(builtin=[STANDARD])
    for _ in range(20):
        evening.turn()
        assert faces_to_roll(tuple(Mode), evening.cards.stock, evening.pile, evening.seen) == list(Mode)


@pytest.mark.parametrize(
    ("lists", "builtin"),
    [
        *(([numbered(count)], []) for count in (6, 7, 12, 25)),
        ([numbered(7, Mode.DRAW)], []),
        ([numbered(12), numbered(20, Mode.MIME)], []),
        ([own([term.text for term in STANDARD.terms[:30:2]])], [STANDARD]),
    ],
)
def test_no_term_comes_again_while_its_mode_has_unseen_ones_and_never_on_the_next_turn(lists, builtin):
    for seed in range(1 if builtin else 10):
        evening = Evening(lists, builtin, seed)
        cards, seen = [], set()
        for _ in range(400 if builtin else 40):
            cards.append(terms := evening.turn())
            unseen = keys(evening.cards.stock.terms(terms[0].mode)) - seen
            assert len(keys(terms)) == len(terms)
            if unseen:
                assert keys(terms) <= unseen
            seen |= keys(terms)
        assert all(keys(card).isdisjoint(keys(following)) for card, following in pairwise(cards))
        assert seen == {term.key for deck in (*lists, *builtin) for term in deck.terms}


def test_terms_that_were_passed_over_come_before_those_that_were_played():
    evening = Evening([numbered(16, Mode.DRAW)])
    for _ in range(8):
        evening.turn()
    played = keys(evening.played)
    assert all(keys(evening.turn()).isdisjoint(played) for _ in range(4))


def test_a_term_that_everyone_dodges_does_not_keep_coming_back():
    evening = Evening([numbered(40, Mode.DRAW)])
    for _ in range(30):
        evening.turn()
    assert not any(evening.seen.values())


def test_a_word_is_the_same_term_however_a_list_writes_it():
    [birne] = assign([Entry("die Birne, -n")])
    [shouted] = assign([Entry("BIRNE")])
    assert birne.key == shouted.key


def test_a_term_that_shares_its_card_with_a_seen_one_still_leaves_a_choice():
    evening = Evening([numbered(12, Mode.DRAW)])
    evening.seen = {card.terms[0].key: False for card in evening.cards.cards}
    assert [len(evening.turn()) for _ in range(3)] == [2, 2, 2]


def test_a_list_that_has_been_seen_comes_up_beside_a_built_in_deck_with_its_least_recent_terms_first():
    last_week = numbered(40, Mode.DRAW)
    evening = Evening([last_week], [STANDARD])
    by_age = [term.key for term in last_week.terms]
    evening.seen = dict.fromkeys(by_age, False)
    cards = [keys(evening.turn(Mode.DRAW)) for _ in range(8)]

    assert sum(card <= set(by_age) for card in cards) == 6
    assert cards[0] <= set(by_age[:20])


def test_a_short_list_that_has_been_seen_comes_up_beside_a_long_fresh_one():
    missed = own(["Igel", "Möwe", "Hahn", "Eule", "Dachs", "Fuchs"])
    for seed in range(10):
        evening = Evening([numbered(200), missed], [STANDARD], seed)
        evening.seen = dict.fromkeys(keys(missed.terms), False)
        assert any(keys(evening.turn()) & keys(missed.terms) for _ in range(15))


@pytest.mark.parametrize("builtin", [[], [STANDARD]], ids=["alone", "beside a built-in deck"])
@pytest.mark.parametrize("count", [6, 7, 9, 13])
def test_no_term_of_a_list_comes_twice_while_any_mode_has_unseen_ones(count, builtin):
    deck = numbered(count)
    for seed in range(20):
        evening = Evening([deck], builtin, seed)
        while unseen := keys(deck.terms) - evening.seen.keys():
            assert keys(evening.turn()) & keys(deck.terms) <= unseen
