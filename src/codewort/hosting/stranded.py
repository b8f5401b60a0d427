"""Devices that want to take over a room in which nobody is left who could let them in."""

from collections.abc import Iterator

from msgspec import Struct

from codewort.rooms.registry import Registry
from codewort.rooms.room import Room
from codewort.table.refusal import Refused
from codewort.table.seats import seating


class Stranded(Struct, frozen=True):
    code: str
    device: int
    names: list[str]
    """The names of the seats that the device would get along with the host's role."""
    for_good: bool
    """Whether it would keep that role, rather than stand in until the host is back."""


def stranded_devices(registry: Registry) -> list[Stranded]:
    return [stranded for room in registry.rooms() for stranded in _stranded_in(room)]


def _stranded_in(room: Room) -> Iterator[Stranded]:
    state = room.state
    claiming = {request.device for request in state.requests if request.seat is not None}
    for device in sorted((claiming | room.asking_for_recovery) - {state.host}):
        try:
            recovered = seating.recover(state, device, room.present)
        except Refused:
            continue
        names = [seat.name for seat in recovered.seats_at(device)]
        yield Stranded(state.code, device, names, for_good=recovered.host == device)
