"""Taking, changing and losing a seat."""

from collections.abc import Container, Sequence
from random import Random
from typing import Literal

from msgspec.structs import replace

from codewort.rules.computer.levels import PLAYERS_TEAM
from codewort.table import actions as a
from codewort.table import authority
from codewort.table.context import RoomContext
from codewort.table.limits import MAX_DEVICES, MAX_PLAYERS
from codewort.table.refusal import Refused
from codewort.table.seats.names import checked_name, given_name, look_alike
from codewort.table.state import Device, Request, RoomState, Seat, Takeover

TAKEOVERS_SHOWN = 8


def enrol(state: RoomState, token_hash: str, screen: bool, present: frozenset[int]) -> RoomState:
    """Add a device, which becomes the last of `devices`."""
    # A locked room lets a device in if nobody is left who could unlock it. Otherwise a player whose phone has
    # died could never come back.
    if state.locked and not authority.may_recover(state, present):
        raise Refused("locked")
    devices = state.devices
    if len(devices) >= MAX_DEVICES:
        needed = {state.host, *present, *(s.device for s in state.seats), *(r.device for r in state.requests)}
        spare = next((device for device in devices if device.id not in needed), None)
        if spare is None:
            raise Refused("too_many_devices", str(MAX_DEVICES))
        devices = tuple(device for device in devices if device is not spare)
    return replace(
        state, devices=(*devices, Device(state.next_id, token_hash, screen)), next_id=state.next_id + 1
    )


def sit(state: RoomState, device: int, action: a.Sit, context: RoomContext) -> RoomState:
    state = _release_name(state, action.name, context.present | {device})
    if len(_names(state)) >= MAX_PLAYERS:
        raise Refused("room_full", str(MAX_PLAYERS))
    if action.team is None:
        team = _default_team(state, device, context.present)
    else:
        team = _existing_team(state, action.team)
    _keep_to_team(state, device, team)
    if state.settings.given_names:
        name = given_name(state.settings.lang, _names(state), context.chance)
    else:
        name = checked_name(action.name, _names(state))
    child = action.child and authority.may_mark_children(state, device)
    request = Request(state.next_id, device, team, name, child=child, picked_team=action.team is not None)
    state = replace(state, next_id=state.next_id + 1)
    may_let_in = authority.may_admit(state, device, request, context.host, context.present)
    if authority.needs_agreement(state, device) and not may_let_in:
        return replace(state, requests=(*state.requests, request))
    return _grant(state, request)


def claim(state: RoomState, device: int, seat: Seat) -> RoomState:
    _keep_to_team(state, device, seat.team)
    others = tuple(r for r in state.requests if (r.device, r.seat) != (device, seat.id))
    if sum(request.seat is not None for request in others) >= MAX_PLAYERS:
        raise Refused("busy")
    request = Request(state.next_id, device, seat.team, seat.name, seat.id)
    return replace(state, requests=(*others, request), next_id=state.next_id + 1)


def admit(state: RoomState, admitted: Request, sponsor: Device) -> RoomState:
    """Grant a request. If it claims a seat, the device's claims to other seats of that team are granted too.

    `sponsor` is the device that agreed. If it has no player in that team, the seat counts as taken over."""
    vouched = admitted.seat is None or state.speaks_for(sponsor.id, admitted.team)
    for request in state.requests:
        alike = request.device == admitted.device and request.team == admitted.team
        if request == admitted or (alike and None not in (request.seat, admitted.seat)):
            state = _grant(state, request) if vouched else _take_over(state, request, "host")
    if not vouched:
        return state
    # A device that several teams have shared is not shown a code word. The new device inherits the sponsor's
    # teams, or a rival could see the word by letting in a second phone.
    device = state.device(admitted.device)
    return state.with_device(replace(device, teams=tuple(sorted({*device.teams, *sponsor.teams}))))


def recover(state: RoomState, device: int, present: frozenset[int]) -> RoomState:
    """Let a device replace lost ones, on the word of someone who has the server's key.

    It gets all seats of the devices whose seats it has claimed. If it has claimed none, it replaces the
    host's device."""
    if not authority.may_recover(state, present - {device}):
        raise Refused("not_allowed")
    if device not in present:
        raise Refused("bad_choice")
    claimed = [r.seat for r in state.requests if r.device == device and r.seat is not None]
    # In a classroom, pupils may still be connected. A claim to a seat is then answered in the room, as usual.
    if claimed and any(seat.device in present - {device} for seat in state.seats):
        raise Refused("not_allowed")
    lost = ({state.seat(seat).device for seat in claimed} or {state.host}) - present
    for seat in state.seats:
        if seat.device in lost:
            state = _take_over(state, Request(seat.id, device, seat.team, seat.name, seat.id), "server")
    # An absent host who still has a seat may come back to it. They stay the host, and the new device only
    # stands in for them.
    host_may_return = state.host != device and bool(state.seats_at(state.host))
    if claimed and host_may_return and authority.role_may_pass_to_players(state):
        return replace(state, deputy=device)
    return replace(state, host=device, deputy=None)


def hand_on(state: RoomState, sender: int, seat: Seat) -> RoomState:
    # The real host may come back, so a stand-in passes on only the job of standing in.
    if sender != state.host:
        return replace(state, deputy=seat.device)
    return replace(state, host=seat.device, deputy=None)


