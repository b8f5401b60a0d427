"""Who may do what, phase by phase. Views list these offers, and the engine accepts nothing else."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.context import Context, Player
from codewort.rules.letters import ALPHABET
from codewort.rules.rejection import Rejected
from codewort.rules.state import (
    Asking,
    Choosing,
    DrumRoll,
    Finished,
    Game,
    LastAttempt,
    Partnering,
    Performing,
    Picking,
    Preparing,
    Ready,
    Reveal,
    Stealing,
)

MIN_TEAM_SIZE = 2


class Offer(Struct, frozen=True, omit_defaults=True):
    type: str
    choices: tuple[int | str, ...] | None = None
    """The values allowed for the action's first field."""
    overrule: bool = False
    """With `choose_word`: a word that the dictionary warns of can be kept all the same."""


def offer(action: type[m.Action], choices: Iterable[int | str] | None = None) -> Offer:
    return Offer(str(action.__struct_config__.tag), None if choices is None else tuple(choices))


def open_offers(offers: Iterable[Offer]) -> list[Offer]:
    return [candidate for candidate in offers if candidate.choices != ()]


def require(action: m.Action, offers: Iterable[Offer]) -> None:
    found = next((o for o in offers if o.type == action.__struct_config__.tag), None)
    if found is None:
        raise Rejected("not_allowed")
    if found.choices is not None and getattr(action, action.__struct_fields__[0]) not in found.choices:
        raise Rejected("bad_choice")


def offers_to(game: Game, actor: Player | None, context: Context) -> list[Offer]:
    """The moves open to a player, or with no player, to the host."""
    if isinstance(game.phase, Finished):
        return []
    return open_offers(_to_host(game, context) if actor is None else _to_player(game, actor, context))


def may_overrule(game: Game) -> bool:
    """Whether a team can keep a doubtful code word. The computer could never find such a word."""
    return game.computer is None


def guessing_teams(game: Game) -> list[int]:
    match game.phase:
        case Performing(round) if round.term.open:
            return [team for team in range(len(game.teams)) if team != round.barred]
        case Performing():
            return [game.turn.team]
        case Stealing(queue=queue):
            return [queue[0]]
    return []


def may_draw(game: Game, seat: int) -> bool:
    return (
        isinstance(game.phase, Performing)
        and game.phase.round.term.mode is Mode.DRAW
        and not game.phase.time_up
        and not game.paused
        and game.knows_term(seat)
    )


def has_drawn(game: Game, seat: int) -> bool:
    """Whether the seat has had a pen in this round. Its ink can arrive after the pen is put down."""
    return (
        isinstance(game.phase, Performing | Stealing | DrumRoll)
        and game.phase.round.term.mode is Mode.DRAW
        and game.knows_term(seat)
    )


def _to_player(game: Game, player: Player, context: Context) -> Iterator[Offer]:
    # Whoever knows the term could spell it out on the rack.
    if not isinstance(game.phase, Choosing) and not game.knows_term(player.seat):
        yield offer(m.SetRack)
        yield offer(m.MoveTile)
        yield offer(m.ShuffleRack)
    performs = player.seat == game.turn.performer
    if game.paused:
        if game.paused == "restart" and performs:
            yield offer(m.Resume)
        return
    match game.phase:
        case Choosing():
            yield replace(offer(m.ChooseWord), overrule=may_overrule(game))
        case Preparing():
            has_the_turn = player.team == game.turn.team
            if has_the_turn or performs:
                yield offer(m.NamePerformer, context.performers_for(game.turn.team))
            if has_the_turn and game.turn.attempt is None:
                yield offer(m.Attempt)
                yield offer(m.AnnounceAttempt)
            if performs and context.can_play(game.turn.team):
                yield offer(m.Roll)
        case LastAttempt() if player.team == game.turn.team:
            yield offer(m.Attempt)
            yield offer(m.AnnounceAttempt)
            yield offer(m.WaiveAttempt)
        case Picking(terms) if performs:
            yield offer(m.PickTerm, range(len(terms)))
        case Partnering() if performs:
            yield offer(m.PickPartner, context.partners_for(game.turn.team, player.seat))
        case Ready() if performs:
            yield offer(m.TurnHourglass)
        case Performing() | Stealing():
            yield from _in_round(game, game.phase, player)
        case DrumRoll(by="performer") if performs:
            yield offer(m.TakeBack)
        case Asking(team) if player.team == team:
            asked = game.teams[team].sheet.asked
            yield offer(m.PickLetter, (letter for letter in ALPHABET if letter not in asked))
        case Reveal() if player.team == game.turn.team:
            yield offer(m.Proceed)


def _in_round(game: Game, phase: Performing | Stealing, player: Player) -> Iterator[Offer]:
    teams = guessing_teams(game)
    typing = game.typed and not phase.time_up
    if not game.knows_term(player.seat):
        if typing and player.team in teams:
            yield offer(m.Guess)
        return
    if player.seat == game.turn.performer:
        yield offer(m.Guessed, teams)
        yield offer(m.Missed)
    if isinstance(phase, Stealing):
        if player.seat == game.turn.performer and phase.answer is not None:
            yield offer(m.AcceptGuess, [phase.answer])
        return
    if player.seat == game.turn.performer:
        yield offer(m.Foul)
        lines = phase.round.lines
        yield offer(m.AcceptGuess, (line.id for line in lines if line.kind != "clue" and line.team in teams))
    elif phase.round.barred is None:
        yield offer(m.PartnerFoul)
    if typing and phase.round.term.mode is Mode.EXPLAIN:
        yield offer(m.Clue)


def _to_host(game: Game, context: Context) -> Iterator[Offer]:
    if isinstance(game.phase, Choosing):
        yield offer(m.DealWord, (index for index, team in enumerate(game.teams) if team.code_word is None))
        if game.time_limit:
            yield offer(m.Resume if game.paused else m.Pause)
        return
    yield offer(m.EndGame)
    # A pause is for settling a dispute, so it takes none of the host's moves away.
    yield offer(m.Resume if game.paused else m.Pause)
    if not isinstance(game.phase, Reveal | DrumRoll):
        yield offer(m.Skip)
    # The performer is the only judge, for as long as their device is there to judge with.
    if isinstance(game.phase, Performing | Stealing) and game.turn.performer in context.away:
        yield offer(m.Guessed, guessing_teams(game))
        yield offer(m.Missed)
    match game.phase:
        case Preparing():
            yield offer(m.NamePerformer, context.performers_for(game.turn.team))
            yield offer(m.Award, _rightful_teams(game))
        case Performing(round):
            yield offer(m.Foul)
            if context.team_of(round.partner) is not None and round.barred is None:
                yield offer(m.PartnerFoul)
        case DrumRoll(by="host"):
            yield offer(m.TakeBack)
        case Reveal():
            yield offer(m.Proceed)
            yield offer(m.Award, _rightful_teams(game))


def _rightful_teams(game: Game) -> list[int]:
    """The teams that could have guessed the last term instead of the one that was credited."""
    if not game.history or game.computer:
        return []
    last = game.history[-1]
    if last.term is None or last.credited is None or last.awarded is not None:
        return []
    if last.term.mode is Mode.EXPLAIN and not last.term.open:
        return []
    return [team for team in range(len(game.teams)) if team not in (last.credited, last.barred)]
