"""The state of a game, secrets included. It is stored as it stands, and never sent to a device."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from codewort.rules.cards import Mode, Term
from codewort.rules.computer.levels import COMPUTER_TEAM, Computer
from codewort.rules.house import HouseRules
from codewort.rules.pile import Pile
from codewort.rules.rack import Rack
from codewort.rules.sheet import Question, Sheet, question_about
from codewort.rules.timer import Timer


class Secret(Struct, frozen=True):
    """Keeps its fields out of logs and tracebacks."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Team(Secret, frozen=True):
    code_word: str | None = None
    sheet: Sheet = Sheet()
    rack: Rack = Rack()


class Line(Struct, frozen=True, omit_defaults=True):
    """A typed guess, or a line of a written explanation."""

    id: int
    seat: int
    team: int
    kind: Literal["guess", "nod", "clue"]
    text: str
    near: bool = False
    """A guess that may be right. Only those who know the term are told."""


class Round(Secret, frozen=True):
    """The performance of one term."""

    id: int
    """Unique in a room, across rematches, so that a drawing can name its round."""
    term: Term
    partner: int | None = None
    barred: int | None = None
    """The partner's team, after a foul of theirs."""
    seconds: float = 0.0
    lines: tuple[Line, ...] = ()


class Verdict(Struct, frozen=True):
    kind: Literal["guessed", "missed", "foul"]
    team: int | None = None
    line: int | None = None
    """The typed guess that was right."""


class Phase(Secret, frozen=True, tag_field="name", tag=str.lower):
    pass


class Choosing(Phase, frozen=True):
    """The teams choose their code words."""


class Preparing(Phase, frozen=True):
    """Before the roll: the team names its performer and may make its attempt."""

    typists: tuple[int, ...] = ()
    """The seats that have announced an attempt."""


class LastAttempt(Phase, frozen=True):
    """The game is about to end. The team whose turn it is may still name the word, but not roll."""

    waiting: tuple[int, ...] = ()
    """The teams whose last attempt comes after this one."""
    typists: tuple[int, ...] = ()


class Picking(Phase, frozen=True):
    terms: tuple[Term, ...]


class Partnering(Phase, frozen=True):
    round: Round


class Ready(Phase, frozen=True):
    round: Round


class Performing(Phase, frozen=True):
    round: Round
    time_up: bool = False


class Stealing(Phase, frozen=True):
    round: Round
    queue: tuple[int, ...]
    """The team whose guess it is, then those still to come."""
    time_up: bool = False
    answer: int | None = None
    """The line that the team has typed, if the server did not recognise it."""


class DrumRoll(Phase, frozen=True):
    before: Performing | Stealing
    stopped_timer: Timer = field(name="sand")
    """The hourglass or the time for the steal, as it stood at the verdict."""
    verdict: Verdict
    by: Literal["performer", "host", "server"]

    @property
    def round(self) -> Round:
        return self.before.round


class Asking(Phase, frozen=True):
    """A team picks a letter of its own choice."""

    team: int
    due: int


class Reveal(Phase, frozen=True):
    """The term and the answers of the turn just played are shown."""


class Finished(Phase, frozen=True):
    winners: tuple[int, ...]
    cracked: bool
    """False when the game was ended early and the winners only lead."""


InRound = Partnering | Ready | Performing | Stealing | DrumRoll
AnyPhase = Choosing | Preparing | LastAttempt | Picking | InRound | Asking | Reveal | Finished


class Outcome(StrEnum):
    GUESSED = "guessed"
    STOLEN = "stolen"
    MISSED = "missed"
    FOUL = "foul"
    SKIPPED = "skipped"
    WON = "won"


class Turn(Struct, frozen=True):
    """The turn being played or, from the end of a round on, the one to come."""

    team: int
    performer: int | None
    attempt: str | None = None


class PlayedTurn(Struct, frozen=True, omit_defaults=True):
    """A finished turn. All of it is public."""

    team: int
    performer: int | None
    attempt: str | None
    outcome: Outcome
    round: int | None = None
    term: Term | None = None
    partner: int | None = None
    barred: int | None = None
    seconds: float = 0.0
    credited: int | None = None
    awarded: int | None = None
    """The team to which the host gave its question afterwards."""
    questions: tuple[Question, ...] = ()
    computer_questions: tuple[Question, ...] = ()


class TimeLimit(Struct, frozen=True):
    clock: Timer
    choosing: float = 0.0
    """The seconds that went on choosing the code words."""
    called_in: int | None = None
    """The turn, counted from 0, in which the last lap was called."""
    over: bool = False
    """The last lap has been played."""
    withdrawn_in: int | None = None
    """The turn before which a call was last withdrawn, since another lap fitted after all."""


class Game(Secret, frozen=True):
    rules: HouseRules
    faces: tuple[Mode, ...]
    """The modes on the die."""
    typed: bool
    """Whether guesses and explanations can be typed."""
    teams: tuple[Team, ...]
    pile: Pile
    turn: Turn
    moment: int
    """Grows with each change of phase. A move names the moment it was meant for."""
    phase: AnyPhase = Choosing()
    timer: Timer | None = None
    paused: Literal["host", "restart"] | None = None
    history: tuple[PlayedTurn, ...] = ()
    computer: Computer | None = None
    """If the game itself is the second of two teams. That team has no players and no turns."""
    time_limit: TimeLimit | None = None

    @property
    def running_timers(self) -> list[Timer]:
        timers = (self.timer, self.time_limit.clock if self.time_limit else None)
        return [timer for timer in timers if timer and timer.running]

    @property
    def round(self) -> Round | None:
        return self.phase.round if isinstance(self.phase, InRound) else None

    @property
    def computer_is_naming(self) -> bool:
        return self.computer is not None and self.computer.naming

    def target_of(self, team: int) -> int:
        """Whose word a team cracks: the team on its right, which plays just before it."""
        return (team - 1) % len(self.teams)

    def clockwise_from(self, team: int) -> list[int]:
        """The other teams of players, starting with the one that plays next."""
        others = [(team + step) % len(self.teams) for step in range(1, len(self.teams))]
        return [other for other in others if not (self.computer and other == COMPUTER_TEAM)]

    def answer(self, team: int, letter: str, with_positions: bool) -> Question:
        """The truth about a letter of the word that a team cracks."""
        word = self.teams[self.target_of(team)].code_word
        assert word is not None
        return question_about(word, team, letter, with_positions)

    def knows_term(self, seat: int) -> bool:
        if isinstance(self.phase, Picking):
            return seat == self.turn.performer
        return self.round is not None and seat in (self.turn.performer, self.round.partner)

    def enter(self, phase: AnyPhase, timer: Timer | None = None) -> "Game":
        """A pause outlasts any change of phase but the end, and holds the new timer too."""
        paused = None if isinstance(phase, Finished) else self.paused
        if paused and timer:
            timer = replace(timer, since=None)
        return replace(self, phase=phase, timer=timer, paused=paused, moment=self.moment + 1)

    def with_team(self, index: int, team: Team) -> "Game":
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))

    def with_answer(self, question: Question) -> "Game":
        team = self.teams[question.team]
        return self.with_team(question.team, replace(team, sheet=team.sheet.with_answer(question)))

    def with_last_turn(self, played: PlayedTurn) -> "Game":
        return replace(self, history=(*self.history[:-1], played))
