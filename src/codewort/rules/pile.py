"""The pile, from which a roll draws the terms that the performer picks from.

The pile is not a shuffled list. Each card is drawn at random from those that have not been seen yet, so a
game stores no more for a large deck than for a small one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules.cards import Card, Mode, Stock, Term

TERMS_TO_PICK_FROM = 2
OWN_CARDS_PER_BUILTIN = 3
# Most cards of a large deck are unseen, so a few tries find one without looking at them all.
_TRIES = 20

Seen = Mapping[str, bool]
"""The keys of the terms that have been on a drawn card, the oldest first, each with `Sighting.spare`."""


class Sighting(Struct, frozen=True):
    key: str
    spare: bool
    """The term has been drawn only once and was not picked, so only one performer has seen it."""


class Pile(Struct, frozen=True):
    size: int = 0
    drawn: int = 0
    """Cards drawn since it was last full."""
    last: tuple[Sighting, ...] = ()
    """The terms of all cards that were drawn since the last roll."""
    guests_used: tuple[str, ...] = ()
    """The keys of the guests' words that have been on a card in this game."""
    shown: tuple[str, ...] = ()
    """The keys of all terms that have been on a card in this game."""

    @property
    def left(self) -> int:
        return self.size - self.drawn

    @property
    def just_drawn(self) -> set[str]:
        return {sighting.key for sighting in self.last}

    def of_size(self, size: int) -> "Pile":
        return self if size == self.size else replace(self, size=size, drawn=0)

    def for_next_game(self) -> "Pile":
        return replace(self, guests_used=(), shown=())

    def after_drawing(self, terms: Iterable[Term], seen: Seen) -> "Pile":
        last = tuple(Sighting(term.key, spare=term.key not in seen) for term in terms)
        shown = tuple(dict.fromkeys((*self.shown, *(sighting.key for sighting in last))))
        return replace(self, drawn=self.drawn + 1 if self.left else 1, last=last, shown=shown)

    def after_picking(self, term: Term) -> "Pile":
        last = tuple(replace(each, spare=False) if each.key == term.key else each for each in self.last)
        return replace(self, last=last)

    def __repr__(self) -> str:
        return f"<Pile of {self.left}>"


def note(seen: dict[str, bool], sightings: Iterable[Sighting]) -> None:
    """Record these terms in `seen` as the most recent ones."""
    for sighting in sightings:
        seen.pop(sighting.key, None)
        seen[sighting.key] = sighting.spare


def faces_to_roll(faces: Sequence[Mode], stock: Stock, pile: Pile, seen: Seen) -> Sequence[Mode]:
    """The faces that the die may show.

    Usually these are all. If a room plays only hosts' lists, a mode is left out when it would repeat a term
    while another mode still has fresh ones."""
    due = {mode for cards in stock.lists for mode in _modes_due(cards, pile, seen)}
    if fresh := [mode for mode in faces if mode in due or stock.builtin[mode]]:
        return fresh
    just_drawn = pile.just_drawn
    return [mode for mode in faces if any(term.key not in just_drawn for term in stock.terms(mode))] or faces


def draw_terms(stock: Stock, pile: Pile, seen: Seen, mode: Mode, chance: Random) -> tuple[Term, ...]:
    just_drawn = pile.just_drawn
    sources = [cards[mode] for cards in stock.lists if mode in _modes_due(cards, pile, seen)]
    takes_builtin = not sources or pile.drawn % (OWN_CARDS_PER_BUILTIN + 1) == OWN_CARDS_PER_BUILTIN

    def is_unseen(term: Term) -> bool:
        return term.key not in seen and term.key not in just_drawn

    if takes_builtin and (terms := _unseen_terms(stock.builtin[mode], mode, is_unseen, chance)):
        return terms
    if sources:
        cards = chance.choice(sources)
        passed = {*just_drawn, *pile.shown}
        waiting = (term for term in _terms_on(cards) if term.key not in passed)
        return _unseen_terms(cards, mode, is_unseen, chance) or _seen_longest_ago(waiting, seen, chance)
    allowed = (term for term in stock.terms(mode) if term.key not in just_drawn)
    return _seen_longest_ago(allowed, seen, chance) or next(stock.cards(mode)).terms_for(mode)


def _modes_due(cards: Mapping[Mode, Sequence[Card]], pile: Pile, seen: Seen) -> list[Mode]:
    """The modes in which a list has terms that were never seen.

    Once all its terms have been seen, these are the modes with terms that have not come up in this game."""

    def modes_with(fits: Callable[[str], bool]) -> list[Mode]:
        return [mode for mode in Mode if any(fits(term.key) for term in _terms_on(cards[mode]))]

    just_drawn = pile.just_drawn
    passed = {*just_drawn, *pile.shown}
    unseen = modes_with(lambda key: key not in seen and key not in just_drawn)
    return unseen or modes_with(lambda key: key not in passed)


def _terms_on(cards: Sequence[Card]) -> Iterable[Term]:
    """Each card of a list holds terms of one mode only."""
    return chain.from_iterable(card.terms for card in cards)


def _unseen_terms(
    cards: Sequence[Card], mode: Mode, is_unseen: Callable[[Term], bool], chance: Random
) -> tuple[Term, ...]:
    def unseen_on(card: Card) -> tuple[Term, ...]:
        return tuple(filter(is_unseen, card.terms_for(mode)))

    # As in the printed game, a card is not drawn again until all others have been, even for another mode.
    card = _any_card(cards, lambda card: all(map(is_unseen, card.terms)), chance)
    card = card or _any_card(cards, lambda card: bool(unseen_on(card)), chance)
    if card is None:
        return ()
    terms = unseen_on(card)
    if len(terms) >= TERMS_TO_PICK_FROM:
        return terms

    def others_on(card: Card) -> list[Term]:
        return [term for term in unseen_on(card) if term.key != terms[0].key]

    second = _any_card(cards, lambda card: bool(others_on(card)), chance)
    return (*terms, others_on(second)[0]) if second else terms


def _any_card(cards: Sequence[Card], fits: Callable[[Card], bool], chance: Random) -> Card | None:
    tries = (chance.choice(cards) for _ in range(min(_TRIES, len(cards))))
    if card := next(filter(fits, tries), None):
        return card
    fitting = list(filter(fits, cards))
    return chance.choice(fitting) if fitting else None


def _seen_longest_ago(among: Iterable[Term], seen: Seen, chance: Random) -> tuple[Term, ...]:
    """Terms to play again when no unseen one is left, with the spare ones first.

    They are picked at random from the older half. Always taking the oldest would bring back the same pairs in
    the same order."""
    terms = {term.key: term for term in among}
    keys: list[str] = []
    for spare in (True, False):
        by_age = [key for key, is_spare in seen.items() if is_spare == spare and key in terms]
        older = by_age[: max(TERMS_TO_PICK_FROM, len(by_age) // 2)]
        keys += chance.sample(older, min(TERMS_TO_PICK_FROM - len(keys), len(older)))
    return tuple(term for key, term in terms.items() if key in keys)
