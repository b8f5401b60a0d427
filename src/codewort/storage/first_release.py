"""Brings a room that release 1.0.0 stored up to date as it is loaded: its pile, and its terms' headwords.

A server may hold a gigabyte of such rooms, which is too much to rewrite when it starts."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from codewort.rules import state as s
from codewort.rules.cards import Term
from codewort.rules.pile import Pile, Sighting
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet


def upgrade_room(body: bytes, cards: CardSet) -> tuple[RoomState, list[Sighting]]:
    """The room, and the terms that it has used up. The old pile was a list of the cards that were left."""
    fields = msgspec.json.decode(body)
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
    if isinstance(game.phase, s.Picking):
        return [Sighting(term.key, spare=True) for term in game.phase.terms]
    return [Sighting(game.round.term.key, spare=False)] if game.round else []


def _with_headwords(game: s.Game, cards: CardSet) -> s.Game:
    """A game holds copies of the terms that it has drawn."""
    own = {term.text: term for card in cards.cards[: cards.own] for term in card.terms}
    history = tuple(replace(turn, term=turn.term and _term(turn.term, own)) for turn in game.history)
    return replace(game, phase=_phase(game.phase, own), history=history)


def _phase(phase: s.AnyPhase, own: Mapping[str, Term]) -> s.AnyPhase:
    match phase:
        case s.Picking():
            return replace(phase, terms=tuple(_term(term, own) for term in phase.terms))
        case s.DrumRoll():
            return replace(phase, before=_phase(phase.before, own))
        case s.Partnering() | s.Ready() | s.Performing() | s.Stealing():
            return replace(phase, round=replace(phase.round, term=_term(phase.round.term, own)))
        case _:
            return phase


def _term(term: Term, own: Mapping[str, Term]) -> Term:
    if term.headword is not None or term.text not in own:
        return term
    return replace(term, headword=own[term.text].headword, parts=own[term.text].parts)
