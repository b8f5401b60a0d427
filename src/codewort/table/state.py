"""All that is stored of a room, but for its cards and drawings."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules.cards import GuestWord, Lang
from codewort.rules.context import Player
from codewort.rules.pile import Pile
from codewort.rules.state import Finished, Game, Secret
from codewort.table.settings import Settings

NoticeKind = Literal[
    "seated",
    "declined",
    "removed",
    "seat_moved",
    "word_changed",
    "made_host",
    "host_gave_seat",
    "server_gave_seat",
]

NO_WINS = (0, 0, 0, 0)


class Notice(Struct, frozen=True):
    """What a device has to be told, since its screen would otherwise change with no reason given."""

    id: int
    kind: NoticeKind
    names: tuple[str, ...] = ()
    lapsed: bool = False
    """The request was not declined by anyone, but overtaken by a change in the room."""


class Device(Secret, frozen=True):
    id: int
    token_hash: str
    screen: bool
    teams: tuple[int, ...] = ()
    """Every team that has sat at this device, or at one that let it in, since the game began."""
    recent: tuple[str, ...] = ()
    """The ids of its last commands, so that a repeat counts once."""
    notice: Notice | None = None
    """The latest."""
    overruled: bool = False
    """A teacher has renamed or removed one of its players, and has to agree to any further name. A device
    that takes over one of its seats inherits this."""


class Seat(Struct, frozen=True):
    id: int
    name: str
    team: int
    device: int
    performs: bool = True
    child: bool = False

    @property
    def player(self) -> Player:
        return Player(self.id, self.team, self.performs, self.child)


class FormerSeat(Struct, frozen=True):
    """A player who has left, but whom the game still names."""

    id: int
    name: str


class Request(Struct, frozen=True):
    """A latecomer who asks to join a team or, with `seat`, a player who asks for their seat back."""

    id: int
    device: int
    team: int
    name: str
    seat: int | None = None
    child: bool = False


class Takeover(Struct, frozen=True):
    """A seat went to another device with no team-mate's word for it. Every screen shows this."""

    name: str
    team: int
    by: Literal["host", "server"]


class ChatLine(Secret, frozen=True):
    team: int
    name: str
    text: str


class Proposal(Secret, frozen=True):
    """A code word that a player has put to their team."""

    seat: int
    word: str


class FinishedGame(Secret, frozen=True):
    game: Game
    lang: Lang


class RoomState(Secret, frozen=True):
    code: str
    settings: Settings
    decks: tuple[str, ...]
    host: int
    devices: tuple[Device, ...]
    next_id: int
    version: int = 0
    """Counts public changes only, so that it does not betray a team's private activity."""
    locked: bool = False
    seats: tuple[Seat, ...] = ()
    requests: tuple[Request, ...] = ()
    takeovers: tuple[Takeover, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    game: Game | None = None
    pile: Pile = Pile()
    """What the last game left of the pile."""
    moment: int = 0
    """Where the next game's moments start, so that no tap meant for an old game fits it."""
    wins: tuple[int, ...] = NO_WINS
    owner: str | None = None
    """The hash of the lasting secret of the host who made the room. It stays when the role is handed on."""
    former_seats: tuple[FormerSeat, ...] = ()
    deputy: int | None = None
    """The device to which a stand-in has passed the absent host's controls."""
    wins_with_computer: tuple[int, ...] = (0, 0)
    """A tally of its own, so that no team of players inherits the computer's wins."""
    guest_words: tuple[GuestWord, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    earlier: FinishedGame | None = None
    """The last game that was played to its end before this game or lobby, kept for its recap."""
    hidden_texts: tuple[str, ...] = ()
    hidden_drawings: tuple[int, ...] = ()
    """What a teacher has taken off the screens. A drawing is known by its round."""

    @property
    def era(self) -> int:
        """A number of its own for each game and for each stay in the lobby."""
        return 2 * self.moment + (self.game is not None)

    @property
    def last_finished(self) -> FinishedGame | None:
        """The game that the recap is about."""
        if self.game and isinstance(self.game.phase, Finished):
            return FinishedGame(self.game, self.settings.lang)
        return self.earlier

    @property
    def games_told_of(self) -> list[Game]:
        """The games of which a screen can show something, the older first."""
        finished = self.last_finished
        games = [finished.game] if finished and finished.game is not self.game else []
        return [*games, self.game] if self.game else games

    @property
    def current_pile(self) -> Pile:
        return self.game.pile if self.game else self.pile

    @property
    def timer_runs(self) -> bool:
        return self.game is not None and bool(self.game.running_timers)

    @property
    def latecomers(self) -> list[Request]:
        """The requests of people who have no seat yet."""
        return [request for request in self.requests if request.seat is None]

    @property
    def tally(self) -> tuple[int, ...]:
        return self.wins_with_computer if self.settings.computer else self.wins[: self.settings.teams]

    def device(self, id: int) -> Device:
        return next(device for device in self.devices if device.id == id)

    def seat(self, id: int) -> Seat:
        return next(seat for seat in self.seats if seat.id == id)

    def seats_at(self, device: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def members(self, team: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.team == team]

    def speaks_for(self, device: int, team: int) -> bool:
        return any(seat.device == device for seat in self.members(team))

    def is_attended(self, team: int, present: frozenset[int]) -> bool:
        return any(seat.device in present for seat in self.members(team))

    def team_sizes(self) -> list[int]:
        return [len(self.members(team)) for team in range(self.settings.teams_of_players)]

    def without_wins(self) -> "RoomState":
        """Wins are counted by mascot, so they mean nothing once the players have been dealt anew."""
        return replace(self, wins=NO_WINS)

    def with_device(self, new: Device) -> "RoomState":
        return replace(self, devices=tuple(new if old.id == new.id else old for old in self.devices))

    def with_seat(self, new: Seat) -> "RoomState":
        return replace(self, seats=tuple(new if old.id == new.id else old for old in self.seats))
