"""What the solver says about a game: hints while it runs, and the recap when it is over."""

import asyncio

from msgspec import Struct

from codewort.rooms.services import Dictionary
from codewort.rules.cards import Lang
from codewort.rules.state import Game
from codewort.rules.views.game import game_view
from codewort.rules.views.played import played_turn_view
from codewort.table.hiding import as_shown
from codewort.table.recap.awards import honours_of
from codewort.table.recap.story import Race, Recap, sheet_by_turn
from codewort.table.refusal import Refused
from codewort.table.side_guesses.views import best_side_guessers
from codewort.table.state import RoomState
from codewort.words.solver import count_fitting, first_deducible


class Hints(Struct, frozen=True):
    fitting: list[int]
    """For each team, how many dictionary words fit its sheet."""


class Insights:
    """One room's questions to the solver.

    A room asks one question at a time, so that it cannot crowd out other rooms at the dictionary. The last
    answer is kept, since all its devices tend to ask the same."""

    __slots__ = ("_asking", "_dictionary", "_hints", "_recap")

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._asking = asyncio.Lock()
        self._hints: tuple[object, Hints] | None = None
        self._recap: tuple[object, Recap] | None = None

    async def hints(self, state: RoomState) -> Hints:
        game = state.game
        lang = state.settings.lang
        if game is None or not game.rules.hints:
            raise Refused("not_allowed")
        sheets = [team.sheet for team in game.teams]
        async with self._asking:
            if self._hints is None or self._hints[0] != (lang, sheets):
                fitting = [await self._dictionary.ask(lang, count_fitting, sheet, lang) for sheet in sheets]
                self._hints = (lang, sheets), Hints(fitting)
            return self._hints[1]

    async def recap(self, state: RoomState) -> Recap:
        if state.last_finished is None:
            raise Refused("not_allowed")
        game = state.last_finished.game
        lang = state.last_finished.lang
        shown = as_shown(game, state)
        side_guessers = best_side_guessers(state)
        async with self._asking:
            if self._recap is None or self._recap[0] != (shown, side_guessers):
                races = [await self._race(game, team, lang) for team in range(len(game.teams))]
                turns = [played_turn_view(turn) for turn in shown.history]
                # The timers of a finished game stand still, so any time will do.
                view = game_view(shown, now=0.0)
                recap = Recap(view, lang, turns, races, honours_of(shown), side_guessers)
                self._recap = (shown, side_guessers), recap
            return self._recap[1]

    async def _race(self, game: Game, team: int, lang: Lang) -> Race:
        sheets = sheet_by_turn(game, team)
        word = game.teams[game.target_of(team)].code_word
        assert word is not None
        deducible = await self._dictionary.ask(lang, first_deducible, sheets, word, lang)
        return Race([len(sheet.found) for sheet in sheets], deducible)
