"""House rules. The defaults are the printed game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

Preset = Literal["classic", "quick", "kids"]

CHILDRENS_SECONDS = 90
AT_ONCE_SECONDS = 120
"""Takes the place of an endless hourglass, with which one team could keep all others waiting."""


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    letters_per_term: Literal[1, 2] = 1
    free_letters: bool = False
    """The team picks its letters instead of taking them from the term."""
    positions: bool = False
    """An answer also says where the letter stands."""
    hourglass: Annotated[int, Meta(ge=10, le=600)] | None = 60
    """Seconds, or None for no time limit."""
    hints: bool = False

    @property
    def childrens_hourglass(self) -> int | None:
        """The hourglass when a child performs."""
        return None if self.hourglass is None else max(self.hourglass, CHILDRENS_SECONDS)

    def for_all_at_once(self) -> "HouseRules":
        """Letters come so fast then that positions would leave nothing to puzzle over."""
        return replace(self, positions=False, hourglass=self.hourglass or AT_ONCE_SECONDS)


PRESETS: dict[Preset, HouseRules] = {
    "classic": HouseRules(),
    "quick": HouseRules(letters_per_term=2, positions=True),
    "kids": HouseRules(letters_per_term=2, positions=True, hourglass=CHILDRENS_SECONDS, hints=True),
}
