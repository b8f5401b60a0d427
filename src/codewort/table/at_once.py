"""What a room needs so that all its teams can perform at once."""

from msgspec import UNSET
from msgspec.structs import replace

from codewort.table.actions import Configure
from codewort.table.refusal import Refused
from codewort.table.settings import Settings
from codewort.table.state import RoomState, Seat

LETTERS_PER_TERM = 2


def fit_settings(before: Settings, settings: Settings, action: Configure) -> Settings:
    """`settings` is what `action` has made of `before`. What the action names wins over what it does not."""
    if not settings.at_once:
        return settings
    if action.at_once is UNSET and (settings.computer or action.setup == "one_phone"):
        return replace(settings, at_once=False)
    rules = settings.rules.for_all_at_once()
    if not before.at_once and action.rules is UNSET:
        rules = replace(rules, letters_per_term=LETTERS_PER_TERM)
    return replace(settings, rules=rules, computer=None)


def require_own_devices(state: RoomState) -> None:
    """Two performers cannot keep their cards from each other on one device, nor both draw on it."""
    if state.settings.at_once and (seats := rivals_at_one_device(state)):
        raise Refused("shared_device", ", ".join(seat.name for seat in seats))


def rivals_at_one_device(state: RoomState) -> list[Seat]:
    """The players at the first device that several teams share, if there is one."""
    for device in state.devices:
        seats = state.seats_at(device.id)
        if len({seat.team for seat in seats}) > 1:
            return seats
    return []


def team_followed_by(state: RoomState, device: int) -> int | None:
    """The team whose performance a device shows. None if it shows all that there are."""
    if state.game is None or not state.game.at_once:
        return None
    return next((seat.team for seat in state.seats_at(device)), None)
