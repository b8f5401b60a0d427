"""What the recap shows of a finished game: its turns, each team's progress and the honours."""

from msgspec import Struct

from codewort.rules.cards import Lang
from codewort.rules.sheet import Sheet
from codewort.rules.state import Game, Outcome
from codewort.rules.views.game import GameView
from codewort.rules.views.played import PlayedTurnView
from codewort.table.recap.feats import Honour
from codewort.table.side_guesses.views import BestSideGuesser


class Race(Struct, frozen=True):
    found: list[int]
    """Letters found before the first turn, and after each."""
    deducible: int | None
    """The turn after which only the code word fitted the team's sheet, or None if that never happened."""


class Recap(Struct, frozen=True):
    game: GameView
    lang: Lang
    turns: list[PlayedTurnView]
    races: list[Race]
    honours: list[Honour]
    best_side_guessers: list[BestSideGuesser]
    """This award is not among `honours`, since an older client would not know its kind."""


def sheet_by_turn(game: Game, team: int) -> list[Sheet]:
    """A team's sheet before the first turn, and after each."""
    sheets = [Sheet()]
    for turn in game.history:
        # When all play at once, a turn has an entry for each team.
        sheet = sheets.pop() if turn.same_turn else sheets[-1]
        if turn.team == team and turn.attempt and turn.outcome is not Outcome.WON:
            sheet = sheet.with_attempt(turn.attempt)
        for question in turn.questions + turn.computer_questions:
            if question.team == team:
                sheet = sheet.with_answer(question)
        sheets.append(sheet)
    return sheets
