"""Naming a code word: before a roll, or as the last attempt before the game ends.

In a game that is taken in turns, an attempt is judged at once. When all teams play at once, it stays sealed
until all have had their chance, and then all are opened together.
"""

from msgspec.structs import replace

from codewort.rules import time_limit
from codewort.rules.computer import playing as computer_play
from codewort.rules.computer.levels import COMPUTER_TEAM, Computer
from codewort.rules.context import Context
from codewort.rules.play import turns
from codewort.rules.state import Game, LastAttempt, Opening, Outcome, Performance, Preparing
from codewort.rules.timer import Timer

OPENING_SECONDS = 7.0


def announce(game: Game, seat: int, typing: bool) -> Game:
    assert isinstance(game.phase, Preparing | LastAttempt)
    others = tuple(other for other in game.phase.typists if other != seat)
    return replace(game, phase=replace(game.phase, typists=(*others, seat) if typing else others))


def may_attempt(game: Game, team: int) -> bool:
    if not isinstance(game.phase, Preparing | LastAttempt):
        return False
    performance = game.performance_for(team)
    has_waived = isinstance(game.phase, LastAttempt) and performance.waiting
    return performance.team == team and performance.attempt is None and not has_waived


def typists(game: Game, context: Context) -> list[int]:
    """The connected seats that have announced an attempt which can still be made."""
    if not isinstance(game.phase, Preparing | LastAttempt) or game.paused:
        return []
    announced = [player for player in context.players if player.seat in game.phase.typists]
    return [each.seat for each in announced if may_attempt(game, each.team) and each.seat not in context.away]


def attempt(game: Game, team: int, word: str, context: Context) -> Game:
    game = game.with_performance(replace(game.performance_for(team), attempt=word))
    if game.at_once:
        return waive(game, team, context) if isinstance(game.phase, LastAttempt) else game
    game = _note_wrong_attempts(game)
    if isinstance(game.phase, LastAttempt):
        # A right one does not end the game yet, or the order of the teams would decide it.
        return pass_on(_record_attempts(game), context)
    return turns.finish(_record_attempts(game)) if is_right(game, game.turn) else game


def waive(game: Game, team: int, context: Context) -> Game:
    """A team has nothing more to say in the last attempt."""
    if game.at_once:
        return game.with_performance(replace(game.performance_for(team), waiting=True))
    return pass_on(game, context)


def pass_on(game: Game, context: Context) -> Game:
    """A team's last attempt is over. After all have had theirs, the computer names its word or the game
    ends."""
    assert isinstance(game.phase, LastAttempt)
    if any(context.members(team) for team in game.phase.waiting):
        return turns.call_last_attempts(game, game.phase.waiting, context)
    game = _without_attempts(game)
    if game.computer and game.computer.naming and not turns.teams_that_cracked(game):
        return _let_computer_name(game, game.computer, context)
    return turns.finish(game)


def is_sealed(game: Game) -> bool:
    """Whether an attempt is known only to the team that has made it."""
    return game.at_once and isinstance(game.phase, Preparing | LastAttempt)


def has_attempts_to_judge(game: Game) -> bool:
    unjudged = is_sealed(game) or isinstance(game.phase, Opening)
    return unjudged and any(each.attempt for each in game.performances)


def open_sealed(game: Game, now: float) -> Game:
    right = tuple(each.team for each in game.performances if is_right(game, each))
    return game.enter(Opening(isinstance(game.phase, LastAttempt), right), Timer(OPENING_SECONDS, now))


def judge_sealed(game: Game, *, last: bool) -> Game:
    """The game is finished if an attempt was right, or if these were the last."""
    game = _note_wrong_attempts(game)
    if last or any(is_right(game, performance) for performance in game.performances):
        return turns.finish(_without_attempts(_record_attempts(game)))
    return game


def is_right(game: Game, performance: Performance) -> bool:
    return performance.attempt == game.word_to_crack(performance.team)


def _note_wrong_attempts(game: Game) -> Game:
    for performance in game.performances:
        if performance.attempt and not is_right(game, performance):
            team = game.teams[performance.team]
            sheet = team.sheet.with_attempt(performance.attempt)
            game = game.with_team(performance.team, replace(team, sheet=sheet))
    return game


def _record_attempts(game: Game) -> Game:
    """They become a turn of their own, with no terms."""
    made = [performance for performance in game.performances if performance.attempt]
    results = [
        turns.result_of(each, Outcome.WON if is_right(game, each) else Outcome.SKIPPED) for each in made
    ]
    return turns.record(game, results)


def _without_attempts(game: Game) -> Game:
    return replace(game, performances=tuple(replace(each, attempt=None) for each in game.performances))


def _let_computer_name(game: Game, computer: Computer, context: Context) -> Game:
    """It can be wrong only among anagrams. Then it has to earn its next try as it would a question."""
    players_turn = game.performances
    game = replace(game, computer=replace(computer, naming=False))
    # A server that was updated in mid-game may have another dictionary, in which it is no longer sure.
    if word := computer_play.word_to_name(game, computer, context):
        game = replace(game, performances=(Performance(COMPUTER_TEAM, None, attempt=word),))
        game = _record_attempts(_note_wrong_attempts(game))
        if turns.teams_that_cracked(game):
            return turns.finish(game)
    game = computer_play.count_words(replace(game, performances=players_turn), context)
    return turns.finish(game) if time_limit.is_over(game) else turns.prepare(game, context)
