"""The state of a game, secrets included. It is stored as it stands, and never sent to a device.

A turn holds one performance or, when all teams play at once, one for each team. The game as a whole is in a
*phase*. While that phase is `Playing`, each performance goes through *steps* of its own.
"""

from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules.cards import Lang, Mode, Term
from codewort.rules.computer.levels import COMPUTER_TEAM, Computer
from codewort.rules.house import HouseRules
from codewort.rules.pile import Pile
from codewort.rules.rack import Rack
from codewort.rules.sheet import Question, Sheet, question_about
from codewort.rules.spelling import alphabet
from codewort.rules.timer import Timer
from codewort.rules.twists.catalogue import TwistName
from codewort.rules.twists.state import LapTwist, Twists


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
    """How long the hourglass had run at the latest verdict, or 0 before the first."""
    lines: tuple[Line, ...] = ()

    @property
    def next_line(self) -> int:
        """The id that the next typed line gets."""
        return self.lines[-1].id + 1 if self.lines else 0


Judge = Literal["performer", "host", "server"]


class Verdict(Struct, frozen=True):
    kind: Literal["guessed", "missed", "foul"]
    team: int | None = None
    line: int | None = None
    """The typed guess that was right."""


class Outcome(StrEnum):
    GUESSED = "guessed"
    STOLEN = "stolen"
    MISSED = "missed"
    FOUL = "foul"
    SKIPPED = "skipped"
    WON = "won"


class PlayedTurn(Struct, frozen=True, omit_defaults=True):
    """A finished performance, or an attempt with none. All of it is public once its turn is over."""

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
    same_turn: bool = False
    """It belongs to the same turn as the entry before it."""
    first: bool = False
    """All teams played at once, and this one was the first to get its term."""
    twist: TwistName | None = None
    encore: bool = False
    """It is a second or later term that the performer played in the same turn."""


class Step(Secret, frozen=True, tag_field="name", tag=str.lower):
    pass


class Picking(Step, frozen=True):
    terms: tuple[Term, ...]


class Partnering(Step, frozen=True):
    round: Round


class Ready(Step, frozen=True):
    round: Round


class Performing(Step, frozen=True):
    round: Round


class Stealing(Step, frozen=True):
    round: Round
    queue: tuple[int, ...]
    """The team whose guess it is, then those still to come."""
    timer: Timer
    answer: int | None = None
    """The line that the team has typed, if the server did not recognise it."""

    @property
    def time_up(self) -> bool:
        return self.answer is not None or self.timer.ran_out


class DrumRoll(Step, frozen=True):
    before: Performing | Stealing
    verdict: Verdict
    by: Judge
    timer: Timer

    @property
    def round(self) -> Round:
        return self.before.round


class Done(Step, frozen=True):
    """The performance is over. Its result enters the history when those of all other teams are over too."""

    result: PlayedTurn


InRound = Partnering | Ready | Performing | Stealing | DrumRoll
AnyStep = Picking | InRound | Done


class Performance(Secret, frozen=True):
    """One team's part in a turn."""

    team: int
    performer: int | None
    attempt: str | None = None
    step: AnyStep | None = None
    """None before the roll."""
    waiting: bool = False
    """The team has done its part, such as asking for the roll, and waits for the other teams to do theirs."""
    earlier: tuple[PlayedTurn, ...] = ()
    """The results of the terms that the performer has behind them in a lightning round."""

    @property
    def round(self) -> Round | None:
        return self.step.round if isinstance(self.step, InRound) else None

    @property
    def round_id(self) -> int | None:
        if isinstance(self.step, Done):
            return self.step.result.round
        return self.round.id if self.round else None

    @property
    def terms(self) -> tuple[Term, ...]:
        """The card while the performer picks, and from then on the chosen term."""
        if isinstance(self.step, Picking):
            return self.step.terms
        return (self.round.term,) if self.round else ()

    def is_known_to(self, seat: int) -> bool:
        partner = self.round.partner if self.round else None
        return bool(self.terms) and seat in (self.performer, partner)

    def with_round(self, round: Round) -> "Performance":
        step = self.step
        assert isinstance(step, InRound)
        if isinstance(step, DrumRoll):
            return replace(self, step=replace(step, before=replace(step.before, round=round)))
        return replace(self, step=replace(step, round=round))


