"""A teacher takes what pupils have written or drawn off all screens. The game itself is not changed."""

from collections.abc import Callable

from msgspec.structs import replace

from codewort.rules import state as s
from codewort.rules.cards import Mode, Term
from codewort.rules.letters import WORD_LENGTH
from codewort.rules.play.attempts import is_sealed
from codewort.rules.play.modes import mode_of
from codewort.table.state import RoomState

MOST_HIDDEN = 100
"""Of texts, and of drawings. The oldest make way."""
COVER = "•"

Rewrite = Callable[[str], str]


def hide_text(state: RoomState, text: str) -> RoomState:
    return replace(state, hidden_texts=(*state.hidden_texts, text)[-MOST_HIDDEN:])


def hide_drawing(state: RoomState, round: int) -> RoomState:
    return replace(state, hidden_drawings=(*state.hidden_drawings, round)[-MOST_HIDDEN:])


def as_shown(game: s.Game, state: RoomState) -> s.Game:
    """The game with each hidden text covered, to make views from."""
    if not state.hidden_texts:
        return game

    def cover(text: str) -> str:
        return COVER * min(len(text), WORD_LENGTH) if text in state.hidden_texts else text

    return _with_public_texts(game, cover, with_terms=True)


def texts_to_hide(state: RoomState) -> list[str]:
    """All that pupils have written and that a screen can still show."""
    found: list[str] = []

    def collect(text: str) -> str:
        found.append(text)
        return text

    for game in state.games_on_show:
        # Pupils have a hand in the terms only where they may add some.
        _with_public_texts(game, collect, with_terms=state.settings.guest_words)
    return [text for text in dict.fromkeys(found) if text not in state.hidden_texts]


def drawings_to_hide(state: RoomState) -> list[int]:
    """The rounds whose drawing a screen can still show, the oldest first."""
    if state.settings.paper:
        return []
    rounds = []
    for game in state.games_on_show:
        rounds += [turn.round for turn in game.history if turn.round is not None and _is_drawn(turn.term)]
        drawing = (each for each in game.performances if mode_of(game, each) is Mode.DRAW)
        rounds += [each.round_id for each in drawing if each.round_id is not None]
    return [round for round in rounds if round not in state.hidden_drawings]


def _is_drawn(term: Term | None) -> bool:
    return term is not None and term.mode is Mode.DRAW


def _with_public_texts(game: s.Game, rewrite: Rewrite, with_terms: bool) -> s.Game:
    """The one list of the places where a game shows what players have typed."""
    is_over = isinstance(game.phase, s.Finished)
    history = [replace(turn, attempt=turn.attempt and rewrite(turn.attempt)) for turn in game.history]
    if with_terms:
        history = [replace(turn, term=turn.term and _term(turn.term, rewrite)) for turn in history]
    return replace(
        game,
        history=tuple(history),
        teams=tuple(_team(team, rewrite, is_over) for team in game.teams),
        performances=tuple(_performance(each, rewrite, is_sealed(game)) for each in game.performances),
    )


def _term(term: Term, rewrite: Rewrite) -> Term:
    text = rewrite(term.text)
    return term if text == term.text else Term(text, term.mode, term.open, (text,))


def _team(team: s.Team, rewrite: Rewrite, shows_word: bool) -> s.Team:
    sheet = replace(team.sheet, attempts=tuple(map(rewrite, team.sheet.attempts)))
    word = rewrite(team.code_word) if shows_word and team.code_word else team.code_word
    return replace(team, sheet=sheet, code_word=word)


def _performance(performance: s.Performance, rewrite: Rewrite, sealed: bool) -> s.Performance:
    if performance.attempt and not sealed:
        performance = replace(performance, attempt=rewrite(performance.attempt))
    if (round := performance.round) is None:
        return performance
    lines = tuple(replace(line, text=rewrite(line.text)) for line in round.lines)
    return performance.with_round(replace(round, lines=lines))
