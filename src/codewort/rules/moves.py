"""What a player or the host can do in a game. These are also the commands on the wire."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from codewort.rules.cards import Mode
from codewort.rules.letters import WORD_LENGTH

MAX_TEXT = 200
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
SlotNumber = Annotated[int, Meta(ge=0, lt=WORD_LENGTH)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Action(Struct, frozen=True, tag=_snake_case, forbid_unknown_fields=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class ChooseWord(Action, frozen=True):
    text: Text
    overrule: bool = False
    """Keep the word although the dictionary warns."""


class DealWord(Action, frozen=True):
    team: int


class NamePerformer(Action, frozen=True):
    seat: int


class Attempt(Action, frozen=True):
    text: Text


class AnnounceAttempt(Action, frozen=True):
    """Tell the table that an attempt is being typed, or no longer. It binds nobody."""

    typing: bool


class WaiveAttempt(Action, frozen=True):
    """Do without the last attempt."""


class Roll(Action, frozen=True):
    pass


class PickTerm(Action, frozen=True):
    index: int
    mode: Mode | None = None
    """How a free term is to be performed."""


class PickPartner(Action, frozen=True):
    seat: int


class TurnHourglass(Action, frozen=True):
    pass


class Guess(Action, frozen=True):
    text: Text


class Clue(Action, frozen=True):
    text: Text
    overrule: bool = False
    """Send the line although it resembles the term."""


class Guessed(Action, frozen=True):
    team: int


class AcceptGuess(Action, frozen=True):
    line: int


class Missed(Action, frozen=True):
    pass


class Foul(Action, frozen=True):
    team: int | None = None
    """Whose performer has fouled. Only the host needs to say, and only when all teams play at once."""


class PartnerFoul(Action, frozen=True):
    pass


class TakeBack(Action, frozen=True):
    pass


class PickLetter(Action, frozen=True):
    letter: Text


class Proceed(Action, frozen=True):
    pass


class Award(Action, frozen=True):
    team: int


class Skip(Action, frozen=True):
    pass


class SetRack(Action, frozen=True):
    slots: Annotated[str, Meta(pattern=r"^[A-Z.]{8}$", max_length=8)]


class MoveTile(Action, frozen=True):
    """Unlike `SetRack`, it leaves alone what a team-mate has laid meanwhile."""

    letter: Annotated[str, Meta(pattern=r"^[A-Z]$", max_length=1)]
    source: SlotNumber | Literal["loose", "pencil"]
    target: SlotNumber | Literal["loose", "free"]


class ShuffleRack(Action, frozen=True):
    pass


class Pause(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class EndGame(Action, frozen=True):
    pass


RackMove = SetRack | MoveTile | ShuffleRack
# These mean the same in every phase, so they need not name the moment they were meant for.
Timeless = RackMove | Pause | Resume | EndGame
Judgement = Guessed | AcceptGuess | Missed | Foul
# These concern one performance, and the others the game as a whole.
PerformanceMove = (
    NamePerformer
    | Roll
    | PickTerm
    | PickPartner
    | TurnHourglass
    | Guess
    | Clue
    | Judgement
    | PartnerFoul
    | TakeBack
)
Move = (
    ChooseWord
    | DealWord
    | Attempt
    | AnnounceAttempt
    | WaiveAttempt
    | PerformanceMove
    | PickLetter
    | Proceed
    | Award
    | Skip
    | Timeless
)
