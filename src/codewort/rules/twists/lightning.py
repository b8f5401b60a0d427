"""The lightning round: a performer plays several terms under one hourglass.

Each term is a round of its own. The results wait in `Performance.earlier` until the turn is over.
"""

from msgspec.structs import replace

from codewort.rules.context import Context
from codewort.rules.pile import draw_terms
from codewort.rules.state import Game, Performance, Performing, PlayedTurn, Playing, Round
from codewort.rules.twists.catalogue import TWISTS

QUESTIONS_PER_TERM = 1
"""Whatever the house rules give. Three terms are then worth little more than one term of another turn."""
SECONDS_WORTH_A_TERM = 4.0


def is_on(game: Game) -> bool:
    return game.twist is not None and game.twist.rules.terms > 1


def was_on(played: PlayedTurn) -> bool:
    return played.twist is not None and TWISTS[played.twist].terms > 1


def go_on(game: Game, performance: Performance, result: PlayedTurn, context: Context) -> Game | None:
    """Keep the result and deal the next term. Returns None if the performer gets no further one."""
    if not _is_term_due(game, performance, context.now):
        return None
    assert isinstance(game.phase, Playing)
    stock = context.stock_for(performance.team, performance.performer)
    term = context.chance.choice(draw_terms(stock, game.pile, context.seen, game.phase.mode, context.chance))
    if term.key in game.pile.just_drawn:
        return None
    pile = game.pile.after_drawing([term], context.seen).after_picking(term)
    # All cards of a turn count as the last, so that no term comes up twice in it.
    game = replace(game, pile=replace(pile, last=game.pile.last + pile.last))
    round = Round(game.moment, replace(term, open=False))
    return game.take_step(replace(performance, earlier=(*performance.earlier, result)), Performing(round))


def _is_term_due(game: Game, performance: Performance, now: float) -> bool:
    hourglass = game.hourglass
    if game.twist is None or hourglass is None or hourglass.limit is None:
        return False
    has_time = hourglass.limit - hourglass.elapsed(now) >= SECONDS_WORTH_A_TERM
    return has_time and len(performance.earlier) + 1 < game.twist.rules.terms