def drop_requests(state: RoomState, dropped: Container[Request]) -> RoomState:
    return replace(state, requests=tuple(request for request in state.requests if request not in dropped))


def seat_latecomers(state: RoomState, present: frozenset[int]) -> RoomState:
    for request in state.latecomers:
        if request.device not in present:
            state = drop_requests(state, [request])
        elif authority.seats_latecomers_unasked(state):
            state = _grant(state, request)
    return state


def change_team(state: RoomState, seat: Seat, team: int, *, picked: bool = False) -> RoomState:
    moved = replace(seat, team=_existing_team(state, team), picked_team=picked)
    return _without_claims(state, seat.id).with_seat(moved)


def rename(state: RoomState, sender: int, seat: Seat, text: str) -> RoomState:
    name = checked_name(text, set(_names(state)) - {seat.name})
    requests = tuple(replace(r, name=name) if r.seat == seat.id else r for r in state.requests)
    state = _retire_name(state, sender, seat)
    return replace(state, requests=requests).with_seat(replace(seat, name=name))


def remove(state: RoomState, sender: int, seat: Seat) -> RoomState:
    state = _without_claims(_retire_name(state, sender, seat), seat.id)
    words = tuple(word for word in state.guest_words if word.author != seat.id)
    return replace(state, seats=tuple(other for other in state.seats if other != seat), guest_words=words)


def give_names(state: RoomState, seats: Sequence[Seat], chance: Random) -> RoomState:
    for seat in seats:
        name = given_name(state.settings.lang, _names(state), chance)
        state = _without_claims(state, seat.id).with_seat(replace(seat, name=name))
    return state


def _grant(state: RoomState, request: Request) -> RoomState:
    if state.settings.at_once:
        # The device may have asked two teams at the same time.
        _keep_to_team(state, request.device, request.team)
    state = drop_requests(state, [request])
    if request.seat is None:
        seat = Seat(
            request.id,
            request.name,
            request.team,
            request.device,
            child=request.child,
            picked_team=request.picked_team,
        )
        state = replace(state, seats=(*state.seats, seat))
    else:
        seat = state.seat(request.seat)
        state = _without_claims(state, seat.id).with_seat(replace(seat, device=request.device))
        if state.device(seat.device).overruled:
            state = state.with_device(replace(state.device(request.device), overruled=True))
        was_hosts_last_seat = seat.device == state.host and not state.seats_at(seat.device)
        if was_hosts_last_seat and authority.role_may_pass_to_players(state):
            state = replace(state, host=request.device)
    device = state.device(request.device)
    if state.game is None or request.team in device.teams:
        return state
    return state.with_device(replace(device, teams=(*device.teams, request.team)))


def _take_over(state: RoomState, claim: Request, by: Literal["host", "server"]) -> RoomState:
    state = _grant(state, claim)
    if state.game is None:
        return state
    takeovers = (*state.takeovers, Takeover(claim.name, claim.team, by))
    return replace(state, takeovers=takeovers[-TAKEOVERS_SHOWN:])


def _retire_name(state: RoomState, sender: int, seat: Seat) -> RoomState:
    if authority.keeps_old_names(state):
        return state
    state = replace(state, takeovers=tuple(each for each in state.takeovers if each.name != seat.name))
    for device in state.devices:
        if device.notice and seat.name in device.notice.names:
            state = state.with_device(replace(device, notice=None))
    if not authority.is_teacher(state, sender):
        return state
    return state.with_device(replace(state.device(seat.device), overruled=True))


def _release_name(state: RoomState, name: str, present: frozenset[int]) -> RoomState:
    """Free a name that is held only by the request of a latecomer who has since disconnected."""
    gone = [request for request in state.latecomers if request.device not in present]
    return drop_requests(state, [request for request in gone if look_alike(request.name, name)])


def _keep_to_team(state: RoomState, device: int, team: int) -> None:
    """Refuse a device that has left one team during this game and now wants to join another."""
    teams = state.device(device).teams
    may_be_shared = bool(state.seats_at(device)) and not state.settings.at_once
    if teams and team not in teams and not may_be_shared:
        raise Refused("other_team")


def _without_claims(state: RoomState, seat: int) -> RoomState:
    return replace(state, requests=tuple(request for request in state.requests if request.seat != seat))


def _names(state: RoomState) -> list[str]:
    return [seat.name for seat in state.seats] + [request.name for request in state.latecomers]


def _default_team(state: RoomState, device: int, present: frozenset[int]) -> int:
    """The team for a player who named none: the smallest one.

    During a game, a device stays with the teams that it has belonged to. If a team has to let the player in,
    one with a connected member is preferred. While the game proposes, a guest's phone stays in one team."""
    settings = state.settings
    if state.game is None and settings.proposing and settings.setup != "one_phone" and state.seats_at(device):
        return state.seats_at(device)[-1].team
    teams = state.device(device).teams or range(state.settings.teams_of_players)
    sizes = state.team_sizes()
    if not authority.teams_let_latecomers_in(state):
        return min(teams, key=lambda team: sizes[team])
    return min(teams, key=lambda team: (not state.is_attended(team, present), sizes[team]))


def _existing_team(state: RoomState, team: int) -> int:
    if not 0 <= team < state.settings.teams:
        raise Refused("bad_choice")
    # An old client shows the computer's side as an empty team. Whoever picks it joins the players instead.
    return PLAYERS_TEAM if state.settings.computer else team
