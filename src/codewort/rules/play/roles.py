"""Who may perform, guess and draw."""

from collections import Counter

from codewort.rules.cards import Mode
from codewort.rules.context import Context
from codewort.rules.state import DrumRoll, Game, Performance, Performing, Stealing

MIN_TEAM_SIZE = 2


def performers_for(game: Game, team: int, context: Context) -> tuple[int, ...]:
    """A team of one borrows a rival. When all play at once, no rival has the time, so it has to sit out."""
    if game.at_once and len(context.members(team)) < MIN_TEAM_SIZE:
        return ()
    return context.performers_for(team)


def can_perform(game: Game, team: int, context: Context) -> bool:
    return context.can_play(team) and bool(performers_for(game, team, context))


def propose_performer(game: Game, team: int, context: Context) -> int | None:
    """Of those who are there, the one who has performed least."""
    performed = Counter(played.performer for played in game.history if played.term and not played.encore)
    candidates = performers_for(game, team, context)
    return min(candidates, key=lambda seat: (seat in context.away, performed[seat]), default=None)


def guessing_teams(game: Game, performance: Performance) -> list[int]:
    match performance.step:
        case Performing(round) if round.term.open:
            return [team for team in range(len(game.teams)) if team != round.barred]
        case Performing():
            return [performance.team]
        case Stealing(queue=queue):
            return [queue[0]]
    return []


def may_draw(game: Game, seat: int) -> bool:
    performance = _drawn_by(game, seat)
    if performance is None or game.paused:
        return False
    return isinstance(performance.step, Performing) and not game.is_time_up(performance)


def round_drawn_by(game: Game, seat: int) -> int | None:
    """The round in which a seat has had a pen. Its ink can arrive after the pen is put down."""
    performance = _drawn_by(game, seat)
    return performance.round.id if performance and performance.round else None


def _drawn_by(game: Game, seat: int) -> Performance | None:
    performance = game.performance_known_to(seat)
    if performance is None or not isinstance(performance.step, Performing | Stealing | DrumRoll):
        return None
    return performance if performance.step.round.term.mode is Mode.DRAW else None
