"""What a room of format 1 needs beyond one of format 2: a new kind of pile, and headwords for its terms."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from codewort.rules import state as s
from codewort.rules.cards import Term
from codewort.rules.pile import Pile, Sighting
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet


def upgrade_room(fields: dict[str, Any], cards: CardSet) -> tuple[RoomState, list[Sighting]]:
    """The room, and the terms that its pile has used up. That pile lists the cards which are left."""
    holder = fields["game"] or fields
    size = len(cards.cards)
    left = set(range(size) if holder["pile"] is None else holder["pile"])
    drawn = [card for index, card in enumerate(cards.cards) if index not in left]
    fields["pile"] = Pile()
    holder["pile"] = Pile(size, len(drawn))
    state = msgspec.json.decode(msgspec.json.encode(fields), type=RoomState)
    # It was not stored which term of a card was played, so all its terms are dealt after unseen ones.
    used = [Sighting(term.key, spare=True) for card in drawn for term in card.terms]
    if state.game is None:
        return state, used
    game = _with_headwords(state.game, cards)
    played = [Sighting(turn.term.key, spare=False) for turn in game.history if turn.term]
    last = _in_hand(game) or played[-1:]
    game = replace(game, pile=replace(game.pile, last=tuple(last)))
    return replace(state, game=game), [*used, *played, *last]


def _in_hand(game: s.Game) -> list[Sighting]:
    return [Sighting(term.key, spare=isinstance(game.turn.step, s.Picking)) for term in game.turn.terms]


def _with_headwords(game: s.Game, cards: CardSet) -> s.Game:
    """A game holds copies of the terms that it has drawn."""
    own = {term.text: term for card in cards.cards[: cards.own] for term in card.terms}
    history = tuple(replace(turn, term=turn.term and _term(turn.term, own)) for turn in game.history)
    return replace(game, performances=(_performance(game.turn, own),), history=history)


def _performance(performance: s.Performance, own: Mapping[str, Term]) -> s.Performance:
    if isinstance(performance.step, s.Picking):
        return replace(performance, step=s.Picking(tuple(_term(term, own) for term in performance.terms)))
    round = performance.round
    return performance.with_round(replace(round, term=_term(round.term, own))) if round else performance


def _term(term: Term, own: Mapping[str, Term]) -> Term:
    if term.headword is not None or term.text not in own:
        return term
    return replace(term, headword=own[term.text].headword, parts=own[term.text].parts)
