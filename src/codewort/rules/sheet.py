"""A team's note sheet: all that it has learnt about the word it has to solve. Sheets are public."""

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules.letters import WORD_LENGTH

BLANK = "."
NO_POSITIONS = BLANK * WORD_LENGTH


class Answer(Struct, frozen=True):
    letter: str
    count: int


class Question(Struct, frozen=True):
    """A letter that a team asked, with the answer it got."""

    team: int
    letter: str
    count: int
    positions: tuple[int, ...] = ()
    hint: bool = False
    """The team had found this letter before, and now learns only where it stands."""


def question_about(word: str, team: int, letter: str, with_positions: bool) -> Question:
    positions = tuple(index for index, found in enumerate(word) if found == letter)
    return Question(team, letter, len(positions), positions if with_positions else ())


class Sheet(Struct, frozen=True):
    answers: tuple[Answer, ...] = ()
    pattern: str = NO_POSITIONS
    """The letters whose position is known, such as ".E...E.."."""
    attempts: tuple[str, ...] = ()
    """Wrong attempts."""

    @property
    def asked(self) -> frozenset[str]:
        return frozenset(answer.letter for answer in self.answers)

    @property
    def found(self) -> str:
        """Each found letter as often as the word holds it, in the order of finding."""
        return "".join(answer.letter * answer.count for answer in self.answers)

    @property
    def complete(self) -> bool:
        return len(self.found) == WORD_LENGTH

    def admits(self, word: str) -> bool:
        """Whether a spelled word of eight letters could be the code word."""
        return (
            all(word.count(answer.letter) == answer.count for answer in self.answers)
            and all(known in (BLANK, letter) for known, letter in zip(self.pattern, word, strict=True))
            and word not in self.attempts
        )

    def with_answer(self, question: Question) -> "Sheet":
        answers = self.answers if question.hint else (*self.answers, Answer(question.letter, question.count))
        pattern = "".join(
            question.letter if position in question.positions else known
            for position, known in enumerate(self.pattern)
        )
        return replace(self, answers=answers, pattern=pattern)

    def with_attempt(self, word: str) -> "Sheet":
        return replace(self, attempts=(*self.attempts, word))