class Earning(Struct, frozen=True):
    """The questions that a team has earned and not yet asked."""

    team: int
    questions: int
    played: int
    """The place in the history of the term that earned them."""


class Phase(Secret, frozen=True, tag_field="name", tag=str.lower):
    pass


class Choosing(Phase, frozen=True):
    """The teams choose their code words."""


class Preparing(Phase, frozen=True):
    """Before the roll, each team that has the turn names its performer and may make its attempt."""

    typists: tuple[int, ...] = ()
    """The seats that have announced an attempt."""


class LastAttempt(Phase, frozen=True):
    """The game is about to end. Each team that has the turn may still name the word, but not roll."""

    waiting: tuple[int, ...] = ()
    """The teams whose last attempt comes after this one."""
    typists: tuple[int, ...] = ()


class Opening(Phase, frozen=True):
    """The sealed attempts of all teams are shown together."""

    last: bool
    """They were the last attempts, so the game ends even if all are wrong."""
    right: tuple[int, ...] = ()
    """The teams that have named their word. A view cannot work that out, as a teacher may hide the word."""


class Playing(Phase, frozen=True):
    """From the roll to the last verdict."""

    mode: Mode
    hourglass: Timer | None = None
    """None until it has been turned."""


class Asking(Phase, frozen=True):
    """Teams pick letters of their own choice."""

    earnings: tuple[Earning, ...]

    @property
    def teams(self) -> tuple[int, ...]:
        """Each team once, although a lightning round can leave it several earnings."""
        return tuple(dict.fromkeys(earning.team for earning in self.earnings))


class Reveal(Phase, frozen=True):
    """The terms and the answers of the turn just played are shown."""


class Finished(Phase, frozen=True):
    winners: tuple[int, ...]
    cracked: bool
    """False when the game was ended early and the winners only lead."""


AnyPhase = Choosing | Preparing | LastAttempt | Opening | Playing | Asking | Reveal | Finished


class TimeLimit(Struct, frozen=True):
    clock: Timer
    choosing: float = 0.0
    """The seconds that went on choosing the code words."""
    called_in: int | None = None
    """A place in the history that belongs to the turn in which the last lap was called."""
    over: bool = False
    """The last lap has been played."""
    withdrawn_in: int | None = None
    """The length of the history when a call was last withdrawn, since another lap fitted after all."""


