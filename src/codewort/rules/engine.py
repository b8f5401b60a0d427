"""The game as functions from one state to the next. `offers` says who may make which move."""

from typing import Literal, assert_never

from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules import time_limit
from codewort.rules.cards import Mode
from codewort.rules.computer import playing as computer_play
from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM, Computer, Level
from codewort.rules.context import Context, Player
from codewort.rules.house import HouseRules
from codewort.rules.letters import WORD_LENGTH, CodeWordError, parse_code_word
from codewort.rules.offers import may_overrule, offers_to, require
from codewort.rules.pile import Pile
from codewort.rules.play import attempts, questions, rounds, turns
from codewort.rules.play.rolling import roll
from codewort.rules.rack import move_tile
from codewort.rules.rejection import Rejected
from codewort.rules.state import (
    Asking,
    DrumRoll,
    Finished,
    Game,
    LastAttempt,
    Outcome,
    Partnering,
    Performing,
    Picking,
    Ready,
    Reveal,
    Round,
    Stealing,
    Team,
    Turn,
)
from codewort.rules.timer import Timer


def new_game(
    context: Context,
    *,
    teams: int,
    pile: Pile,
    rules: HouseRules = HouseRules(),  # noqa: B008 (frozen)
    faces: tuple[Mode, ...] = tuple(Mode),
    typed: bool = False,
    moment: int = 0,
    computer: Level | None = None,
    minutes: int | None = None,
) -> Game:
    first = PLAYERS_TEAM if computer else context.chance.randrange(teams)
    game = Game(rules, faces, typed, (Team(),) * teams, pile, Turn(first, None), moment)
    if minutes:
        game = replace(game, time_limit=time_limit.start(minutes, context.now))
    if computer:
        game = _deal_word(replace(game, computer=Computer(computer)), COMPUTER_TEAM, context)
        if minutes:
            # Counting needs the dictionary, so any wait for it is over before the clock starts.
            game = computer_play.count_words(game, context)
    return reseat(game, context)


def apply(game: Game, actor: Player | None, move: m.Move, context: Context) -> Game:
    """Make a move as a player, or with no player, as the host. Raises `Rejected`."""
    require(move, offers_to(game, actor, context))
    return time_limit.keep_time(reseat(_make(game, actor, move, context), context), context.now)


def _make(game: Game, actor: Player | None, move: m.Move, context: Context) -> Game:
    phase = game.phase
    now = context.now
    match move:
        case m.ChooseWord(text, overrule):
            assert actor is not None
            word = _parse(text)
            if not (overrule and may_overrule(game)) and context.lookup.code_word != "ok":
                raise Rejected("unknown_word" if context.lookup.code_word == "unknown" else "inflected_word")
            return _set_code_word(game, actor.team, word, context)
        case m.DealWord(team):
            return _deal_word(game, team, context)
        case m.NamePerformer(seat):
            return replace(game, turn=replace(game.turn, performer=seat))
        case m.Attempt(text):
            return attempts.attempt(game, _parse(text), context)
        case m.AnnounceAttempt(typing):
            assert actor is not None
            return attempts.announce(game, actor.seat, typing)
        case m.WaiveAttempt():
            assert isinstance(phase, LastAttempt)
            return attempts.pass_on(game, phase, context)
        case m.Roll():
            return roll(game, context)
        case m.PickTerm(index):
            assert isinstance(phase, Picking)
            round = Round(game.moment, phase.terms[index])
            game = replace(game, pile=game.pile.after_picking(round.term))
            return game.enter(Partnering(round) if round.term.open else Ready(round))
        case m.PickPartner(seat):
            assert isinstance(phase, Partnering)
            return game.enter(Ready(replace(phase.round, partner=seat)))
        case m.TurnHourglass():
            assert isinstance(phase, Ready)
            with_child = context.is_child(game.turn.performer) or context.is_child(phase.round.partner)
            seconds = game.rules.childrens_hourglass if with_child else game.rules.hourglass
            return game.enter(Performing(phase.round), Timer(seconds, now))
        case m.Guess(text):
            assert actor is not None
            return rounds.hear_guess(game, actor, text, context)
        case m.Clue():
            assert actor is not None
            return rounds.hear_clue(game, actor, move, context)
        case m.Guessed() | m.AcceptGuess() | m.Missed() | m.Foul():
            return rounds.judge(game, actor, move, now)
        case m.PartnerFoul():
            return rounds.bar_partner(game, context)
        case m.TakeBack():
            assert isinstance(phase, DrumRoll)
            return rounds.take_back(game, phase, now)
        case m.PickLetter(letter):
            assert isinstance(phase, Asking)
            return questions.ask_picked(game, phase, letter, context)
        case m.Proceed():
            return turns.prepare(game, context)
        case m.Award(team):
            return questions.reward(
                game.with_last_turn(replace(game.history[-1], awarded=team)), team, context
            )
        case m.Skip() if isinstance(phase, Asking):
            return questions.reveal(game, context)
        case m.Skip() if isinstance(phase, LastAttempt):
            return attempts.pass_on(game, phase, context)
        case m.Skip():
            return turns.end_turn(game, Outcome.SKIPPED, context)
        case m.SetRack() | m.MoveTile() | m.ShuffleRack():
            assert actor is not None
            return _arrange_rack(game, actor.team, move, context)
        case m.Pause():
            return _pause(game, "host", now)
        case m.Resume():
            time_up = isinstance(phase, Performing | Stealing) and phase.time_up
            timer = game.timer if game.timer is None or time_up else game.timer.started(now)
            return replace(game, paused=None, timer=timer)
        case m.EndGame() if isinstance(phase, DrumRoll):
            return turns.finish(rounds.settle(game, phase, context, steals=False))
        case m.EndGame():
            return turns.finish(game)
        case _:
            assert_never(move)


