"""What a guessed term earns: questions about the rival's code word."""

from msgspec.structs import replace

from codewort.rules.computer import playing as computer_play
from codewort.rules.context import Context
from codewort.rules.letters import ALPHABET, next_letter
from codewort.rules.sheet import BLANK, Question
from codewort.rules.state import Asking, Game, Reveal
from codewort.rules.timer import Timer

REVEAL_SECONDS = 5.0
SECONDS_PER_QUESTION = 3.0


def earns_hint(game: Game, team: int) -> bool:
    sheet = game.teams[team].sheet
    return game.rules.hints and sheet.complete and BLANK in sheet.pattern


def reward(game: Game, team: int, context: Context) -> Game:
    """Give a team what the term of the last turn earns it."""
    if not earns_hint(game, team):
        return _ask_due(game, team, game.rules.letters_per_term, context)
    word = _target_word(game, team)
    position = game.teams[team].sheet.pattern.index(BLANK)
    letter = word[position]
    return reveal(_note(game, Question(team, letter, word.count(letter), (position,), hint=True)), context)


def ask_picked(game: Game, phase: Asking, letter: str, context: Context) -> Game:
    return _ask_due(_ask(game, phase.team, letter), phase.team, phase.due - 1, context)


def reveal(game: Game, context: Context) -> Game:
    game = computer_play.take_turn(game, context)
    last = game.history[-1]
    seconds = REVEAL_SECONDS + SECONDS_PER_QUESTION * len(last.questions + last.computer_questions)
    return game.enter(Reveal(), Timer(seconds, context.now))


def _ask_due(game: Game, team: int, due: int, context: Context) -> Game:
    asked = game.teams[team].sheet.asked
    if due == 0 or len(asked) == len(ALPHABET):
        return reveal(game, context)
    term = game.history[-1].term
    assert term is not None
    letter = None if game.rules.free_letters else next_letter(term.played_as, asked)
    if letter is None:
        return game.enter(Asking(team, due))
    return _ask_due(_ask(game, team, letter), team, due - 1, context)


def _ask(game: Game, team: int, letter: str) -> Game:
    return _note(game, game.answer(team, letter, game.rules.positions))


def _note(game: Game, question: Question) -> Game:
    last = game.history[-1]
    return game.with_answer(question).with_last_turn(replace(last, questions=(*last.questions, question)))


def _target_word(game: Game, team: int) -> str:
    word = game.teams[game.target_of(team)].code_word
    assert word is not None
    return word
