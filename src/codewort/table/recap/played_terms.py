"""The terms of a finished game, and whether each was guessed. No player or team is named."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from codewort.decks.deck import Entry
from codewort.decks.export import as_text, spreadsheet_file
from codewort.decks.limits import MIN_TERMS
from codewort.decks.word_list import entry_for
from codewort.rules.cards import Lang, Mode, Term
from codewort.rules.state import Outcome, PlayedTurn
from codewort.table.hiding import as_shown
from codewort.table.refusal import Refused
from codewort.table.state import RoomState
from codewort.words.languages import language

Result = Literal["guessed", "stolen", "missed"]


class TermResult(Struct, frozen=True):
    text: str
    headword: str
    mode: Mode
    result: Result
    seconds: int | None
    """How long it took, if it was guessed and not stolen."""
    hint: str | None


class PlayedTerms(Struct, frozen=True):
    lang: Lang
    terms: list[TermResult]
    missed: list[Entry]
    """The terms that nobody guessed, each once. A host can save them as a list to practise."""
    fillers: list[Entry]
    """The hardest of the guessed terms, to fill up a list of missed terms that would be too short to play."""


def played_terms(state: RoomState) -> PlayedTerms:
    if state.last_finished is None:
        raise Refused("not_allowed")
    game = as_shown(state.last_finished.game, state)
    lang = state.last_finished.lang
    judged = [turn for turn in game.history if turn.outcome is not Outcome.SKIPPED]
    played = [(turn.term, _result_of(turn, turn.term)) for turn in judged if turn.term]
    guessed = {term.key for term, row in played if row.result != "missed"}
    missed = {term.key: entry_for(term, lang) for term, _ in played if term.key not in guessed}
    hardest_first = sorted(played, key=lambda pair: _ease(pair[1]))
    others = {term.key: entry_for(term, lang) for term, _ in hardest_first if term.key not in missed}
    lacking = max(MIN_TERMS - len(missed), 0) if missed else 0
    rows = [row for _, row in played]
    fillers = list(others.values())[:lacking]
    return PlayedTerms(lang, rows, list(missed.values()), fillers)


def results_csv(terms: Sequence[TermResult], lang: Lang) -> bytes:
    words = language(lang).spreadsheet
    results = {"guessed": words.yes, "stolen": words.stolen, "missed": words.no}
    rows = [(as_text(term.text), words.mode(term.mode), results[term.result], term.seconds) for term in terms]
    return spreadsheet_file([words.results_header, *rows], lang)


def _result_of(turn: PlayedTurn, term: Term) -> TermResult:
    result: Result = "missed"
    if turn.outcome is Outcome.STOLEN:
        # The host corrects a steal by giving the performing team its question after all.
        result = "guessed" if turn.awarded == turn.team else "stolen"
    elif turn.outcome is Outcome.GUESSED:
        result = "guessed"
    seconds = round(turn.seconds) if result == "guessed" else None
    return TermResult(term.text, term.played_as, term.mode, result, seconds, term.hint)


def _ease(row: TermResult) -> tuple[bool, int]:
    return row.seconds is not None, -(row.seconds or 0)
