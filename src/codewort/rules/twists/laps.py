"""Which laps have a twist, and which one."""

from collections.abc import Sequence

from msgspec.structs import replace

from codewort.rules.cards import Mode
from codewort.rules.context import Context
from codewort.rules.pile import TERMS_TO_PICK_FROM, faces_to_roll
from codewort.rules.play.modes import SUITS_ANY_TERM
from codewort.rules.state import Game
from codewort.rules.time_limit import lap_begins
from codewort.rules.twists.catalogue import TWISTS, Need, Twist
from codewort.rules.twists.state import LapTwist, Twists

CHANCES = (0.0, 0.4, 0.6, 1.0)
"""The chance of a twist, by the number of plain laps before it. It gives about one lap in three."""


def before_turn(game: Game, context: Context) -> Game:
    """As a lap begins, decide on its twist. All teams then know of it before they name a performer."""
    twists = game.twists
    if twists is None or twists.decided_at == len(game.history):
        return game
    if game.history and not lap_begins(game):
        return game
    twists = replace(twists, decided_at=len(game.history))
    is_due = context.chance.random() < CHANCES[min(twists.plain_laps, len(CHANCES) - 1)]
    chosen = _choose(game, twists, context) if is_due else None
    if chosen is None:
        return replace(game, twists=replace(twists, current=None, plain_laps=twists.plain_laps + 1))
    past = (*(name for name in twists.past if name != chosen.name), chosen.name)
    return replace(game, twists=replace(twists, current=chosen, past=past, plain_laps=0))


def spare_children(game: Game, context: Context) -> Game:
    """A child can join a lap that is under way. A hard twist ends when that child is about to perform."""
    if game.twists is None or game.twist is None or not game.twist.rules.hard:
        return game
    if not any(context.is_child(each.performer) for each in game.performances):
        return game
    return replace(game, twists=replace(game.twists, current=None))


def _choose(game: Game, twists: Twists, context: Context) -> LapTwist | None:
    faces = faces_to_roll(game.faces, context.stock, game.pile, context.seen)
    modes = {name: _modes_for(twist, faces, game, context) for name, twist in TWISTS.items()}
    possible = [
        name for name, twist in TWISTS.items() if modes[name] and _suits(twist, game, twists, context)
    ]
    fresh = [name for name in possible if name not in twists.past]
    repeats = [name for name in twists.past[:-1] if name in possible]
    if not (fresh or repeats):
        return None
    name = context.chance.choice(fresh) if fresh else repeats[0]
    return LapTwist(name, context.chance.choice(modes[name]))


def _modes_for(twist: Twist, faces: Sequence[Mode], game: Game, context: Context) -> list[Mode]:
    """A short list must have enough terms in the mode for the whole lap.

    A twist leaves no choice of mode, so it must not meet a free term in a mode that may not suit it."""
    risky = context.stock.free_modes - {SUITS_ANY_TERM}
    needed = len(game.teams) * (TERMS_TO_PICK_FROM + twist.terms - 1)
    return [
        mode
        for mode in twist.modes
        if mode in faces and mode not in risky and context.stock.has_terms(mode, needed)
    ]


def _suits(twist: Twist, game: Game, twists: Twists, context: Context) -> bool:
    """One child spares all teams the hard twists, since a twist has to be the same for all."""
    if twist.hard and (twists.for_children or any(player.child for player in context.players)):
        return False
    at_hand: dict[Need, bool] = {
        "canvas": not twists.on_paper,
        "voice": not game.typed,
        "hourglass": game.rules.hourglass is not None,
    }
    return twist.needs is None or at_hand[twist.needs]
