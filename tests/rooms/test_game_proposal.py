"""The way to play that a lobby proposes."""

from random import Random

import pytest
from msgspec.structs import replace

from codewort.table.context import RoomContext
from codewort.table.seats import seating
from codewort.table.settings import Settings
from codewort.table.state import Device, RoomState
from tests.rooms.bare_room import CARDS, HOST, carry_out, make_command

QUICK = {"letters_per_term": 2, "positions": True}
FAVOURITE = {"teams": 2, "rules": QUICK, "computer": None, "at_once": False, "twists": True, "time_limit": 45}


class Lobby:
    def __init__(self, setup="living_room", **settings):
        self.state = RoomState(
            "CFGHK", Settings(setup, "de"), ("de-standard",), HOST, (Device(HOST, "", True),), 1
        )
        self.context = RoomContext(0.0, Random(1), CARDS, frozenset({HOST}), HOST)
        self.do("configure", **{"proposing": True, **settings})

    def do(self, type, device=HOST, **fields):
        command = make_command(self.state, None, {"type": type, **fields})
        self.state = carry_out(self.state, device, command, self.context)

    def arrive(self, *parties, team=None):
        """Each number is that many players at a new device."""
        for size in parties:
            self.state = seating.enrol(self.state, str(self.state.next_id), False, self.context.present)
            device = self.state.devices[-1].id
            self.context = replace(self.context, present=self.context.present | {device})
            for _ in range(size):
                self.do("sit", device, name=f"P{self.state.next_id}", team=team)
        return self

    @property
    def way(self):
        settings = self.state.settings
        name = "computer" if settings.computer else "at_once" if settings.at_once else settings.preset
        return name, sorted(self.state.team_sizes(), reverse=True)


@pytest.mark.parametrize(
    ("setup", "parties", "way", "sizes"),
    [
        ("living_room", [2], "computer", [2]),
        ("living_room", [1] * 3, "computer", [3]),
        ("living_room", [2, 2], "classic", [2, 2]),
        ("living_room", [3, 1], "classic", [2, 2]),
        ("living_room", [1] * 9, "classic", [5, 4]),
        ("living_room", [1] * 10, "at_once", [4, 3, 3]),
        ("living_room", [2] * 7, "at_once", [6, 4, 4]),
        ("living_room", [1] * 20, "at_once", [5, 5, 5, 5]),
        ("living_room", [6, 6], "at_once", [6, 6]),
        ("living_room", [10, 2], "quick", [4, 4, 4]),
        ("one_phone", [7], "classic", [4, 3]),
        ("one_phone", [12], "quick", [4, 4, 4]),
        ("call", [1] * 12, "quick", [4, 4, 4]),
        ("classroom", [1] * 26, "at_once", [7, 7, 6, 6]),
        ("classroom", [8, 6, 6, 6], "at_once", [8, 6, 6, 6]),
        ("classroom", [8, 8, 8], "at_once", [8, 8, 8]),
        ("classroom", [26], "quick", [7, 7, 6, 6]),
    ],
)
def test_the_proposal_suits_the_group_and_can_be_started(setup, parties, way, sizes):
    lobby = Lobby(setup).arrive(*parties)
    assert lobby.way == (way, sizes)
    assert lobby.state.settings.twists == (way != "classic")
    assert lobby.state.settings.time_limit == (30 if setup == "classroom" else None)
    lobby.do("start")
    assert lobby.state.game


def test_a_class_has_four_teams_from_the_first_pupil_on():
    lobby = Lobby("classroom")
    for _ in range(12):
        assert (lobby.state.settings.teams, lobby.way[0]) == (4, "at_once")
        lobby.arrive(1)


def test_a_room_that_did_not_ask_gets_no_proposal():
    assert Lobby(proposing=False).arrive(*[1] * 12).way == ("classic", [6, 6])


def test_a_choice_ends_the_proposal_until_it_is_asked_for_again():
    lobby = Lobby().arrive(1, 1, 1, 1)
    lobby.do("configure", mime=False)
    assert lobby.arrive(*[1] * 8).way == ("classic", [6, 6])
    lobby.do("configure", proposing=True)
    assert lobby.way == ("at_once", [4, 4, 4])
    assert not lobby.state.settings.mime


def test_the_proposal_leaves_the_terms_alone():
    assert Lobby(decks=["de-kinder"]).arrive(*[1] * 12).state.decks == ("de-kinder",)


def test_the_computer_is_not_proposed_without_a_dictionary():
    assert Lobby(lang="other").arrive(1, 1).way == ("classic", [1, 1])


def test_a_picked_team_keeps_the_computer_away():
    assert Lobby().arrive(1, team=1).arrive(1).way == ("classic", [1, 1])


@pytest.mark.parametrize("setup", ["living_room", "classroom"])
@pytest.mark.parametrize("seed", range(8))
def test_nobody_is_moved_out_of_a_team_that_they_picked(setup, seed):
    chance, lobby, picked = Random(seed), Lobby(setup), {}
    for _ in range(60):
        seats, teams = lobby.state.seats, lobby.state.settings.teams_of_players
        event = chance.choice(["come", "come", "pick", "leave", "change_setup"]) if seats else "come"
        if event == "come" and len(seats) < 24:
            lobby.arrive(chance.choice([1, 1, 2, 3]))
        elif event == "pick" and teams > 1:
            seat = chance.choice(seats).id
            picked[seat] = chance.randrange(teams)
            lobby.do("change_team", seat=seat, team=picked[seat])
        elif event == "leave":
            lobby.do("remove", seat=chance.choice(seats).id)
        elif event == "change_setup":
            lobby.do("configure", setup=chance.choice([setup, "call"]), proposing=True)
        assert all(seat.team == picked.get(seat.id, seat.team) for seat in lobby.state.seats)
        assert sum(lobby.state.team_sizes()) == len(lobby.state.seats)


@pytest.mark.parametrize(
    ("last_time", "players", "way", "sizes"),
    [
        ({"players": 6}, 8, "quick", [4, 4]),
        ({"players": 6}, 3, "computer", [3]),
        ({"players": 6}, 12, "at_once", [4, 4, 4]),
        ({"players": 12, "teams": 4}, 6, "quick", [2, 2, 2]),
        ({"players": 2, "computer": "hard"}, 6, "classic", [3, 3]),
        ({"players": 5, "computer": "hard"}, 6, "computer", [6]),
        ({"players": 6, "at_once": True}, 4, "at_once", [2, 2]),
    ],
)
def test_the_hosts_last_choice_is_proposed_where_it_fits(last_time, players, way, sizes):
    assert Lobby(favourite=FAVOURITE | last_time).arrive(*[1] * players).way == (way, sizes)


def test_a_game_is_left_alone_and_the_next_lobby_follows_again():
    lobby = Lobby().arrive(1, 1, 1, 1)
    lobby.do("start")
    lobby.do("remove", seat=lobby.state.seats[0].id)
    assert lobby.way[0] == "classic"
    lobby.do("to_lobby")
    assert lobby.way == ("computer", [3])


def test_children_who_play_all_at_once_get_their_deck():
    lobby = Lobby().arrive(*[1] * 12)
    lobby.do("configure", preset="kids")
    assert (lobby.way[0], lobby.state.decks) == ("at_once", ("de-kinder",))
