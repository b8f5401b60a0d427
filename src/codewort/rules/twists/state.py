"""What a game remembers of its twists."""

from msgspec import Struct

from codewort.rules.cards import Mode
from codewort.rules.twists.catalogue import TWISTS, Twist, TwistName


class LapTwist(Struct, frozen=True):
    """All teams play the same mode in its lap, or the twist could not fall on them alike."""

    name: TwistName
    mode: Mode

    @property
    def rules(self) -> Twist:
        return TWISTS[self.name]


class Twists(Struct, frozen=True):
    on_paper: bool = False
    for_children: bool = False
    """The game is set up for children, whether or not any player is marked as one."""
    current: LapTwist | None = None
    past: tuple[TwistName, ...] = ()
    """Each twist that has come up, once, with the latest last."""
    plain_laps: int = 0
    """How many laps in a row, up to the current one, have had no twist."""
    decided_at: int | None = None
    """The length of the history when the current lap began."""
