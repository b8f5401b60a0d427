"""The pool from which code words are dealt and suggested, on the state alone."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.decks.dealing import assign, deal
from codewort.decks.deck import Deck, Entry
from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM
from codewort.rules.pile import note
from codewort.table.terms.card_set import combine
from codewort.table.terms.dealt_words import MIN_POOL, words_given_up, words_to_deal
from codewort.words.everyday import everyday_words, learners_words
from codewort.words.languages import WITH_DICTIONARY
from tests.rooms.bare_room import HOST, BareRoom
from tests.rules.test_pile import own

EVERYDAY = set(everyday_words("de"))
LEARNERS = set(learners_words("de"))
MADE_UP = [f"MUSTER{one}{other}" for one in "ABCDEFGH" for other in "ABCDEFGH"]


def cards_of(words):
    return combine([own(words)], [])


def course_list(words):
    entries = [Entry(word, hint="its meaning") for word in words]
    return combine([Deck("Lektion 1", "de", deal(assign(entries)))], [])


def shares(room, cards, seen=None):
    teams = range(room.state.settings.teams)
    return [set(words_to_deal(room.state, cards, seen or {}, [team])) for team in teams]


def test_a_lists_code_words_are_its_headwords_of_eight_letters():
    fitting = ["Erdbeere", "der Fußball, ¨-e", "das Mädchen"]
    cards = cards_of([*fitting, "Igel", "Xylophon", "Frühling", "Eis essen", "Kaktus", "Zebra"])
    assert set(cards.code_words("de")) == {"ERDBEERE", "FUSSBALL", "MAEDCHEN"}


@pytest.mark.parametrize(("count", "others"), [(6, EVERYDAY), (MIN_POOL - 1, EVERYDAY), (MIN_POOL, set())])
def test_too_few_words_of_a_list_are_hidden_among_the_everyday_ones(count, others):
    words = MADE_UP[:count]
    assert set().union(*shares(BareRoom(2, 0), cards_of(words))) == {*words, *others}


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_no_two_teams_can_get_the_same_word_whatever_one_has_got(teams):
    room, cards = BareRoom(teams, 0), cards_of(MADE_UP)
    before = shares(room, cards)
    room.do(HOST, None, {"type": "deal_word", "team": 0})

    assert all(one.isdisjoint(other) for one, other in combinations(before, 2))
    assert shares(room, cards) == before


def test_only_the_computer_is_dealt_a_word_of_the_list():
    dealt = shares(BareRoom(2, 0, computer="normal"), cards_of(MADE_UP))
    assert dealt[PLAYERS_TEAM] <= EVERYDAY
    assert dealt[COMPUTER_TEAM] <= set(MADE_UP)


def test_when_the_words_run_out_the_earliest_return_and_the_pool_stays_large():
    room = BareRoom(4, 0, preset="kids")
    seen, dealt = {}, []
    for _ in range(60):
        assert len(set().union(*shares(room, room.context.cards, seen))) >= MIN_POOL
        for team in range(4):
            room.context = replace(room.context, seen=seen)
            room.do(HOST, None, {"type": "deal_word", "team": team})
        playing = room.state
        dealt += [team.code_word for team in playing.game.teams]
        room.do(HOST, None, {"type": "end_game"})
        note(seen, words_given_up(playing, room.state))
        room.do(HOST, None, {"type": "start"})

    assert len(set(dealt)) < len(dealt)
    assert all(word not in dealt[max(place - 120, 0) : place] for place, word in enumerate(dealt))


@pytest.mark.parametrize("others", [[], ["de-standard"], ["de-kinder"]])
@pytest.mark.parametrize("room", [{}, {"preset": "kids"}, {"children": (0,)}, {"computer": "hard"}])
def test_a_learners_deck_brings_words_that_learners_know_whatever_else_is_played(room, others):
    cards = combine([], [builtin_deck(name) for name in [*others, "de-learner"]])
    assert set().union(*shares(BareRoom(2, 0, **room), cards)) == LEARNERS


@pytest.mark.parametrize(("count", "others"), [(6, LEARNERS), (MIN_POOL, set())])
def test_too_few_words_of_a_course_list_are_hidden_among_those_that_learners_know(count, others):
    words = MADE_UP[:count]
    assert set().union(*shares(BareRoom(2, 0), course_list(words))) == {*words, *others}


def test_learners_hide_no_word_of_their_list_from_the_computer():
    dealt = shares(BareRoom(2, 0, computer="normal"), course_list(MADE_UP))
    assert set() < dealt[PLAYERS_TEAM] <= LEARNERS


@pytest.mark.parametrize("lang", WITH_DICTIONARY)
def test_each_languages_learners_are_dealt_its_words(lang):
    room = BareRoom(2, 0, lang=lang)
    room.context = replace(room.context, cards=combine([], [builtin_deck(f"{lang}-learner")]))
    room.do(HOST, None, {"type": "deal_word", "team": 0})
    assert room.state.game.teams[0].code_word in learners_words(lang)
