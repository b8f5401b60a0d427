"""What the lobby's settings do to teams, names and cards, on the state alone."""

from random import Random

import pytest
from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.decks.dealing import assign, deal
from codewort.decks.deck import Deck, Entry
from codewort.rules.cards import Mode
from codewort.rules.house import PRESETS
from codewort.table import lobby
from codewort.table.actions import Configure
from codewort.table.refusal import Refused
from codewort.table.seats.lineup import shuffle_teams
from codewort.table.seats.names import checked_name
from codewort.table.settings import Settings
from codewort.table.state import RoomState, Seat
from codewort.table.terms.card_set import cards_to_print, combine
from codewort.words.languages import language

SEEDS = range(20)


def room(lineup):
    """In "aab cd", the first team has two players on the phone a and one on b."""
    teams = lineup.split()
    places = [(team, ord(phone)) for team, phones in enumerate(teams) for phone in phones]
    seats = tuple(Seat(id, f"P{id}", team, phone) for id, (team, phone) in enumerate(places))
    settings = Settings("living_room", "de", teams=len(teams))
    return RoomState("CFGHK", settings, ("de-standard",), 0, (), 99, seats=seats)


def configure(state, **changes):
    return lobby.configure(state, Configure(**changes), Random(0))


def teams_at(state, phone):
    return {seat.team for seat in state.seats_at(ord(phone))}


def mates_of_the_first(state):
    return {seat.id for seat in state.seats if seat.team == state.seats[0].team}


@pytest.mark.parametrize("lineup", ["ab cd", "aa aa", "aab cde", "aab cd ef"])
def test_a_shuffle_gives_new_and_even_teams(lineup):
    before = room(lineup)
    for seed in SEEDS:
        after = shuffle_teams(before, Random(seed))
        assert sorted(after.team_sizes()) == sorted(before.team_sizes())
        if before.settings.teams == 2:
            assert mates_of_the_first(after) != mates_of_the_first(before)
        assert after.seats != before.seats


@pytest.mark.parametrize("lineup", ["aab cde", "aa bb", "aa bc", "aab cd ef"])
def test_a_shuffle_keeps_parent_and_child_on_one_phone_together(lineup):
    for seed in SEEDS:
        after = shuffle_teams(room(lineup), Random(seed))
        assert len(teams_at(after, "a")) == 1
        assert after.seats != room(lineup).seats


def test_a_shuffle_parts_them_rather_than_leave_a_team_that_cannot_play():
    assert sorted(shuffle_teams(room("aaa bbb c"), Random(0)).team_sizes()) == [2, 2, 3]


@pytest.mark.parametrize(
    ("lineup", "teams", "sizes"),
    [
        ("abc def", 3, [2, 2, 2]),
        ("abcd efgh", 4, [2, 2, 2, 2]),
        ("aaa aaa", 3, [2, 2, 2]),
        ("abcd e", 2, [4, 1]),
        ("aaaabbbbcccc ddddeeee", 4, [8, 4, 4, 4]),
    ],
)
def test_a_new_team_is_filled_from_the_others(lineup, teams, sizes):
    assert configure(room(lineup), teams=teams).team_sizes() == sizes


@pytest.mark.parametrize(("lineup", "teams"), [("baa cde", 3), ("bc de aa", 2)])
def test_parent_and_child_stay_together_when_teams_come_and_go(lineup, teams):
    after = configure(room(lineup), teams=teams)
    assert len(teams_at(after, "a")) == 1
    assert min(after.team_sizes()) >= 2


def test_handed_out_names_follow_the_language_but_one_that_the_host_typed_stays():
    state = configure(room("ab cd"), given_names=True)
    state = state.with_seat(replace(state.seats[0], name="Frau Roth"))
    typed, *given = (seat.name for seat in configure(state, lang="en").seats)
    assert typed == "Frau Roth"
    assert len(set(given) & set(language("en").given_names)) == 3
    assert configure(state, paper=True).seats == state.seats


def test_an_emoji_newer_than_python_counts_in_a_name():
    assert checked_name("🩷", []) == "🩷"
    assert checked_name("Mia 🩷", ["Mia", "Mia 🩵"]) == "Mia 🩷"
    with pytest.raises(Refused):
        checked_name("mia🩷", ["Mia 🩷"])


@pytest.mark.parametrize("lang", ["de", "en"])
def test_kids_play_the_deck_that_their_language_has_for_them(lang):
    record = language(lang)
    wanted = (record.kids_deck,)
    assert configure(configure(room("ab cd"), lang=lang), preset="kids").decks == wanted
    slower = configure(configure(room("ab cd"), preset="kids"), rules=replace(PRESETS["kids"], hourglass=120))
    assert configure(slower, lang=lang).decks == wanted


OWN = Deck("Eigene", "de", deal(assign([Entry(f"Wort {number}") for number in range(25)])))


def test_with_miming_off_every_own_term_comes_up_in_another_mode():
    cards = combine([OWN], []).in_play(mime=False)
    seen = {term.text for mode in cards.modes for term in cards.stock.terms(mode)}
    assert cards.modes == (Mode.DRAW, Mode.EXPLAIN)
    assert seen == {term.text for term in OWN.terms}


def test_with_miming_off_the_kit_has_every_own_term_and_nothing_to_mime():
    cards = cards_to_print([OWN], [builtin_deck("de-standard")], mime=False)
    terms = [term for card in cards for term in card.terms]
    assert {term.mode for term in terms} == {Mode.DRAW, Mode.EXPLAIN}
    assert {term.text for term in terms} > {term.text for term in OWN.terms}
