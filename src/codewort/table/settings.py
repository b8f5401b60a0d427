"""How a room plays. A preset is a bundle of house rules. A set-up changes several settings, and in a
classroom it also decides who has the say."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from codewort.rules.cards import Lang
from codewort.rules.computer.levels import Level
from codewort.rules.house import PRESETS, HouseRules, Preset
from codewort.rules.time_limit import MAX_MINUTES, MIN_MINUTES
from codewort.table.limits import MAX_PLAYERS

Setup = Literal["living_room", "one_phone", "call", "classroom"]
TeamCount = Literal[2, 3, 4]
Minutes = Annotated[int, Meta(ge=MIN_MINUTES, le=MAX_MINUTES)]


class Favourite(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host chose on an earlier evening, and for how many players."""

    players: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)]
    teams: TeamCount
    rules: HouseRules
    computer: Level | None
    at_once: bool
    twists: bool
    time_limit: Minutes | None


class Settings(Struct, frozen=True):
    setup: Setup
    lang: Lang
    """The language of terms and code words. Each device picks its own for the interface."""
    teams: TeamCount = 2
    rules: HouseRules = HouseRules()
    paper: bool = False
    mime: bool = True
    typed: bool = False
    chat: bool = False
    given_names: bool = False
    """The game hands out the names, and only the host can change them."""
    computer: Level | None = None
    """Everyone is one team, and the game is the second of two."""
    time_limit: Minutes | None = None
    guest_words: bool = False
    """Players may add terms in the lobby."""
    at_once: bool = False
    """Every team performs in every turn."""
    play_along: bool = False
    """Rivals can lock in a secret guess while another team performs."""
    twists: bool = False
    proposing: bool = False
    """The way to play follows who has come."""
    favourite: Favourite | None = None

    @property
    def teams_of_players(self) -> int:
        return 1 if self.computer else self.teams

    @property
    def preset(self) -> Preset | None:
        return next((name for name, rules in PRESETS.items() if rules == self.rules), None)


def with_setup(settings: Settings, setup: Setup) -> Settings:
    return replace(
        settings,
        setup=setup,
        teams=4 if setup == "classroom" else settings.teams,
        paper=False,
        typed=setup == "call",
        chat=setup == "call",
    )