def tick(game: Game, context: Context) -> Game:
    """Let the timers run out that are due. Otherwise the very same game comes back."""
    game = _run_out_timer(time_limit.keep_time(game, context.now), context)
    return time_limit.keep_time(game, context.now)


def _run_out_timer(game: Game, context: Context) -> Game:
    deadline = game.timer.deadline if game.timer else None
    if deadline is None or context.now < deadline:
        return game
    match game.phase:
        case DrumRoll():
            return reseat(rounds.settle(game, game.phase, context), context)
        case Reveal():
            return reseat(turns.prepare(game, context), context)
        case _:
            return rounds.call_time(game, context.now)


def reseat(game: Game, context: Context) -> Game:
    """Carry on after players have come, left or opted out of performing."""
    turn = game.turn
    if isinstance(game.phase, Finished | DrumRoll):
        return game
    if isinstance(game.phase, Picking) or game.round is not None:
        if context.team_of(turn.performer) is None:
            return turns.end_turn(game, Outcome.SKIPPED, context)
        if isinstance(game.phase, Partnering) and not context.partners_for(turn.team, turn.performer):
            return game.enter(Ready(game.phase.round))
        return game
    if turn.performer in context.performers_for(turn.team):
        return game
    return replace(game, turn=replace(turn, performer=turns.propose_performer(game, turn.team, context)))


def restore(game: Game, running_at: float, now: float) -> Game:
    """Take up a stored game whose timers were last known to run at `running_at`. Running sand waits for
    the players, and so does a time limit."""
    if not game.running_timers:
        return game
    running_at = max(running_at, *(timer.since or 0.0 for timer in game.running_timers))
    if isinstance(game.phase, Reveal) and game.timer and game.running_timers == [game.timer]:
        return replace(game, timer=game.timer.stopped(running_at).started(now))
    return time_limit.keep_time(_pause(game, "restart", running_at), running_at)


def _pause(game: Game, by: Literal["host", "restart"], now: float) -> Game:
    return replace(game, paused=by, timer=game.timer.stopped(now) if game.timer else None)


def _parse(text: str) -> str:
    try:
        return parse_code_word(text)
    except CodeWordError as error:
        raise Rejected(error.cause, error.detail) from None


def _deal_word(game: Game, team: int, context: Context) -> Game:
    return _set_code_word(game, team, context.chance.choice(context.words_to_deal(team)), context)


def _set_code_word(game: Game, team: int, word: str, context: Context) -> Game:
    game = game.with_team(team, Team(word))
    if not all(team.code_word for team in game.teams):
        return game
    return turns.prepare(computer_play.count_words(game, context), context)


def _arrange_rack(game: Game, index: int, move: m.RackMove, context: Context) -> Game:
    team = game.teams[index]
    if isinstance(move, m.SetRack):
        rack = replace(team.rack, slots=move.slots)
    elif isinstance(move, m.MoveTile):
        rack = move_tile(team.rack, team.sheet, move)
    else:
        rack = replace(team.rack, order=tuple(context.chance.sample(range(WORD_LENGTH), WORD_LENGTH)))
    return game.with_team(index, replace(team, rack=rack))
