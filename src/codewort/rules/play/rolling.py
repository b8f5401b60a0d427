"""A roll of the die, and the card that it brings."""

from msgspec.structs import replace

from codewort.rules.cards import GuestWord, Term
from codewort.rules.context import Context, willing
from codewort.rules.pile import draw_terms, faces_to_roll
from codewort.rules.state import Game, Picking


def roll(game: Game, context: Context) -> Game:
    chance = context.chance
    stock = context.stock_for(game.turn.performer)
    mode = chance.choice(faces_to_roll(game.faces, stock, game.pile, context.seen))
    terms = draw_terms(stock, game.pile, context.seen, mode, chance)
    if words := _guest_words_due(game, context):
        terms = _beside(replace(chance.choice(words).term, mode=mode), chance.choice(terms), context)
    if game.computer:
        terms = tuple(replace(term, open=False) for term in terms)
    guests_keys = {word.term.key for word in context.guest_words}
    used = (*game.pile.guests_used, *(term.key for term in terms if term.key in guests_keys))
    pile = replace(game.pile.after_drawing(terms, context.seen), guests_used=tuple(dict.fromkeys(used)))
    return replace(game, pile=pile).enter(Picking(terms))


def _beside(guests: Term, decks: Term, context: Context) -> tuple[Term, ...]:
    """A guest's word may not suit the mode, so the performer keeps a way out."""
    return (guests,) if decks.key == guests.key or decks.key in context.seen else (guests, decks)


def _guest_words_due(game: Game, context: Context) -> list[GuestWord]:
    performer = game.turn.performer
    passed = {*game.pile.guests_used, *game.pile.just_drawn}
    waiting = [word for word in context.guest_words if word.term.key not in passed]
    if context.stock_for(performer) is not context.stock:
        waiting = [word for word in waiting if context.is_child(word.author)]
    # Several guests may have thought of the same word.
    authors: dict[str, set[int]] = {}
    for word in context.guest_words:
        authors.setdefault(word.term.key, set()).add(word.author)
    teams = {player.team for player in context.players}
    lineups = [_guessers(team, seat, context) for team in teams for seat in willing(context.members(team))]
    guessers = _guessers(game.turn.team, performer, context)

    def is_due(knowing: set[int]) -> bool:
        return knowing.isdisjoint(guessers) or not any(map(knowing.isdisjoint, lineups))

    return [word for word in waiting if is_due(authors[word.term.key])]


def _guessers(team: int, performer: int | None, context: Context) -> set[int]:
    return {player.seat for player in context.members(team) if player.seat != performer}
