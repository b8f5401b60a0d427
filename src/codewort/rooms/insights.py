"""What the solver says about a game: hints while it runs, and the recap when it is over."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from codewort.rooms.refusal import Refused
from codewort.rooms.state import RoomState
from codewort.rooms.workers import Workers
from codewort.rules.sheet import Sheet
from codewort.rules.state import Finished, Game, Outcome, PlayedTurn
from codewort.words.solver import count_fitting, first_deducible


class Hints(Struct, frozen=True):
    fitting: list[int]
    """For each team, how many dictionary words fit its sheet."""


class Race(Struct, frozen=True):
    found: list[int]
    """Letters found before the first turn, and after each."""
    deducible: int | None
    """The turn after which the sheet left no other word."""


class Honour(Struct, frozen=True):
    kind: Literal["fastest_term", "best_performer", "best_thief", "best_question"]
    team: int
    seat: int | None
    text: str
    figure: float


class Recap(Struct, frozen=True):
    turns: tuple[PlayedTurn, ...]
    races: list[Race]
    honours: list[Honour]


async def hints(state: RoomState, workers: Workers) -> Hints:
    game, lang = state.game, state.settings.lang
    if game is None or not game.rules.hints:
        raise Refused("not_allowed")
    return Hints([await workers.run(lang, count_fitting, team.sheet, lang) for team in game.teams])


async def recap(state: RoomState, workers: Workers) -> Recap:
    game, lang = state.game, state.settings.lang
    if game is None or not isinstance(game.phase, Finished):
        raise Refused("not_allowed")
    races = []
    for team in range(len(game.teams)):
        sheets, word = _sheet_by_turn(game, team), game.teams[game.target_of(team)].code_word
        assert word is not None
        deducible = await workers.run(lang, first_deducible, sheets, word, lang)
        races.append(Race([len(sheet.found) for sheet in sheets], deducible))
    return Recap(game.history, races, list(_honours(game.history)))


def _sheet_by_turn(game: Game, team: int) -> list[Sheet]:
    sheets = [Sheet()]
    for turn in game.history:
        sheet = sheets[-1]
        if turn.team == team and turn.attempt and turn.outcome is not Outcome.WON:
            sheet = sheet.with_attempt(turn.attempt)
        for question in turn.questions:
            if question.team == team:
                sheet = sheet.with_answer(question)
        sheets.append(sheet)
    return sheets


def _honours(turns: tuple[PlayedTurn, ...]) -> Iterator[Honour]:
    guessed = [(turn, turn.term) for turn in turns if turn.outcome is Outcome.GUESSED and turn.term]
    if guessed:
        fastest, term = min(guessed, key=lambda pair: pair[0].seconds)
        yield Honour("fastest_term", fastest.team, fastest.performer, term.text, fastest.seconds)
        [((team, seat), count)] = Counter((turn.team, turn.performer) for turn, _ in guessed).most_common(1)
        yield Honour("best_performer", team, seat, "", count)
    thieves = Counter(t.credited for t in turns if t.credited is not None and t.credited != t.team)
    for thief, count in thieves.most_common(1):
        yield Honour("best_thief", thief, None, "", count)
    questions = [question for turn in turns for question in turn.questions if not question.hint]
    best = max(questions, key=lambda question: question.count, default=None)
    if best and best.count > 1:
        yield Honour("best_question", best.team, None, best.letter, best.count)
