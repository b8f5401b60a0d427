"""How a term is performed: as the die says or, for a free term, as its performer chooses."""

from msgspec.structs import replace

from codewort.rules.cards import Mode, Term
from codewort.rules.rejection import Rejected
from codewort.rules.state import Done, Game, Performance, Picking, Playing

SUITS_ANY_TERM = Mode.EXPLAIN
"""A word such as "although" can be neither drawn nor mimed."""


def modes_to_choose(game: Game, term: Term) -> tuple[Mode, ...]:
    """Empty if the performer has no choice. A twist is the same for all teams, and so is its mode."""
    if not term.free or game.twist:
        return ()
    return tuple(mode for mode in Mode if mode is not Mode.MIME or mode in game.faces)


def as_chosen(game: Game, term: Term, mode: Mode | None) -> Term:
    """The term in the mode in which it will be performed. Older clients never name one."""
    choices = modes_to_choose(game, term)
    if mode is None:
        return replace(term, mode=SUITS_ANY_TERM) if choices else term
    if mode not in (choices or (term.mode,)):
        raise Rejected("bad_choice")
    return replace(term, mode=mode)


def has_free_choice(game: Game, performance: Performance) -> bool:
    """Whether the performer is picking from a card on which the roll binds no term."""
    step = performance.step
    return isinstance(step, Picking) and all(modes_to_choose(game, term) for term in step.terms)


def mode_of(game: Game, performance: Performance) -> Mode | None:
    """What everyone knows of how a team performs in this turn."""
    if not isinstance(game.phase, Playing):
        return None
    if performance.round:
        return performance.round.term.mode
    if isinstance(performance.step, Done) and performance.step.result.term:
        return performance.step.result.term.mode
    return SUITS_ANY_TERM if has_free_choice(game, performance) else game.phase.mode


def mode_of_all(game: Game) -> Mode | None:
    """If the teams differ, explaining counts, since no music may play while anyone explains."""
    modes = [mode_of(game, performance) for performance in game.performances]
    return Mode.EXPLAIN if Mode.EXPLAIN in modes else next(iter(modes), None)
