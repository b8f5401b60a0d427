"""From the turned hourglass to the verdict: typed lines, judging, the drum roll, steals."""

from typing import Literal

from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.context import Context, Player
from codewort.rules.play.turns import end_turn
from codewort.rules.rejection import Rejected
from codewort.rules.state import DrumRoll, Game, Line, Outcome, Performing, Round, Stealing, Verdict
from codewort.rules.timer import Timer

DRUM_ROLL_SECONDS = 3.0
STEAL_SECONDS = 10.0
LINES_KEPT = 30


def judge(game: Game, actor: Player | None, move: m.Judgement, now: float) -> Game:
    match move:
        case m.Guessed(team):
            verdict = Verdict("guessed", team)
        case m.AcceptGuess(accepted):
            team = next(line.team for line in _running(game).round.lines if line.id == accepted)
            verdict = Verdict("guessed", team, accepted)
        case m.Missed():
            verdict = Verdict("missed")
        case m.Foul():
            verdict = Verdict("foul")
    return _drum_roll(game, verdict, "host" if actor is None else "performer", now)


def take_back(game: Game, phase: DrumRoll, now: float) -> Game:
    timer = phase.stopped_timer
    return game.enter(phase.before, timer if phase.before.time_up else timer.started(now))


def bar_partner(game: Game, context: Context) -> Game:
    round = _running(game).round
    return _with_round(game, replace(round, barred=context.team_of(round.partner)))


def hear_guess(game: Game, player: Player, text: str, context: Context) -> Game:
    phase = _running(game)
    lookup = context.lookup
    drawing = isinstance(phase, Performing) and phase.round.term.mode is Mode.DRAW
    nods = drawing and lookup.is_part and not lookup.correct
    game = _write(game, player, "nod" if nods else "guess", text, near=lookup.near)
    if lookup.correct:
        # Everyone has read the term by now, so this verdict cannot be taken back.
        verdict = Verdict("guessed", player.team, _running(game).round.lines[-1].id)
        return _drum_roll(game, verdict, "server", context.now)
    if isinstance(phase, Stealing):
        # The first answer is the team's answer, and the performer says whether it counts.
        round = _running(game).round
        answered = replace(phase, round=round, answer=round.lines[-1].id)
        return call_time(replace(game, phase=answered), context.now)
    return game


def hear_clue(game: Game, player: Player, clue: m.Clue, context: Context) -> Game:
    lookup = context.lookup
    if lookup.giveaways:
        raise Rejected("gives_term_away", " ".join(lookup.giveaways))
    if lookup.doubtful and not clue.overrule:
        raise Rejected("doubtful_clue", " ".join(lookup.doubtful))
    return _write(game, player, "clue", clue.text)


def call_time(game: Game, now: float) -> Game:
    """End the guessing but not the moment: a verdict that is on its way still counts."""
    assert game.timer is not None
    return replace(game, phase=replace(_running(game), time_up=True), timer=game.timer.stopped(now))


def settle(game: Game, phase: DrumRoll, context: Context, *, steals: bool = True) -> Game:
    """The drum roll is over, and its verdict stands."""
    before = phase.before
    verdict = phase.verdict
    if verdict.kind == "foul":
        return end_turn(game, Outcome.FOUL, context)
    if verdict.kind == "guessed":
        outcome = Outcome.STOLEN if isinstance(before, Stealing) else Outcome.GUESSED
        return end_turn(game, outcome, context, verdict.team)
    waiting = before.queue[1:] if isinstance(before, Stealing) else game.clockwise_from(game.turn.team)
    # A team that has lent the performer must gain nothing from a poor performance.
    excluded = (before.round.barred, context.team_of(game.turn.performer))
    queue = tuple(team for team in waiting if team not in excluded and context.members(team))
    if not steals or not queue or before.round.term.mode is Mode.EXPLAIN:
        return end_turn(game, Outcome.MISSED, context)
    return game.enter(Stealing(before.round, queue), Timer(STEAL_SECONDS, context.now))


def _drum_roll(game: Game, verdict: Verdict, by: Literal["performer", "host", "server"], now: float) -> Game:
    assert game.timer is not None
    before = _running(game)
    stopped = game.timer.stopped(now)
    if isinstance(before, Performing):
        before = replace(before, round=replace(before.round, seconds=round(stopped.used, 1)))
    return game.enter(DrumRoll(before, stopped, verdict, by), Timer(DRUM_ROLL_SECONDS, now))


def _write(
    game: Game, player: Player, kind: Literal["guess", "nod", "clue"], text: str, near: bool = False
) -> Game:
    if not (text := " ".join(text.split())):
        raise Rejected("empty_text")
    round = _running(game).round
    lines = (
        *round.lines,
        Line(round.lines[-1].id + 1 if round.lines else 0, player.seat, player.team, kind, text, near),
    )
    # Clues and guesses are counted apart, so that a flood of guesses cannot push the explanation out.
    alike = [line for line in lines if (line.kind == "clue") == (kind == "clue")]
    dropped = alike[:-LINES_KEPT]
    return _with_round(game, replace(round, lines=tuple(line for line in lines if line not in dropped)))


def _with_round(game: Game, round: Round) -> Game:
    return replace(game, phase=replace(_running(game), round=round))


def _running(game: Game) -> Performing | Stealing:
    assert isinstance(game.phase, Performing | Stealing)
    return game.phase
