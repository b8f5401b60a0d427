"""A roll of the die, and the cards that it brings."""

from collections.abc import Sequence

from msgspec.structs import replace

from codewort.rules.cards import GuestWord, Mode, Term
from codewort.rules.context import Context, willing
from codewort.rules.pile import TERMS_TO_PICK_FROM, Pile, Sighting, draw_terms, faces_to_roll
from codewort.rules.play.roles import propose_performer
from codewort.rules.play.turns import result_of
from codewort.rules.state import Done, Game, Outcome, Picking, Playing
from codewort.rules.twists import laps


def roll(game: Game, context: Context) -> Game:
    """One roll sets the mode for all performers, and each of them draws a card."""
    game = laps.spare_children(_replace_absent_performers(game, context), context)
    faces = (game.twist.mode,) if game.twist else _faces_that_go_round(game, context)
    for performance in game.performances:
        stock = context.stock_for(performance.team, performance.performer)
        faces = faces_to_roll(faces, stock, game.pile, context.seen)
    mode = context.chance.choice(faces)
    drawn: tuple[Sighting, ...] = ()
    for performance in game.performances:
        performer = performance.performer
        if performer is None:
            game = game.with_performance(
                replace(performance, step=Done(result_of(performance, Outcome.SKIPPED)))
            )
            continue
        terms = _draw_card(game, performance.team, performer, mode, context)
        pile = _after_drawing(game.pile, terms, context)
        # All cards of a roll count as the last, so that no two performers get the same term.
        drawn += pile.last
        game = replace(game, pile=replace(pile, last=drawn))
        game = game.with_performance(replace(performance, step=Picking(terms)))
    return game.enter(Playing(mode))


def _faces_that_go_round(game: Game, context: Context) -> Sequence[Mode]:
    """Two teams with the same term would overhear each other, so the die avoids a mode with too few."""
    if not game.at_once:
        return game.faces
    performers = len(game.performances)
    return [mode for mode in game.faces if context.stock.has_terms(mode, performers)] or game.faces


def _replace_absent_performers(game: Game, context: Context) -> Game:
    """When all play at once, another team can bring about the roll while a team's performer is away."""
    for performance in game.performances:
        if performance.performer in context.away and not performance.waiting:
            performer = propose_performer(game, performance.team, context)
            game = game.with_performance(replace(performance, performer=performer))
    return game


def _draw_card(game: Game, team: int, performer: int, mode: Mode, context: Context) -> tuple[Term, ...]:
    chance = context.chance
    stock = context.stock_for(team, performer)
    terms = draw_terms(stock, game.pile, context.seen, mode, chance)
    # A short list has to go round.
    if game.at_once and not stock.has_terms(mode, TERMS_TO_PICK_FROM * len(game.performances)):
        terms = terms[:1]
    if words := _guest_words_due(game, team, performer, context):
        terms = _beside(replace(chance.choice(words).term, mode=mode), chance.choice(terms), context)
    # An open round needs a rival who is free to be the partner, and would take a twist off one team.
    if game.computer or game.at_once or game.twist:
        return tuple(replace(term, open=False) for term in terms)
    return terms


def _after_drawing(pile: Pile, terms: tuple[Term, ...], context: Context) -> Pile:
    guests_keys = {word.term.key for word in context.guest_words}
    used = (*pile.guests_used, *(term.key for term in terms if term.key in guests_keys))
    return replace(pile.after_drawing(terms, context.seen), guests_used=tuple(dict.fromkeys(used)))


def _beside(guests: Term, decks: Term, context: Context) -> tuple[Term, ...]:
    """A guest's word may not suit the mode, so the performer keeps a way out.

    It is free if the deck's term is, since everyone sees whether a card leaves the choice of mode."""
    guests = replace(guests, free=decks.free)
    return (guests,) if decks.key == guests.key or decks.key in context.seen else (guests, decks)


def _guest_words_due(game: Game, team: int, performer: int, context: Context) -> list[GuestWord]:
    passed = {*game.pile.guests_used, *game.pile.just_drawn}
    waiting = [word for word in context.guest_words if word.term.key not in passed]
    if context.has_childrens_card(team, performer):
        waiting = [word for word in waiting if context.is_child(word.author)]
    # Several guests may have thought of the same word.
    authors: dict[str, set[int]] = {}
    for word in context.guest_words:
        authors.setdefault(word.term.key, set()).add(word.author)
    teams = {player.team for player in context.players}
    lineups = [context.guessers(each, seat) for each in teams for seat in willing(context.members(each))]
    guessers = context.guessers(team, performer)

    def is_due(knowing: set[int]) -> bool:
        return knowing.isdisjoint(guessers) or not any(map(knowing.isdisjoint, lineups))

    return [word for word in waiting if is_due(authors[word.term.key])]
