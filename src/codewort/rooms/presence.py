"""Who is connected to a room, and who therefore has the host's controls."""

from typing import Protocol

from codewort.rooms.limits import MAX_CONNECTIONS_PER_DEVICE
from codewort.table.authority import seconds_until_stand_in
from codewort.table.messages import Refusal
from codewort.table.state import RoomState
from codewort.table.views.view import View

# A displaced tab is told why. Otherwise it would connect again and displace the next one.
_DISPLACED = Refusal(None, "too_many_connections", str(MAX_CONNECTIONS_PER_DEVICE))


class Connection(Protocol):
    """A socket or a polling session. Sending never waits: one that falls too far behind closes itself."""

    device: int

    def send_view(self, view: View) -> None: ...

    def send_drawing(self, message: bytes) -> None: ...

    def send_ink(self, message: bytes) -> None: ...

    def send(self, message: bytes) -> None:
        """Send any other message, which is the same for clients of every version."""

    def dismiss(self, refusal: Refusal) -> None:
        """Tell the device why, and then close."""

    def close(self) -> None: ...


class Presence:
    __slots__ = ("_left_at", "_since", "connections")

    def __init__(self, now: float) -> None:
        self.connections: list[Connection] = []
        self._since = now
        self._left_at: dict[int, float] = {}

    @property
    def devices(self) -> frozenset[int]:
        return frozenset(connection.device for connection in self.connections)

    def add(self, connection: Connection) -> None:
        # The list is replaced, never changed, since a send may close a connection while others are served.
        same = [other for other in self.connections if other.device == connection.device]
        surplus = same[: max(0, len(same) + 1 - MAX_CONNECTIONS_PER_DEVICE)]
        self.connections = [*(other for other in self.connections if other not in surplus), connection]
        for other in surplus:
            other.dismiss(_DISPLACED)

    def remove(self, connection: Connection, now: float) -> None:
        self.connections = [other for other in self.connections if other is not connection]
        self._left_at[connection.device] = now

    def stand_in_from(self, state: RoomState) -> float | None:
        """When the absent host's controls pass on, or None while the host is here."""
        if any(connection.device == state.host for connection in self.connections):
            return None
        return self._left_at.get(state.host, self._since) + seconds_until_stand_in(state)

    def acting_host(self, state: RoomState, now: float) -> int:
        due = self.stand_in_from(state)
        if due is None or now < due:
            return state.host
        # Only a player may stand in. Otherwise a stranger with the code could admit themselves to a seat.
        present = self.devices
        players = [seat.device for seat in state.seats if seat.device in present]
        if state.deputy is not None and state.deputy in players:
            return state.deputy
        return players[0] if players else state.host
