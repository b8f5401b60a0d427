"""What only a performer and their partner know."""

from itertools import islice

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode, Term
from codewort.rules.context import Player
from codewort.rules.letters import unasked_letters
from codewort.rules.play.modes import modes_to_choose
from codewort.rules.play.questions import earns_hint, questions_per_term


class TermView(Struct, frozen=True):
    text: str
    open: bool
    earns: str
    """The letters that the viewer's team would ask for it."""
    headword: str
    near: tuple[int, ...]
    """The typed guesses that come close to it."""
    hint: str | None
    modes: tuple[Mode, ...]
    """The modes that the performer can choose from. It is empty if the mode is settled."""


def terms_known_to(game: s.Game, player: Player) -> list[TermView]:
    """The performer's card while they pick; from then on the chosen term, for performer and partner."""
    performance = game.performance_known_to(player.seat)
    if performance is None:
        return []
    team = performance.team if player.seat == performance.performer else player.team
    round = performance.round
    is_picking = isinstance(performance.step, s.Picking)
    near = tuple(line.id for line in round.lines if line.near) if round else ()
    return [
        TermView(
            term.text,
            term.open,
            _earns(game, team, term),
            term.played_as,
            near,
            term.hint,
            modes_to_choose(game, term) if is_picking else (),
        )
        for term in performance.terms
    ]


def _earns(game: s.Game, team: int, term: Term) -> str:
    if game.rules.free_letters or earns_hint(game, team):
        return ""
    letters = unasked_letters(term.played_as, game.teams[team].sheet.asked, game.lang)
    return "".join(islice(letters, questions_per_term(game)))
