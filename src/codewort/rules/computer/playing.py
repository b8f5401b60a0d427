"""What the computer does after each of the players' terms. It never looks at their code word."""

from msgspec.structs import replace

from codewort.rules.computer.levels import COMPUTER_TEAM, Computer, Study, strength_of
from codewort.rules.context import Context
from codewort.rules.state import Game, Outcome

_PERFORMED = (Outcome.GUESSED, Outcome.MISSED, Outcome.FOUL)


def terms_until_extra_question(game: Game, computer: Computer) -> int:
    """How many terms are still to be played until its next extra question."""
    beat = strength_of(computer.level, game.rules).beat
    return beat - _terms_performed(game) % beat


def count_words(game: Game, context: Context) -> Game:
    """Bring its progress up to date with its sheet."""
    if game.computer is None:
        return game
    fitting = _study(game, game.computer, context).fitting
    return replace(game, computer=replace(game.computer, fitting=fitting))


def take_turn(game: Game, context: Context) -> Game:
    """Ask the questions that the last term has earned it."""
    computer = game.computer
    if computer is None or (earned := _questions_earned(game, computer)) == 0:
        return game
    for _ in range(earned):
        game = _ask(game, computer, context)
    study = _study(game, computer, context)
    return replace(game, computer=replace(computer, fitting=study.fitting, naming=study.word is not None))


def word_to_name(game: Game, computer: Computer, context: Context) -> str | None:
    return _study(game, computer, context).word


def _questions_earned(game: Game, computer: Computer) -> int:
    outcomes = [played.outcome for played in game.last_turn]
    if outcomes[0] not in _PERFORMED:
        return 0
    on_the_beat = _terms_performed(game) % strength_of(computer.level, game.rules).beat == 0
    return (Outcome.GUESSED not in outcomes) + on_the_beat


def _ask(game: Game, computer: Computer, context: Context) -> Game:
    strength = strength_of(computer.level, game.rules)
    letter = strength.letter_to_ask(_study(game, computer, context))
    if letter is None:
        return game
    question = game.answer(COMPUTER_TEAM, letter, strength.positions)
    last = game.history[-1]
    last = replace(last, computer_questions=(*last.computer_questions, question))
    return game.with_answer(question).with_last_played(last)


def _study(game: Game, computer: Computer, context: Context) -> Study:
    assert context.study is not None
    return context.study(game.teams[COMPUTER_TEAM].sheet, strength_of(computer.level, game.rules).positions)


def _terms_performed(game: Game) -> int:
    """A lightning round counts as one term, since it takes the time of one."""
    return sum(turn.outcome in _PERFORMED and not turn.encore for turn in game.history)
