"""Naming a code word: before a roll, or as the last attempt before the game ends."""

from msgspec.structs import replace

from codewort.rules import time_limit
from codewort.rules.computer import playing as computer_play
from codewort.rules.computer.levels import COMPUTER_TEAM, Computer
from codewort.rules.context import Context
from codewort.rules.play import turns
from codewort.rules.state import Game, LastAttempt, Outcome, Preparing, Turn


def announce(game: Game, seat: int, typing: bool) -> Game:
    assert isinstance(game.phase, Preparing | LastAttempt)
    others = tuple(other for other in game.phase.typists if other != seat)
    return replace(game, phase=replace(game.phase, typists=(*others, seat) if typing else others))


def typists(game: Game) -> tuple[int, ...]:
    """The seats that have announced an attempt which can still be made."""
    if isinstance(game.phase, Preparing | LastAttempt) and game.turn.attempt is None and not game.paused:
        return game.phase.typists
    return ()


def attempt(game: Game, word: str, context: Context) -> Game:
    game = _name(game, word)
    if isinstance(game.phase, LastAttempt):
        # A right one does not end the game yet, or the order of the teams would decide it.
        return pass_on(_record_attempt(game), game.phase, context)
    return turns.finish(_record_attempt(game)) if _is_right(game) else game


def pass_on(game: Game, phase: LastAttempt, context: Context) -> Game:
    """A team's last attempt is over. After all have had theirs, the computer names its word or the game
    ends."""
    if any(context.members(team) for team in phase.waiting):
        return turns.call_last_attempts(game, phase.waiting, context)
    game = replace(game, turn=replace(game.turn, attempt=None))
    if game.computer and game.computer.naming and not turns.teams_that_cracked(game):
        return _let_computer_name(game, game.computer, context)
    return turns.finish(game)


def _name(game: Game, word: str) -> Game:
    game = replace(game, turn=replace(game.turn, attempt=word))
    if _is_right(game):
        return game
    index = game.turn.team
    return game.with_team(index, replace(game.teams[index], sheet=game.teams[index].sheet.with_attempt(word)))


def _is_right(game: Game) -> bool:
    return game.turn.attempt == game.teams[game.target_of(game.turn.team)].code_word


def _record_attempt(game: Game) -> Game:
    """As a turn of its own, with no term."""
    return turns.record(game, Outcome.WON if _is_right(game) else Outcome.SKIPPED)


def _let_computer_name(game: Game, computer: Computer, context: Context) -> Game:
    """It can be wrong only among anagrams. Then it has to earn its next try as it would a question."""
    players_turn = game.turn
    game = replace(game, computer=replace(computer, naming=False))
    # A server that was updated in mid-game may have another dictionary, in which it is no longer sure.
    if word := computer_play.word_to_name(game, computer, context):
        game = _record_attempt(_name(replace(game, turn=Turn(COMPUTER_TEAM, None)), word))
        if turns.teams_that_cracked(game):
            return turns.finish(game)
    game = computer_play.count_words(replace(game, turn=players_turn), context)
    return turns.finish(game) if time_limit.is_over(game) else turns.prepare(game, context)
