"""Dealing players to teams in the lobby. Those who share a phone stay together where the numbers allow it."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from msgspec.structs import replace

from codewort.rules.play.roles import MIN_TEAM_SIZE
from codewort.table.seats.seating import change_team, drop_requests
from codewort.table.settings import Settings
from codewort.table.state import RoomState, Seat

Party = list[Seat]
"""Players who stay together when teams are dealt, because they share a device."""

# A random deal puts four players into the same pairs as before one time in three. Among twenty deals, a
# different one is all but certain.
_DEALS_TRIED = 20


def shuffle_teams(state: RoomState, chance: Random) -> RoomState:
    """Deal the players to teams at random, with the children spread as evenly as possible.

    A deal that changes who plays with whom is preferred. If there is none, the teams at least swap mascots.
    """
    parties = _parties(state)
    deals = [_deal(state, parties, chance) for _ in range(_DEALS_TRIED)]
    fewest = min(map(_most_children, deals))
    fair = [deal for deal in deals if _most_children(deal) == fewest]
    return max(fair, key=lambda deal: (_lineup(deal) != _lineup(state), deal.seats != state.seats))


def with_settings(state: RoomState, settings: Settings) -> RoomState:
    """Take on new settings, and drop what was about another number of teams. Nobody is moved yet."""
    changed = replace(state, settings=settings)
    if settings.teams_of_players == state.settings.teams_of_players:
        return changed
    if settings.teams_of_players < state.settings.teams_of_players:
        # The teams that they asked for may be no more.
        changed = drop_requests(changed, changed.latecomers)
    return changed.without_wins()


def fit_teams(state: RoomState, teams_before: int) -> RoomState:
    """After the number of teams has changed, move players out of removed teams and into added ones."""
    teams = range(state.settings.teams_of_players)
    for party in _parties(state):
        homeless = [seat for seat in party if seat.team not in teams]
        state = move(state, homeless, min(teams, key=state.team_sizes().__getitem__))
    new_teams = teams[teams_before:]
    while new_teams:
        smallest = min(new_teams, key=state.team_sizes().__getitem__)
        spare = _spare_party(state, smallest)
        if spare is None:
            break
        state = move(state, spare, smallest)
    return state


def _spare_party(state: RoomState, to_team: int) -> Party | None:
    """The party to move to a team that has too few players, or None if it has enough or nobody can move.

    The party comes from the largest team that can spare one, and is the one that joined last."""
    sizes = state.team_sizes()
    share = max(1, len(state.seats) // state.settings.teams_of_players)
    if sizes[to_team] >= share:
        return None

    def can_be_spared(party: Party) -> bool:
        # With large parties, the teams cannot always be equal. Then it is enough that the team which gives up
        # players does not end up smaller than the one which gets them.
        to_keep = min(share, sizes[to_team] + len(party))
        return all(sizes[seat.team] - len(party) >= to_keep for seat in party)

    spare = filter(can_be_spared, reversed(_parties(state)))
    return max(spare, key=lambda party: sizes[party[0].team], default=None)


def _parties(state: RoomState) -> list[Party]:
    """The players, grouped by device.

    A group is broken up if it is larger than a team should be. All are broken up if keeping them together
    would leave a team too small to play."""
    fair_size = ceil(len(state.seats) / state.settings.teams_of_players)
    parties: list[Party] = []
    for device in dict.fromkeys(seat.device for seat in state.seats):
        seats = state.seats_at(device)
        parties += [seats] if len(seats) <= fair_size else [[seat] for seat in seats]
    enough_players = len(state.seats) >= MIN_TEAM_SIZE * state.settings.teams_of_players
    smallest = min(sum(map(len, hand)) for hand in _spread(parties, state.settings.teams_of_players))
    if enough_players and smallest < MIN_TEAM_SIZE:
        return [[seat] for seat in state.seats]
    return parties


def _deal(state: RoomState, parties: Sequence[Party], chance: Random) -> RoomState:
    hands = _spread(chance.sample(parties, len(parties)), state.settings.teams_of_players)
    for team, hand in enumerate(chance.sample(hands, len(hands))):
        state = move(state, [seat for party in hand for seat in party], team)
    return state


def _spread(parties: Sequence[Party], teams: int) -> list[list[Party]]:
    """The largest parties first, each to the team with the fewest players."""
    hands: list[list[Party]] = [[] for _ in range(teams)]
    for party in sorted(parties, key=len, reverse=True):
        min(hands, key=lambda hand: sum(map(len, hand))).append(party)
    return hands


def move(state: RoomState, seats: Sequence[Seat], team: int) -> RoomState:
    for seat in seats:
        state = change_team(state, seat, team)
    return state


def _most_children(state: RoomState) -> int:
    """How many children the team with the most has."""
    return max(Counter(seat.team for seat in state.seats if seat.child).values(), default=0)


def _lineup(state: RoomState) -> set[frozenset[int]]:
    """Who plays with whom, regardless of which team they are."""
    teams = range(state.settings.teams_of_players)
    return {frozenset(seat.id for seat in state.seats if seat.team == team) for team in teams}
