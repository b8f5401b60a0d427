"""All that the engine needs from the world around it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from codewort.rules.cards import GuestWord, Stock
from codewort.rules.computer.levels import Studying
from codewort.rules.pile import Seen


class Player(Struct, frozen=True):
    seat: int
    team: int
    performs: bool = True
    child: bool = False


class Lookup(Struct, frozen=True):
    """What the dictionary says about the text of a move."""

    code_word: Literal["ok", "unknown", "inflected"] = "ok"
    correct: bool = False
    near: bool = False
    """The guess is not surely right, but the performer should look at it."""
    is_part: bool = False
    giveaways: tuple[str, ...] = ()
    doubtful: tuple[str, ...] = ()
    """The words of a clue that only resemble the term."""


class Context(Struct, frozen=True):
    now: float
    chance: Random
    players: Sequence[Player]
    stock: Stock
    words_to_deal: Callable[[int], Sequence[str]]
    """The code words that a team may be dealt."""
    lookup: Lookup = Lookup()
    away: frozenset[int] = frozenset()
    """The seats whose devices are not connected."""
    study: Studying | None = None
    """Needed in a game against the computer."""
    childrens_stock: Stock | None = None
    """The cards for turns with children. If None, every turn draws from `stock`."""
    plays_own_list: bool = False
    """The host has brought terms for these very players, so they are played whoever has to guess them."""
    seen: Seen = {}
    """The terms seen so far. The engine only reads this; the caller adds `Pile.last` to it after each change.
    """
    guest_words: Sequence[GuestWord] = ()

    def members(self, team: int) -> list[Player]:
        return [player for player in self.players if player.team == team]

    def performers_for(self, team: int) -> tuple[int, ...]:
        """The seats that may perform for a team. A team of one has to guess, so a rival performs for it."""
        members = self.members(team)
        rivals = self._rivals_of(team)
        return willing(rivals if len(members) == 1 and rivals else members)

    def partners_for(self, team: int, performer: int | None) -> tuple[int, ...]:
        return willing([player for player in self._rivals_of(team) if player.seat != performer])

    def can_play(self, team: int) -> bool:
        """Whether the team has someone to guess, and someone else to perform."""
        return bool(self.members(team)) and len(self.players) > 1

    def _rivals_of(self, team: int) -> list[Player]:
        return [player for player in self.players if player.team != team]

    def team_of(self, seat: int | None) -> int | None:
        return next((player.team for player in self.players if player.seat == seat), None)

    def is_child(self, seat: int | None) -> bool:
        return any(player.child for player in self.players if player.seat == seat)

    def guessers(self, team: int, performer: int | None) -> set[int]:
        return {player.seat for player in self.members(team) if player.seat != performer}

    def stock_for(self, team: int, performer: int | None) -> Stock:
        if self.childrens_stock and self.has_childrens_card(team, performer):
            return self.childrens_stock
        return self.stock

    def has_childrens_card(self, team: int, performer: int | None) -> bool:
        """A turn has a children's card if a child performs, or if at least half of its guessers are children.

        Where adults are in the majority, they can carry a hard term, and keep their own cards."""
        if self.childrens_stock is None:
            return False
        guessers = self.guessers(team, performer)
        children = sum(map(self.is_child, guessers))
        children_guess = children > 0 and 2 * children >= len(guessers) and not self.plays_own_list
        return children_guess or self.is_child(performer)

    def __repr__(self) -> str:
        return f"Context(now={self.now})"


def willing(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats that may be asked to perform. When all have opted out, someone still has to."""
    return tuple(p.seat for p in players if p.performs) or tuple(p.seat for p in players)
