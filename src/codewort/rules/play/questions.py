"""What a guessed term earns: questions about the rival's code word."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from codewort.rules.computer import playing as computer_play
from codewort.rules.context import Context
from codewort.rules.letters import next_letter
from codewort.rules.sheet import BLANK, Question
from codewort.rules.state import Asking, Earning, Game, Reveal
from codewort.rules.timer import Timer
from codewort.rules.twists import lightning

QUESTIONS_FOR_BEING_FIRST = 1
REVEAL_SECONDS = 5.0
SECONDS_PER_QUESTION = 3.0
SECONDS_TO_PICK = 20.0
"""How long the other teams wait, when all play at once, for a team that picks its letters."""


def earns_hint(game: Game, team: int) -> bool:
    sheet = game.teams[team].sheet
    return game.rules.hints and sheet.complete and BLANK in sheet.pattern


def questions_per_term(game: Game) -> int:
    return lightning.QUESTIONS_PER_TERM if lightning.is_on(game) else game.rules.letters_per_term


def reward_turn(game: Game, context: Context) -> Game:
    """Give the teams what the terms of the last turn have earned them."""
    turn = game.last_turn
    earnings = [
        Earning(played.credited, questions_per_term(game) + played.first * QUESTIONS_FOR_BEING_FIRST, place)
        for place, played in enumerate(turn, start=len(game.history) - len(turn))
        if played.credited is not None
    ]
    return _reward(game, earnings, context)


def award(game: Game, team: int, context: Context) -> Game:
    """The host gives the last term to the team that really had it."""
    game = game.with_last_played(replace(game.history[-1], awarded=team))
    return _reward(game, [Earning(team, game.rules.letters_per_term, len(game.history) - 1)], context)


def ask_picked(game: Game, phase: Asking, team: int, letter: str, context: Context) -> Game:
    earning = next(each for each in phase.earnings if each.team == team)
    game, rest = _ask_from_term(
        _ask(game, earning, letter), replace(earning, questions=earning.questions - 1)
    )
    kept = (rest if each is earning else each for each in phase.earnings)
    if earnings := tuple(each for each in kept if _is_open(game, each)):
        return replace(game, phase=Asking(earnings)).moved_on(team)
    return reveal(game, context)


def ask_by_chance(game: Game, phase: Asking, context: Context) -> Game:
    """Pick for the teams that have not, so that they lose nothing by being slow."""
    for earning in phase.earnings:
        unasked = game.letters_to_ask(earning.team)
        for letter in context.chance.sample(unasked, min(earning.questions, len(unasked))):
            game = _ask(game, earning, letter)
    return reveal(game, context)


def reveal(game: Game, context: Context) -> Game:
    game = computer_play.take_turn(game, context)
    by_team: Counter[int] = Counter()
    for played in game.last_turn:
        by_team[played.team] += len(played.questions + played.computer_questions)
    # The answers of several teams are told side by side.
    questions = max(by_team.values())
    return game.enter(Reveal(), Timer(REVEAL_SECONDS + SECONDS_PER_QUESTION * questions, context.now))


def _reward(game: Game, earnings: Iterable[Earning], context: Context) -> Game:
    rests = []
    for earning in earnings:
        if earns_hint(game, earning.team):
            game = _give_hint(game, earning)
        else:
            game, rest = _ask_from_term(game, earning)
            rests.append(rest)
    if to_pick := tuple(rest for rest in rests if _is_open(game, rest)):
        return game.enter(Asking(to_pick), Timer(SECONDS_TO_PICK, context.now) if game.at_once else None)
    return reveal(game, context)


def _ask_from_term(game: Game, earning: Earning) -> tuple[Game, Earning]:
    """Ask the letters that the term gives. What is left of the earning, the team has to pick."""
    term = game.history[earning.played].term
    assert term is not None
    while earning.questions and not game.rules.free_letters:
        letter = next_letter(term.played_as, game.teams[earning.team].sheet.asked, game.lang)
        if letter is None:
            break
        game = _ask(game, earning, letter)
        earning = replace(earning, questions=earning.questions - 1)
    return game, earning


def _is_open(game: Game, earning: Earning) -> bool:
    return earning.questions > 0 and bool(game.letters_to_ask(earning.team))


def _ask(game: Game, earning: Earning, letter: str) -> Game:
    return _note(game, earning, game.answer(earning.team, letter, game.rules.positions))


def _give_hint(game: Game, earning: Earning) -> Game:
    word = game.word_to_crack(earning.team)
    position = game.teams[earning.team].sheet.pattern.index(BLANK)
    letter = word[position]
    return _note(game, earning, Question(earning.team, letter, word.count(letter), (position,), hint=True))


def _note(game: Game, earning: Earning, question: Question) -> Game:
    played = game.history[earning.played]
    played = replace(played, questions=(*played.questions, question))
    return game.with_answer(question).with_played(earning.played, played)
