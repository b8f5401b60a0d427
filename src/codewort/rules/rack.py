"""The rack on which a team tries out its letters. Private to that team."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules.letters import WORD_LENGTH
from codewort.rules.moves import MoveTile
from codewort.rules.sheet import BLANK, NO_POSITIONS, Sheet


class Rack(Struct, frozen=True):
    slots: str = NO_POSITIONS
    order: tuple[int, ...] = tuple(range(WORD_LENGTH))
    """The order of the loose tiles, as indices into `Sheet.found`."""


class Slot(Struct, frozen=True):
    letter: str
    kind: Literal["empty", "fixed", "tile", "pencil"]


def lay_out(rack: Rack, sheet: Sheet) -> tuple[list[Slot], str]:
    """The eight slots, and the tiles that lie in none of them.

    A team may pencil in a letter that it has not found yet. It turns into a tile once it is found."""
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


def move_tile(rack: Rack, sheet: Sheet, move: MoveTile) -> Rack:
    """Move a tile. If it goes from one slot to another, the two swap their letters.

    Nothing happens if a team-mate has moved the tile already, or if the target is not available."""
    slots, loose = lay_out(rack, sheet)
    letters = [slot.letter or BLANK for slot in slots]
    movable = {number for number, slot in enumerate(slots) if slot.kind != "fixed"}
    source = move.source
    target = move.target
    if source == "loose" and move.letter not in loose:
        return rack
    if isinstance(source, int) and (source not in movable or letters[source] != move.letter):
        return rack
    if target == "free":
        if BLANK not in letters:
            return rack
        target = letters.index(BLANK)
    displaced = BLANK
    if isinstance(target, int):
        if target not in movable:
            return rack
        displaced = letters[target]
        letters[target] = move.letter
    if isinstance(source, int):
        letters[source] = displaced
    return replace(rack, slots="".join(letters))
