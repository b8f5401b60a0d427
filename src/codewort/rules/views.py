"""What viewers may know of a game: built up from allowed facts, never cut down from the state."""

from itertools import islice
from typing import Literal

from msgspec import Struct

from codewort.rules import state as s
from codewort.rules.cards import Mode, Term
from codewort.rules.context import Player
from codewort.rules.letters import unasked_letters
from codewort.rules.offers import guessing_teams
from codewort.rules.questions import earns_hint
from codewort.rules.sheet import Sheet

PhaseName = Literal[
    "choosing",
    "preparing",
    "picking",
    "partnering",
    "ready",
    "performing",
    "stealing",
    "drum_roll",
    "asking",
    "reveal",
    "finished",
]


class TimerView(Struct, frozen=True):
    limit: float
    left: float
    running: bool


class TeamView(Struct, frozen=True):
    target: int
    has_word: bool
    sheet: Sheet
    found: str
    code_word: str | None
    """Only once the game is over."""


class RoundView(Struct, frozen=True):
    id: int
    open: bool
    partner: int | None
    barred: int | None
    lines: tuple[s.Line, ...]
    guessing: list[int]
    time_up: bool
    verdict: s.Verdict | None


class GameView(Struct, frozen=True):
    """What everyone knows."""

    phase: PhaseName
    moment: int
    paused: Literal["host", "restart"] | None
    timer: TimerView | None
    teams: list[TeamView]
    faces: tuple[Mode, ...]
    pile: int
    played: int
    turn: s.Turn
    mode: Mode | None
    round: RoundView | None
    asking: int | None
    last: s.PlayedTurn | None
    winners: tuple[int, ...]
    cracked: bool


class TermView(Struct, frozen=True):
    text: str
    open: bool
    earns: str
    """The letters that the viewer's team would ask for it."""


def public_view(game: s.Game, now: float) -> GameView:
    phase, timer = game.phase, game.timer
    over = isinstance(phase, s.Finished)
    term = phase.terms[0] if isinstance(phase, s.Picking) else game.round.term if game.round else None
    return GameView(
        phase=_PHASE_NAMES[type(phase)],
        moment=game.moment,
        paused=game.paused,
        timer=None
        if timer is None or timer.limit is None
        else TimerView(timer.limit, round(timer.limit - timer.elapsed(now), 2), timer.since is not None),
        teams=[
            TeamView(
                target=game.target_of(index),
                has_word=team.code_word is not None,
                sheet=team.sheet,
                found=team.sheet.found,
                code_word=team.code_word if over else None,
            )
            for index, team in enumerate(game.teams)
        ],
        faces=game.faces,
        pile=len(game.pile),
        played=len(game.history),
        turn=game.turn,
        mode=term.mode if term else None,
        round=_round_view(game, game.round) if game.round else None,
        asking=phase.team if isinstance(phase, s.Asking) else None,
        last=game.history[-1] if game.history else None,
        winners=phase.winners if isinstance(phase, s.Finished) else (),
        cracked=isinstance(phase, s.Finished) and phase.cracked,
    )


def terms_known_to(game: s.Game, player: Player) -> list[TermView]:
    """The performer's card while they pick; from then on the chosen term, for performer and partner."""
    if not game.knows_term(player.seat):
        return []
    terms = (
        game.phase.terms if isinstance(game.phase, s.Picking) else (game.round.term,) if game.round else ()
    )
    return [TermView(term.text, term.open, _earns(game, player.team, term)) for term in terms]


def _earns(game: s.Game, team: int, term: Term) -> str:
    if game.rules.free_letters or earns_hint(game, team):
        return ""
    letters = unasked_letters(term.text, game.teams[team].sheet.asked)
    return "".join(islice(letters, game.rules.letters_per_term))


def _round_view(game: s.Game, round: s.Round) -> RoundView:
    phase = game.phase
    return RoundView(
        id=round.id,
        open=round.term.open,
        partner=round.partner,
        barred=round.barred,
        lines=round.lines,
        guessing=guessing_teams(game),
        time_up=isinstance(phase, s.Performing | s.Stealing) and phase.time_up,
        verdict=phase.verdict if isinstance(phase, s.DrumRoll) else None,
    )


_PHASE_NAMES: dict[type[s.Phase], PhaseName] = {
    s.Choosing: "choosing",
    s.Preparing: "preparing",
    s.Picking: "picking",
    s.Partnering: "partnering",
    s.Ready: "ready",
    s.Performing: "performing",
    s.Stealing: "stealing",
    s.DrumRoll: "drum_roll",
    s.Asking: "asking",
    s.Reveal: "reveal",
    s.Finished: "finished",
}
