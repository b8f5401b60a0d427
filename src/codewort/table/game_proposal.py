"""The way to play that the game proposes for those who have come, until the host chooses one."""

from collections.abc import Iterator

from msgspec.structs import replace

from codewort.rules.house import PRESETS
from codewort.rules.play.roles import MIN_TEAM_SIZE
from codewort.table.at_once import rivals_at_one_device
from codewort.table.seats import balancing, lineup
from codewort.table.settings import Favourite, Settings, TeamCount
from codewort.table.state import RoomState
from codewort.words.languages import WITH_DICTIONARY

FEWEST_FOR_TWO_TEAMS = 2 * MIN_TEAM_SIZE
FEWEST_FOR_THREE_TEAMS = 10
FEWEST_FOR_FOUR_TEAMS = 15
LESSON_MINUTES = 30
"""A lesson also needs time for sitting down and for looking back."""

_TEAM_COUNTS: tuple[TeamCount, ...] = (4, 3, 2)


def follow(state: RoomState) -> RoomState:
    """The lobby with the best settings that its players can play by, and with its teams arranged for them."""
    if state.game is not None or not state.settings.proposing:
        return state
    fewest_teams = 1 + max((seat.team for seat in state.seats if seat.picked_team), default=0)
    ways = [way for way in _ways(state) if way.teams_of_players >= fewest_teams]
    if state.settings.lang not in WITH_DICTIONARY:
        ways = [way for way in ways if not way.computer]
    arranged = (_arranged(state, way) for way in ways)
    # The last way is what remains if none works, as while the first guests are still missing.
    return next(filter(_works, arranged), None) or _arranged(state, ways[-1])


def suited_teams(state: RoomState) -> TeamCount:
    """How many teams suit the group, if it does not play against the computer."""
    players = len(state.seats)
    picked = {seat.team for seat in state.seats if seat.picked_team}
    if state.settings.setup == "classroom" or players >= FEWEST_FOR_FOUR_TEAMS or 3 in picked:
        return 4
    return 3 if players >= FEWEST_FOR_THREE_TEAMS or 2 in picked else 2


def _ways(state: RoomState) -> Iterator[Settings]:
    """The ways to play for this group, the best first. The last has room for every team that was picked."""
    settings, players = state.settings, len(state.seats)
    favourite = settings.favourite
    in_class = settings.setup == "classroom"
    teams = suited_teams(state)
    classic = replace(
        settings,
        teams=teams,
        rules=PRESETS["classic"],
        computer=None,
        at_once=False,
        twists=False,
        time_limit=LESSON_MINUTES if in_class else None,
    )
    quick = replace(classic, rules=PRESETS["quick"], twists=True)

    if favourite and (in_class or not _has_outgrown(favourite, players)):
        yield from _as_last_time(settings, favourite)
    if in_class or players >= FEWEST_FOR_THREE_TEAMS:
        # On a call, only one person can be heard at a time.
        if settings.setup != "call":
            yield from _with_fewer_teams(replace(quick, rules=quick.rules.for_all_at_once(), at_once=True))
        yield quick
        return
    if MIN_TEAM_SIZE <= players < FEWEST_FOR_TWO_TEAMS:
        for_children = favourite is not None and favourite.rules == PRESETS["kids"]
        yield replace(quick, teams=2, computer="normal", rules=PRESETS["kids" if for_children else "quick"])
    yield classic


def _has_outgrown(favourite: Favourite, players: int) -> bool:
    """Whether the group is of a larger kind than the one that the host chose for."""
    return any(favourite.players < size <= players for size in (FEWEST_FOR_TWO_TEAMS, FEWEST_FOR_THREE_TEAMS))


def _as_last_time(settings: Settings, favourite: Favourite) -> Iterator[Settings]:
    at_once = favourite.at_once and not favourite.computer
    way = replace(
        settings,
        teams=2 if favourite.computer else favourite.teams,
        rules=favourite.rules.for_all_at_once() if at_once else favourite.rules,
        computer=favourite.computer,
        at_once=at_once,
        twists=favourite.twists,
        time_limit=favourite.time_limit,
    )
    return _with_fewer_teams(way)


def _with_fewer_teams(way: Settings) -> Iterator[Settings]:
    """The way as it is, and then with each smaller number of teams."""
    return (replace(way, teams=teams) for teams in _TEAM_COUNTS if teams <= way.teams)


def _arranged(state: RoomState, way: Settings) -> RoomState:
    state = lineup.with_settings(state, way)
    return balancing.balance_whole_devices(state) if way.at_once else balancing.balance(state)


def _works(state: RoomState) -> bool:
    if _is_filling_up(state):
        return True
    sizes = state.team_sizes()
    if min(sizes) < MIN_TEAM_SIZE:
        return False
    if not state.settings.at_once:
        return True
    # Keeping each device in one team must not make a team more than twice as large as another.
    return not rivals_at_one_device(state) and max(sizes) <= 2 * min(sizes)


def _is_filling_up(state: RoomState) -> bool:
    """Whether so few have come that their number says nothing yet. A class is expected to fill its teams."""
    teams = state.settings.teams_of_players if state.settings.setup == "classroom" else 1
    return len(state.seats) < MIN_TEAM_SIZE * teams
