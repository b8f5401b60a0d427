"""What the computer finds worth a remark. It goes only by what everyone knows."""

from itertools import takewhile

from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM
from codewort.rules.computer.remark import Occasion, WinsAndLosses
from codewort.rules.standings import standings_by_turn
from codewort.rules.state import Finished, Game, LastAttempt, Outcome, Preparing

CLOSE_WORDS = 10
CLOSE_LETTERS = 6
STREAK = 4
FAST_SECONDS = 10


def greeting(record: WinsAndLosses) -> Occasion:
    if record.won == record.lost:
        return "record_even" if record.won else "no_record"
    return "record_for_players" if record.won > record.lost else "record_for_computer"


def occasion_of(before: Game, game: Game) -> Occasion | None:
    """The most remarkable thing about one change of a game against the computer."""
    is_new_phase = type(game.phase) is not type(before.phase)
    if isinstance(game.phase, Finished):
        return _ending(game) if is_new_phase else None
    if isinstance(game.phase, LastAttempt):
        return _announcement(game) if is_new_phase else None
    old, new = before.teams[COMPUTER_TEAM].sheet, game.teams[COMPUTER_TEAM].sheet
    if new.attempts != old.attempts:
        return "computer_names_wrong"
    if game.teams[PLAYERS_TEAM].sheet.attempts != before.teams[PLAYERS_TEAM].sheet.attempts:
        return "players_name_wrong"
    if new.answers != old.answers:
        return _reason_to_ask(game)
    # It comments on the answers only after the reveal, which it would otherwise spoil.
    if isinstance(game.phase, Preparing) and is_new_phase and game.history:
        return _comment_on_turn(game)
    return None


def winner_of(game: Game) -> int | None:
    """None unless the game was played out. A game that the host breaks off decides nothing."""
    if not isinstance(game.phase, Finished) or len(game.phase.winners) != 1:
        return None
    was_played_out = game.phase.cracked or (game.time_limit is not None and game.time_limit.over)
    return game.phase.winners[0] if was_played_out else None


def _ending(game: Game) -> Occasion:
    if (winner := winner_of(game)) is None:
        return "undecided"
    return "computer_wins" if winner == COMPUTER_TEAM else "players_win"


def _announcement(game: Game) -> Occasion | None:
    if game.computer is None or not game.computer.naming:
        return None
    return "computer_is_sure" if game.computer.fitting == 1 else "computer_is_unsure"


def _reason_to_ask(game: Game) -> Occasion:
    outcomes = {played.outcome for played in game.last_turn}
    if Outcome.GUESSED in outcomes:
        return "asks_extra"
    return "asks_after_foul" if Outcome.FOUL in outcomes else "asks_after_miss"


def _comment_on_turn(game: Game) -> Occasion | None:
    turn = game.last_turn
    its_counts = [question.count for played in turn for question in played.computer_questions]
    their_counts = [question.count for played in turn for question in played.questions if not question.hint]
    found = len(game.teams[PLAYERS_TEAM].sheet.found)
    fitting = game.computer.fitting if game.computer else None
    was_guessed = turn[0].outcome is Outcome.GUESSED
    new_leader = _new_leader(game)
    by_rank: dict[Occasion, bool] = {
        "computer_takes_lead": new_leader == COMPUTER_TEAM,
        "players_take_lead": new_leader == PLAYERS_TEAM,
        "players_are_close": found - sum(their_counts) < CLOSE_LETTERS <= found,
        "computer_is_close": bool(its_counts) and fitting is not None and fitting <= CLOSE_WORDS,
        "computer_hits_several": max(its_counts, default=0) > 1,
        "players_hit_several": max(their_counts, default=0) > 1,
        "players_have_streak": was_guessed and _streak(game) % STREAK == 0,
        "computer_hits": any(its_counts),
        "computer_misses": bool(its_counts),
        "players_are_fast": was_guessed and 0 < turn[0].seconds <= FAST_SECONDS,
        "players_hit": any(their_counts),
        "players_miss": bool(their_counts),
    }
    return next((occasion for occasion, applies in by_rank.items() if applies), None)


def _new_leader(game: Game) -> int | None:
    """The team that has just passed the one which led last."""
    *earlier, margin = (each[PLAYERS_TEAM] - each[COMPUTER_TEAM] for each in standings_by_turn(game.history))
    last_lead = next((each for each in reversed(earlier) if each), 0)
    if margin * last_lead >= 0:
        return None
    return PLAYERS_TEAM if margin > 0 else COMPUTER_TEAM


def _streak(game: Game) -> int:
    """For how many turns in a row the players have guessed their term."""
    outcomes = [played.outcome for played in reversed(game.history) if not played.same_turn]
    return len(list(takewhile(lambda outcome: outcome is Outcome.GUESSED, outcomes)))
