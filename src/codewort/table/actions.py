"""What can be done in a room beside the moves of the game."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from codewort.decks.limits import MAX_TERM_LENGTH
from codewort.rules.cards import Lang
from codewort.rules.computer.levels import Level
from codewort.rules.house import HouseRules, Preset
from codewort.rules.moves import Action, Text
from codewort.table.limits import MAX_DECKS_PER_ROOM
from codewort.table.settings import Favourite, Minutes, Setup, TeamCount


class Sit(Action, frozen=True):
    team: int | None = None
    """With none, the smallest, or in a game the device's own."""
    name: Text = ""
    child: bool = False


class Claim(Action, frozen=True):
    seat: int


class Admit(Action, frozen=True):
    request: int


class Decline(Action, frozen=True):
    request: int


class ChangeTeam(Action, frozen=True):
    seat: int
    team: int


class Rename(Action, frozen=True):
    seat: int
    name: Text


class SetPerforming(Action, frozen=True):
    seat: int
    performs: bool


class SetChild(Action, frozen=True):
    seat: int
    child: bool


class Remove(Action, frozen=True):
    seat: int


class Say(Action, frozen=True):
    text: Text


class AddWord(Action, frozen=True):
    text: Annotated[str, Meta(max_length=MAX_TERM_LENGTH)]


class WithdrawWord(Action, frozen=True):
    word: int


class StrikeWord(Action, frozen=True):
    word: int
    struck: bool


class HideText(Action, frozen=True):
    text: Text


class HideDrawing(Action, frozen=True):
    round: int


class ProposeWord(Action, frozen=True):
    text: Text
    """It replaces the seat's earlier proposal. An empty one only withdraws that."""


class LockInGuess(Action, frozen=True):
    """A rival's secret side guess. Like a move, it names the moment that it is meant for."""

    text: Annotated[str, Meta(max_length=MAX_TERM_LENGTH)]


class Configure(Action, frozen=True):
    """Changes the settings that it names. A set-up or preset applies first, so the others refine it."""

    setup: Setup | UnsetType = UNSET
    preset: Preset | UnsetType = UNSET
    lang: Lang | UnsetType = UNSET
    teams: TeamCount | UnsetType = UNSET
    rules: HouseRules | UnsetType = UNSET
    paper: bool | UnsetType = UNSET
    mime: bool | UnsetType = UNSET
    typed: bool | UnsetType = UNSET
    given_names: bool | UnsetType = UNSET
    decks: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=MAX_DECKS_PER_ROOM)] | UnsetType = UNSET
    computer: Level | UnsetType | None = UNSET
    time_limit: Minutes | UnsetType | None = UNSET
    guest_words: bool | UnsetType = UNSET
    at_once: bool | UnsetType = UNSET
    twists: bool | UnsetType = UNSET
    play_along: bool | UnsetType = UNSET
    proposing: bool | UnsetType = UNSET
    """Unlike the others, this is switched off by every command that does not name it."""
    favourite: Favourite | UnsetType | None = UNSET


class AllowChat(Action, frozen=True):
    allowed: bool


class ShuffleTeams(Action, frozen=True):
    pass


class Start(Action, frozen=True):
    """Starts the first game, or a rematch."""


class ToLobby(Action, frozen=True):
    pass


class Lock(Action, frozen=True):
    locked: bool


class HandOn(Action, frozen=True):
    seat: int


class TakeHost(Action, frozen=True):
    pass


RoomAction = (
    Sit
    | Claim
    | Admit
    | Decline
    | ChangeTeam
    | Rename
    | SetPerforming
    | SetChild
    | Remove
    | Say
    | AddWord
    | WithdrawWord
    | StrikeWord
    | HideText
    | HideDrawing
    | ProposeWord
    | LockInGuess
    | Configure
    | AllowChat
    | ShuffleTeams
    | Start
    | ToLobby
    | Lock
    | HandOn
    | TakeHost
)
