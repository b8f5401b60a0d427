"""Everything that is stored of a room, except for its cards and drawings."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules.cards import GuestWord, Lang
from codewort.rules.context import Player
from codewort.rules.pile import Pile
from codewort.rules.state import Finished, Game, Secret
from codewort.rules.timekeeping import running_timers
from codewort.table.settings import Settings
from codewort.table.side_guesses.stored import Score, SideGuesses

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
    """A message that explains to a device why its screen has changed, such as that its player was removed."""

    id: int
    kind: NoticeKind
    names: tuple[str, ...] = ()
    lapsed: bool = False
    """Nobody declined the request. It ended because something else changed in the room."""


class Device(Secret, frozen=True):
    id: int
    token_hash: str
    screen: bool
    teams: tuple[int, ...] = ()
    """Every team that has had a seat at this device since the game began, and the teams of the device that
    let it in. They decide which secrets it may see."""
    recent: tuple[str, ...] = ()
    """The ids of its latest commands, so that a command which is sent twice is carried out once."""
    notice: Notice | None = None
    """Only the latest notice is kept."""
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
    picked_team: bool = False
    """The player or the host has chosen the team, so the game's proposal leaves them in it."""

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
    picked_team: bool = False


class Takeover(Struct, frozen=True):
    """A seat was moved to another device without a team-mate agreeing. Every screen shows this."""

    name: str
    team: int
    by: Literal["host", "server"]


class ChatLine(Secret, frozen=True):
    team: int
    name: str
    text: str


class Proposal(Secret, frozen=True):
    """A code word that a player has suggested to their team."""

    seat: int
    word: str


class FinishedGame(Secret, frozen=True):
    game: Game
    lang: Lang
    side_scores: tuple[Score, ...] = ()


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
    """The pile as the last game left it. During a game, `current_pile` has the one in use."""
    moment: int = 0
    """The moment at which the next game starts counting. A late tap from an earlier game names a lower one,
    and is refused."""
    wins: tuple[int, ...] = NO_WINS
    owner: str | None = None
    """The hash of the secret that the browser of the room's first host keeps. It does not change with the
    host."""
    former_seats: tuple[FormerSeat, ...] = ()
    deputy: int | None = None
    """The device that was chosen to stand in for the absent host, by another stand-in or by a recovery."""
    wins_with_computer: tuple[int, ...] = (0, 0)
    """The wins in games against the computer. They are counted apart, so that no team of players inherits the
    computer's wins."""
    guest_words: tuple[GuestWord, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    earlier: FinishedGame | None = None
    """The last game that was played to its end before this game or lobby, kept for its recap."""
    hidden_texts: tuple[str, ...] = ()
    hidden_drawings: tuple[int, ...] = ()
    """What a teacher has taken off the screens. A drawing is known by its round."""
    side_guesses: SideGuesses = SideGuesses()

    @property
    def era(self) -> int:
        """A number that changes whenever a game starts or the room goes back to the lobby."""
        return 2 * self.moment + (self.game is not None)

    @property
    def last_finished(self) -> FinishedGame | None:
        """The game that the recap is about."""
        if self.game and isinstance(self.game.phase, Finished):
            return FinishedGame(self.game, self.settings.lang, self.side_guesses.scores)
        return self.earlier

    @property
    def games_on_show(self) -> list[Game]:
        """The games that a screen can still show: the last finished one, then the current one."""
        finished = self.last_finished
        games = [finished.game] if finished and finished.game is not self.game else []
        return [*games, self.game] if self.game else games

    @property
    def current_pile(self) -> Pile:
        return self.game.pile if self.game else self.pile

    @property
    def timer_runs(self) -> bool:
        return self.game is not None and bool(running_timers(self.game))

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

    def is_alone(self, seat: Seat) -> bool:
        """Whether the player has a device of their own."""
        return len(self.seats_at(seat.device)) == 1

    def members(self, team: int) -> list[Seat]:
        return [seat for seat in self.seats if seat.team == team]

    def speaks_for(self, device: int, team: int) -> bool:
        return any(seat.device == device for seat in self.members(team))

    def is_attended(self, team: int, present: frozenset[int]) -> bool:
        return any(seat.device in present for seat in self.members(team))

    def team_sizes(self) -> list[int]:
        return [len(self.members(team)) for team in range(self.settings.teams_of_players)]

    def without_wins(self) -> "RoomState":
        """Reset the teams' wins, which mean nothing once the teams have been shuffled."""
        return replace(self, wins=NO_WINS)

    def with_device(self, new: Device) -> "RoomState":
        return replace(self, devices=tuple(new if old.id == new.id else old for old in self.devices))

    def with_seat(self, new: Seat) -> "RoomState":
        return replace(self, seats=tuple(new if old.id == new.id else old for old in self.seats))