class Game(Secret, frozen=True):
    rules: HouseRules
    faces: tuple[Mode, ...]
    """The modes on the die."""
    typed: bool
    """Whether guesses and explanations can be typed."""
    teams: tuple[Team, ...]
    pile: Pile
    performances: tuple[Performance, ...]
    """Those of the turn being played or, from its last verdict on, of the turn to come."""
    moment: int
    """Grows with each change of phase or step. A move names the moment that it was meant for."""
    earliest_moments: tuple[int, ...]
    """For each team, the moment at which the game last moved on for it. Any earlier move is too late."""
    phase: AnyPhase = Choosing()
    timer: Timer | None = None
    """The game goes on by itself when this runs out: after a reveal, or without a team that dawdles."""
    paused: Literal["host", "restart"] | None = None
    history: tuple[PlayedTurn, ...] = ()
    computer: Computer | None = None
    """If the game itself is the second of two teams. That team has no players and no turns."""
    time_limit: TimeLimit | None = None
    at_once: bool = False
    """Every team performs in every turn."""
    twists: Twists | None = None
    """None in a game without twists."""
    lang: Lang = "de"
    """The language of terms and code words, which sets the alphabet and the spelling."""
    deals_words: bool = True
    """False if there are no code words to deal, so that every team has to type its own."""

    @property
    def turn(self) -> Performance:
        """The one performance of a game that is taken in turns."""
        [performance] = self.performances
        return performance

    @property
    def twist(self) -> LapTwist | None:
        return self.twists.current if self.twists else None

    @property
    def rounds(self) -> list[Round]:
        return [performance.round for performance in self.performances if performance.round]

    @property
    def hourglass(self) -> Timer | None:
        return self.phase.hourglass if isinstance(self.phase, Playing) else None

    @property
    def last_turn(self) -> tuple[PlayedTurn, ...]:
        """The entries that the last finished turn has left in the history."""
        start = len(self.history) - 1
        while start > 0 and self.history[start].same_turn:
            start -= 1
        return self.history[start:]

    @property
    def turns_played(self) -> int:
        return sum(not played.same_turn for played in self.history)

    @property
    def computer_is_naming(self) -> bool:
        return self.computer is not None and self.computer.naming

    def performance_for(self, team: int) -> Performance:
        """The performance that a team's players attend to: their own, or the one that everybody watches."""
        return self.performances[team] if self.at_once else self.turn

    def performance_known_to(self, seat: int) -> Performance | None:
        return next((each for each in self.performances if each.is_known_to(seat)), None)

    def knows_term(self, seat: int) -> bool:
        return self.performance_known_to(seat) is not None

    def is_time_up(self, performance: Performance) -> bool:
        """The guessing is over, but the performer can still say that the term was guessed in time."""
        if isinstance(performance.step, Stealing):
            return performance.step.time_up
        hourglass = self.hourglass
        return isinstance(performance.step, Performing) and hourglass is not None and hourglass.ran_out

    def is_current(self, moment: int, team: int | None) -> bool:
        """Whether a move from that moment still counts, for a team or, with none, for the host."""
        earliest = min(self.earliest_moments) if team is None else self.earliest_moments[team]
        return earliest <= moment <= self.moment

    def target_of(self, team: int) -> int:
        """Whose word a team cracks: the team on its right, which plays just before it."""
        return (team - 1) % len(self.teams)

    def clockwise_from(self, team: int) -> list[int]:
        """The other teams of players, starting with the one that plays next."""
        others = [(team + step) % len(self.teams) for step in range(1, len(self.teams))]
        return [other for other in others if not (self.computer and other == COMPUTER_TEAM)]

    def word_to_crack(self, team: int) -> str:
        word = self.teams[self.target_of(team)].code_word
        assert word is not None
        return word

    def letters_to_ask(self, team: int) -> list[str]:
        asked = self.teams[team].sheet.asked
        return [letter for letter in alphabet(self.lang) if letter not in asked]

    def answer(self, team: int, letter: str, with_positions: bool) -> Question:
        """The truth about a letter of the word that a team cracks."""
        return question_about(self.word_to_crack(team), team, letter, with_positions)

    def enter(self, phase: AnyPhase, timer: Timer | None = None) -> "Game":
        """A pause outlasts any change of phase but the end."""
        paused = None if isinstance(phase, Finished) else self.paused
        performances = tuple(replace(each, waiting=False) for each in self.performances)
        return replace(self, phase=phase, timer=timer, paused=paused, performances=performances).moved_on()

    def take_step(self, performance: Performance, step: AnyStep) -> "Game":
        changed = self.with_performance(replace(performance, step=step, waiting=False))
        return changed.moved_on(performance.team)

    def moved_on(self, team: int | None = None) -> "Game":
        """Begin a new moment. When all play at once, what one team does makes no other team's move late."""
        moment = self.moment + 1
        for_all = team is None or not self.at_once
        teams = enumerate(self.earliest_moments)
        earliest = tuple(moment if for_all or index == team else old for index, old in teams)
        return replace(self, moment=moment, earliest_moments=earliest)

    def with_performance(self, new: Performance) -> "Game":
        performances = tuple(new if old.team == new.team else old for old in self.performances)
        return replace(self, performances=performances)

    def with_team(self, index: int, team: Team) -> "Game":
        return replace(self, teams=(*self.teams[:index], team, *self.teams[index + 1 :]))

    def with_answer(self, question: Question) -> "Game":
        team = self.teams[question.team]
        return self.with_team(question.team, replace(team, sheet=team.sheet.with_answer(question)))

    def with_played(self, place: int, played: PlayedTurn) -> "Game":
        return replace(self, history=(*self.history[:place], played, *self.history[place + 1 :]))

    def with_last_played(self, played: PlayedTurn) -> "Game":
        return self.with_played(len(self.history) - 1, played)
