"""Evening out the teams with few moves, and with none of a player who has picked their team."""

from collections import defaultdict
from collections.abc import Callable, Hashable

from codewort.rules.play.roles import MIN_TEAM_SIZE
from codewort.table.at_once import rivals_at_one_device
from codewort.table.seats.lineup import Party, move
from codewort.table.state import RoomState, Seat

LARGEST_FAIR_GAP = 2
"""Couples who stay together can leave two teams this far apart."""


def balance(state: RoomState) -> RoomState:
    """Those at one device stay together, unless the teams would be unfair or a device is split anyway."""
    state = _even_out(_rehouse(state), lambda seat: (seat.device, seat.team))
    sizes = state.team_sizes()
    is_fair = min(sizes) >= MIN_TEAM_SIZE and max(sizes) - min(sizes) <= LARGEST_FAIR_GAP
    if is_fair and not rivals_at_one_device(state):
        return state
    return _even_out(state, lambda seat: seat.id)


def balance_whole_devices(state: RoomState) -> RoomState:
    """No device is left with rivals on it, unless they have picked their teams."""
    state = _rehouse(state)
    for party in _parties(state, lambda seat: seat.device):
        leader = next((seat for seat in party if seat.picked_team), party[0])
        strays = [seat for seat in party if seat.team != leader.team and not seat.picked_team]
        state = move(state, strays, leader.team)
    return _even_out(state, lambda seat: seat.device)


def _rehouse(state: RoomState) -> RoomState:
    """Move the players of the teams that are no more."""
    for party in _parties(state, lambda seat: (seat.device, seat.team)):
        if party[0].team >= state.settings.teams_of_players:
            state = move(state, party, _smallest_team(state))
    return state


def _even_out(state: RoomState, bond: Callable[[Seat], Hashable]) -> RoomState:
    """Fill the smallest team from the largest, with the latest to come, for as long as that narrows a gap."""
    while True:
        sizes = state.team_sizes()
        free = [party for party in _parties(state, bond) if not any(seat.picked_team for seat in party)]
        helpful = [party for party in reversed(free) if sizes[party[0].team] - min(sizes) > len(party)]
        if not helpful:
            return state
        largest = max(sizes[party[0].team] for party in helpful)
        party = next(party for party in helpful if sizes[party[0].team] == largest)
        state = move(state, party, _smallest_team(state))


def _parties(state: RoomState, bond: Callable[[Seat], Hashable]) -> list[Party]:
    """The players, grouped by what binds them."""
    parties = defaultdict[Hashable, Party](list)
    for seat in state.seats:
        parties[bond(seat)].append(seat)
    return list(parties.values())


def _smallest_team(state: RoomState) -> int:
    sizes = state.team_sizes()
    return sizes.index(min(sizes))
