"""Who has the say in a room. This is the only module that knows what a teacher is.

The *host* runs the game. While the host is away, a player stands in and has the host's controls. The device
that is *in charge* decides about names, the lock and the settings. At home that is whoever has the host's
controls. In a classroom it is always the teacher, so a pupil who stands in can only keep the game going.
"""

from codewort.table.limits import MAX_PLAYERS
from codewort.table.refusal import Refused
from codewort.table.state import Request, RoomState

HOST_GRACE_SECONDS = 45.0
# A pupil should not get the controls each time the teacher's laptop naps.
CLASSROOM_GRACE_SECONDS = 150.0


def has_teacher(state: RoomState) -> bool:
    return state.settings.setup == "classroom"


def is_teacher(state: RoomState, device: int) -> bool:
    return has_teacher(state) and device == state.host


def in_charge(state: RoomState, acting_host: int) -> int:
    """`acting_host` is the device that has the host's controls."""
    return state.host if has_teacher(state) else acting_host


def seconds_until_stand_in(state: RoomState) -> float:
    """How long the host can be away before a player gets the host's controls."""
    return CLASSROOM_GRACE_SECONDS if has_teacher(state) else HOST_GRACE_SECONDS


def role_may_pass_to_players(state: RoomState) -> bool:
    """Whether a player can become host for good without being handed the role. No pupil can."""
    return not has_teacher(state)


def bar_to_sitting(
    state: RoomState, device: int, acting_host: int, present: frozenset[int]
) -> Refused | None:
    """Why this device cannot seat anyone now, whatever the name and the team."""
    if state.locked and device != in_charge(state, acting_host):
        return Refused("locked")
    waiting = [request for request in state.latecomers if request.device in present]
    if len(state.seats) + len(waiting) >= MAX_PLAYERS:
        return Refused("room_full", str(MAX_PLAYERS))
    return None


def needs_agreement(state: RoomState, device: int) -> bool:
    """Whether a new player at this device has to be let in."""
    return state.game is not None or (has_teacher(state) and state.device(device).overruled)


def teams_let_latecomers_in(state: RoomState) -> bool:
    """A latecomer learns their team's code word, so the team decides. In a classroom the teacher does."""
    return state.game is not None and not has_teacher(state)


def seats_latecomers_unasked(state: RoomState) -> bool:
    """Between games there is no secret, so only a lock or a teacher keeps anyone waiting."""
    return not state.locked and not has_teacher(state)


def may_admit(
    state: RoomState, device: int, request: Request, acting_host: int, present: frozenset[int]
) -> bool:
    speaks_for_team = state.speaks_for(device, request.team)
    if request.seat is None:
        return speaks_for_team if teams_let_latecomers_in(state) else device == in_charge(state, acting_host)
    # Otherwise a guesser could take the performer's seat and read the term, or anyone could take the host's.
    if request.device == device and state.seat(request.seat).device in present:
        return False
    host_decides = not state.is_attended(request.team, present)
    return speaks_for_team or (host_decides and device == acting_host)


def may_recover(state: RoomState, others: frozenset[int]) -> bool:
    """Whether none of these devices could give back the lost seats, or a lost teacher's role."""
    if state.host in others:
        return False
    return has_teacher(state) or not any(seat.device in others for seat in state.seats)


def may_rename_own(state: RoomState, device: int) -> bool:
    # In a game, a performer could rename themselves to tell their team the term.
    if state.game is not None or state.settings.given_names:
        return False
    return not has_teacher(state) or not (state.locked or state.device(device).overruled)


def may_mark_children(state: RoomState, device: int) -> bool:
    """A child draws other cards than the teacher's list, so in a classroom only the teacher marks one."""
    return not has_teacher(state) or is_teacher(state, device)


def may_add_terms(state: RoomState) -> bool:
    """A teacher can lock the room in order to read the pupils' terms with no more coming in."""
    return state.settings.guest_words and not (state.locked and has_teacher(state))


def shows_wrong_side_guesses(state: RoomState) -> bool:
    """No pupil should be laughed at, or get a text onto the board that the teacher has not seen."""
    return not has_teacher(state)


def keeps_old_names(state: RoomState) -> bool:
    """Whether a name can stay on the screens after its player has left or has been renamed. In a classroom
    it would be out of the teacher's reach."""
    return not has_teacher(state)
