"""The engine's questions to the dictionary, about the text of a move or about the computer's sheet.

The engine is pure and cannot wait. So a change that needs an answer raises `NotLookedUp`, the room fetches
the answer, and the change is tried again."""

from typing import Any, Protocol, TypeVar

from msgspec import Struct

from codewort.decks.computer_words import can_be_hidden, deck_words
from codewort.rules import moves
from codewort.rules.cards import Lang, Term
from codewort.rules.computer.levels import Study
from codewort.rules.context import Lookup
from codewort.rules.letters import CodeWordError, parse_code_word
from codewort.rules.offers import may_overrule
from codewort.rules.sheet import Sheet
from codewort.table.actions import Configure
from codewort.table.state import RoomState, Seat
from codewort.words.dictionary import check_code_word
from codewort.words.everyday import everyday_words
from codewort.words.headwords import headword_of
from codewort.words.judging.closeness import is_near
from codewort.words.judging.clues import check_line
from codewort.words.judging.guesses import is_correct_guess, is_sure_guess, names_a_part
from codewort.words.study import study
from codewort.words.text import words_of

T_co = TypeVar("T_co", covariant=True)


class Query(Protocol[T_co]):
    """A question with all that its answer depends on. If the room changes meanwhile, so does the query."""

    @property
    def lang(self) -> Lang: ...

    def look_up(self) -> T_co: ...


class NotLookedUp(Exception):
    """The change has to be tried again once the dictionary has answered."""

    def __init__(self, query: Query[object]) -> None:
        self.query = query


class Findings(dict[Query[Any], Any]):
    """What the dictionary has said for one change of a room."""

    def __missing__(self, query: Query[object]) -> None:
        raise NotLookedUp(query)

    def of(self, query: Query[T_co]) -> T_co:
        finding: T_co = self[query]
        return finding

    def study(self, lang: Lang, sheet: Sheet, positions: bool) -> Study:
        return self.of(StudyQuery(sheet, positions, lang))


class StudyQuery(Struct, frozen=True):
    sheet: Sheet
    positions: bool
    lang: Lang

    def look_up(self) -> Study:
        return study(self.sheet, self.positions, self.lang, deck_words(self.lang))


class LanguageQuery(Struct, frozen=True):
    """Asks nothing, so a server answers at once. The pocket edition first fetches the language's dictionary,
    and so a host hears in the lobby that it is missing."""

    lang: Lang

    def look_up(self) -> Lookup:
        return Lookup()


class CodeWordQuery(Struct, frozen=True):
    text: str
    lang: Lang
    against_computer: bool

    def look_up(self) -> Lookup:
        if self.against_computer:
            return Lookup(code_word="ok" if can_be_hidden(self.text, self.lang) else "unknown")
        return Lookup(code_word=check_code_word(self.text, self.lang))


class GuessQuery(Struct, frozen=True):
    text: str
    term: Term
    lang: Lang

    def look_up(self) -> Lookup:
        if self.names_the_term():
            return Lookup(correct=True)
        return Lookup(
            near=is_near(self.text, self.term.played_as, self.term.parts, self.lang),
            is_part=names_a_part(self.text, self.term.parts, self.lang),
        )

    def names_the_term(self) -> bool:
        term = self.term
        if is_sure_guess(self.text, term.played_as, self.lang):
            return True
        if term.headword is None:
            return False
        # Pupils type a word as they have learnt it: "to run", "sich waschen".
        is_as_written = words_of(self.text, self.lang) == words_of(term.text, self.lang)
        return is_as_written or is_sure_guess(headword_of(self.text, self.lang), term.headword, self.lang)


class SideGuessesQuery(Struct, frozen=True):
    texts: tuple[str, ...]
    term: Term
    lang: Lang

    def look_up(self) -> set[str]:
        """The right ones. No letter is at stake, so a typo is forgiven in short terms too."""
        return {
            text
            for text in self.texts
            if GuessQuery(text, self.term, self.lang).names_the_term()
            or is_correct_guess(text, self.term.played_as, self.lang)
        }


class ClueQuery(Struct, frozen=True):
    text: str
    term: Term
    lang: Lang

    def look_up(self) -> Lookup:
        check = check_line(self.text, self.term.played_as, self.term.parts, self.lang)
        return Lookup(giveaways=check.giveaways, doubtful=check.doubtful)


def query_for(state: RoomState, seat: Seat | None, action: moves.Action) -> Query[Lookup] | None:
    lang = state.settings.lang
    round = state.game.performance_for(seat.team).round if state.game and seat else None
    warns_only = state.game is not None and may_overrule(state.game)
    match action:
        case Configure(lang=str() as chosen) if chosen != lang:
            return LanguageQuery(chosen)
        case moves.ChooseWord(overrule=True) if warns_only:
            return None
        case moves.ChooseWord(text) if _needs_dictionary(text, lang):
            return CodeWordQuery(text, lang, against_computer=not warns_only)
        case moves.Guess(text) if round:
            return GuessQuery(text, round.term, lang)
        case moves.Clue(text) if round:
            return ClueQuery(text, round.term, lang)
    return None


def _needs_dictionary(text: str, lang: Lang) -> bool:
    try:
        return parse_code_word(text, lang) not in everyday_words(lang)
    except CodeWordError:
        return False
