"""Random play with all teams at once, beside each of the other house rules."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from codewort.decks.deck import Deck
from codewort.rules import state as s
from codewort.rules.cards import Card, Mode, Term
from codewort.table.refusal import Refused
from codewort.table.terms.card_set import combine
from tests.rooms.bare_room import HOST, BareRoom, carry_out, make_command
from tests.support.moves import random_move

ROOMS = {
    "plain": {"teams": 4},
    "free letters": {"teams": 3, "rules": {"free_letters": True, "letters_per_term": 2}},
    "family": {"teams": 2, "time_limit": 5, "children": (1,), "guest_words": True},
}


def devices_by_team(room):
    return {seat.device: seat.team for seat in room.state.seats}


def move_of(room, teams):
    """A random move of one of these teams, as a device and its command. The host's controls are left out."""
    devices = {device for device, team in devices_by_team(room).items() if team in teams}
    views = [view for view in room.views() if view.you.device in devices]
    move = random_move([replace(view, you=replace(view.you, offers=())) for view in views], room.chance)
    return move and (views[move[0]].you.device, make_command(room.state, *move[1:]))


def has_done_its_part(game, team):
    """A team that has told the others to go on can no longer count on changing its mind."""
    if isinstance(game.phase, s.Choosing):
        return game.teams[team].code_word is not None
    return game.performances[team].waiting


@pytest.mark.parametrize("name", ROOMS)
def test_nothing_that_other_teams_do_makes_a_teams_command_too_late(name):
    room = BareRoom(seed=5, at_once=True, **ROOMS[name])
    teams = set(range(room.state.settings.teams))
    overtaken = set()
    for _ in range(250):
        room.step()
        start, team = room.state, room.chance.choice(sorted(teams))
        if (held_back := move_of(room, {team})) is None or has_done_its_part(start.game, team):
            continue
        for _ in range(4):
            if move := move_of(room, teams - {team}):
                room.state = carry_out(room.state, *move, room.context)
        if start.game.paused == room.state.game.paused:
            carry_out(room.state, *held_back, room.context)
        if room.state.game.moment != start.game.moment:
            overtaken.add(type(held_back[1].action).__name__)
        room.state = start
    assert {"PickTerm", "Guess"} <= overtaken


def rolls(room, count):
    """The state after each of so many rolls, with restarts and devices that come and go in between."""
    for _ in range(100 * count):
        before = room.state.game.phase
        if room.chance.random() < 0.03:
            room.restart()
        if room.chance.random() < 0.05:
            present = {device for device in room.devices if room.chance.random() < 0.8}
            room.context = replace(room.context, present=frozenset({HOST, *present}))
        with suppress(Refused):
            room.step()
        if isinstance(room.state.game.phase, s.Playing) and not isinstance(before, s.Playing):
            yield room.state
            if (count := count - 1) == 0:
                return
    pytest.fail("the game stands still")


@pytest.mark.parametrize("terms_by_mode", [(4, 1, 1), (5, 4, 2), (8, 8, 9)])
def test_no_two_teams_get_the_same_term_while_one_mode_of_a_list_has_enough(terms_by_mode):
    terms = [
        Term(f"{mode}{number}", mode, False, ())
        for mode, count in zip(Mode, terms_by_mode, strict=True)
        for number in range(count)
    ]
    room = BareRoom(4, seed=2, at_once=True)
    deck = Deck("Kurz", "de", tuple(Card((term,)) for term in terms))
    room.context = replace(room.context, cards=combine([deck], []))
    for state in rolls(room, 10):
        dealt = [term for performance in state.game.performances for term in performance.terms]
        assert len(dealt) == len(set(dealt)) >= 4


def test_a_list_with_fewer_terms_than_teams_is_played_all_the_same():
    room = BareRoom(4, seed=2, at_once=True)
    card = Card(tuple(Term(f"{mode}{number}", mode, False, ()) for mode in Mode for number in range(2)))
    room.context = replace(room.context, cards=combine([Deck("Sechs", "de", (card,))], []))
    for state in rolls(room, 5):
        assert len({performance.terms for performance in state.game.performances}) == 2


@pytest.mark.parametrize("teams", [2, 4])
def test_no_guests_term_goes_to_a_team_in_which_its_author_guesses(teams):
    room = BareRoom(teams, seed=3, at_once=True, guest_words=True, children=(1,))
    authors = {word.term.key: room.state.seat(word.author) for word in room.state.guest_words}
    dealt = set()
    for state in rolls(room, 8):
        for performance in state.game.performances:
            for author in (authors[term.key] for term in performance.terms if term.key in authors):
                assert author.team != performance.team or author.id == performance.performer
                dealt.add(author.id)
    assert len(dealt) > teams
