"""The rack on which a team tries out its letters. Private to that team."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from codewort.rules.letters import WORD_LENGTH
from codewort.rules.sheet import BLANK, NO_POSITIONS, Sheet


class Rack(Struct, frozen=True):
    slots: str = NO_POSITIONS
    order: tuple[int, ...] = tuple(range(WORD_LENGTH))
    """The order in which the sheet's found letters lie while they are loose."""


class Slot(Struct, frozen=True):
    letter: str
    kind: Literal["empty", "fixed", "tile", "pencil"]


def lay_out(rack: Rack, sheet: Sheet) -> tuple[list[Slot], str]:
    """The eight slots and the loose tiles. A pencilled letter turns into a tile once it is found."""
    found = sheet.found
    spare = Counter(found) - Counter(sheet.pattern)
    slots = []
    for known, laid in zip(sheet.pattern, rack.slots, strict=True):
        if known != BLANK:
            slots.append(Slot(known, "fixed"))
        elif spare[laid] > 0:
            spare[laid] -= 1
            slots.append(Slot(laid, "tile"))
        else:
            slots.append(Slot("", "empty") if laid == BLANK else Slot(laid, "pencil"))
    loose = ""
    for letter in (found[index] for index in rack.order if index < len(found)):
        if spare[letter] > 0:
            spare[letter] -= 1
            loose += letter
    return slots, loose
