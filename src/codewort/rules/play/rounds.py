"""One performance from its card to its verdict: picking, typed lines, judging, the drum roll and steals."""

from typing import Literal

from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.context import Context, Player
from codewort.rules.play.modes import as_chosen
from codewort.rules.play.turns import conclude, result_of
from codewort.rules.rejection import Rejected
from codewort.rules.state import (
    DrumRoll,
    Game,
    Judge,
    Line,
    Outcome,
    Partnering,
    Performance,
    Performing,
    Picking,
    Ready,
    Round,
    Stealing,
    Verdict,
)
from codewort.rules.timer import Timer
from codewort.rules.twists import lightning
from codewort.rules.twists.clues import check_clue

DRUM_ROLL_SECONDS = 3.0
STEAL_SECONDS = 10.0
LINES_KEPT = 30


def pick_term(game: Game, performance: Performance, index: int, mode: Mode | None) -> Game:
    assert isinstance(performance.step, Picking)
    round = Round(game.moment, as_chosen(game, performance.step.terms[index], mode))
    game = replace(game, pile=game.pile.after_picking(round.term))
    return game.take_step(performance, Partnering(round) if round.term.open else Ready(round))


def pick_partner(game: Game, performance: Performance, partner: int | None) -> Game:
    assert isinstance(performance.step, Partnering)
    return game.take_step(performance, Ready(replace(performance.step.round, partner=partner)))


def judge(game: Game, performance: Performance, move: m.Judgement, by: Judge, now: float) -> Game:
    match move:
        case m.Guessed(team):
            verdict = Verdict("guessed", team)
        case m.AcceptGuess(accepted):
            team = next(line.team for line in _running(performance).round.lines if line.id == accepted)
            verdict = Verdict("guessed", team, accepted)
        case m.Missed():
            verdict = Verdict("missed")
        case m.Foul():
            verdict = Verdict("foul")
    return _drum_roll(game, performance, verdict, by, now)


def take_back(game: Game, performance: Performance) -> Game:
    assert isinstance(performance.step, DrumRoll)
    return game.take_step(performance, performance.step.before)


def bar_partner(game: Game, performance: Performance, context: Context) -> Game:
    round = _running(performance).round
    return game.with_performance(
        performance.with_round(replace(round, barred=context.team_of(round.partner)))
    )


def hear_guess(game: Game, performance: Performance, player: Player, text: str, context: Context) -> Game:
    lookup = context.lookup
    step = _running(performance)
    drawing = isinstance(step, Performing) and step.round.term.mode is Mode.DRAW
    nods = drawing and lookup.is_part and not lookup.correct
    performance = _write(performance, player, "nod" if nods else "guess", text, near=lookup.near)
    step = _running(performance)
    line = step.round.lines[-1].id
    if lookup.correct:
        # Everyone has read the term by now, so this verdict cannot be taken back.
        return _drum_roll(game, performance, Verdict("guessed", player.team, line), "server", context.now)
    if isinstance(step, Stealing):
        # The first answer is the team's answer, and the performer says whether it counts.
        performance = replace(performance, step=replace(step, answer=line))
    return game.with_performance(performance)


def hear_clue(game: Game, performance: Performance, player: Player, clue: m.Clue, context: Context) -> Game:
    lookup = context.lookup
    if lookup.giveaways:
        raise Rejected("gives_term_away", " ".join(lookup.giveaways))
    if game.twist:
        check_clue(game.twist, _running(performance).round, clue.text)
    if lookup.doubtful and not clue.overrule:
        raise Rejected("doubtful_clue", " ".join(lookup.doubtful))
    return game.with_performance(_write(performance, player, "clue", clue.text))


def settle(game: Game, performance: Performance, context: Context, *, goes_on: bool = True) -> Game:
    """The drum roll is over, and its verdict stands. Unless the turn `goes_on`, no steal or term follows."""
    assert isinstance(performance.step, DrumRoll)
    before = performance.step.before
    verdict = performance.step.verdict
    if verdict.kind == "foul":
        return conclude(game, performance, Outcome.FOUL)
    outcome = Outcome.MISSED
    if verdict.kind == "guessed":
        outcome = Outcome.STOLEN if isinstance(before, Stealing) else Outcome.GUESSED
    if goes_on and lightning.is_on(game):
        with_next_term = lightning.go_on(
            game, performance, result_of(performance, outcome, verdict.team), context
        )
        return with_next_term or conclude(game, performance, outcome, verdict.team)
    if (
        goes_on
        and outcome is Outcome.MISSED
        and (queue := _teams_to_steal(game, performance, before, context))
    ):
        return game.take_step(performance, Stealing(before.round, queue, Timer(STEAL_SECONDS, context.now)))
    return conclude(game, performance, outcome, verdict.team)


def _teams_to_steal(
    game: Game, performance: Performance, before: Performing | Stealing, context: Context
) -> tuple[int, ...]:
    # When all play at once, no rival has watched.
    if game.at_once or before.round.term.mode is Mode.EXPLAIN:
        return ()
    waiting = before.queue[1:] if isinstance(before, Stealing) else game.clockwise_from(performance.team)
    # A team that has lent the performer must gain nothing from a poor performance.
    excluded = (before.round.barred, context.team_of(performance.performer))
    return tuple(team for team in waiting if team not in excluded and context.members(team))


def _drum_roll(game: Game, performance: Performance, verdict: Verdict, by: Judge, now: float) -> Game:
    before = _running(performance)
    if isinstance(before, Stealing):
        before = replace(before, timer=before.timer.stopped(now))
    else:
        assert game.hourglass is not None
        before = Performing(replace(before.round, seconds=round(game.hourglass.elapsed(now), 1)))
    return game.take_step(performance, DrumRoll(before, verdict, by, Timer(DRUM_ROLL_SECONDS, now)))


def _write(
    performance: Performance,
    player: Player,
    kind: Literal["guess", "nod", "clue"],
    text: str,
    near: bool = False,
) -> Performance:
    if not (text := " ".join(text.split())):
        raise Rejected("empty_text")
    round = _running(performance).round
    lines = (*round.lines, Line(round.next_line, player.seat, player.team, kind, text, near))
    # Clues and guesses are counted apart, so that a flood of guesses cannot push the explanation out.
    alike = [line for line in lines if (line.kind == "clue") == (kind == "clue")]
    dropped = alike[:-LINES_KEPT]
    return performance.with_round(replace(round, lines=tuple(line for line in lines if line not in dropped)))


def _running(performance: Performance) -> Performing | Stealing:
    assert isinstance(performance.step, Performing | Stealing)
    return performance.step
