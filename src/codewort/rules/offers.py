"""Who may do what, phase by phase. Views list these offers, and the engine accepts nothing else."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules.cards import Mode
from codewort.rules.context import Context, Player
from codewort.rules.play.attempts import may_attempt
from codewort.rules.play.roles import can_perform, guessing_teams, performers_for
from codewort.rules.rejection import Rejected
from codewort.rules.state import (
    Asking,
    Choosing,
    DrumRoll,
    Finished,
    Game,
    LastAttempt,
    Opening,
    Partnering,
    Performance,
    Performing,
    Picking,
    Playing,
    Preparing,
    Ready,
    Reveal,
    Stealing,
)
from codewort.rules.twists import lightning


class Offer(Struct, frozen=True, omit_defaults=True):
    type: str
    choices: tuple[int | str, ...] | None = None
    """The values allowed for the action's first field."""
    overrule: bool = False
    """With `choose_word`: a word that the dictionary warns of can be kept all the same."""
    typed_only: bool = False
    """With `choose_word`: the game has no word to suggest."""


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


def _to_player(game: Game, player: Player, context: Context) -> Iterator[Offer]:
    # Whoever knows the term could spell it out on the rack.
    if not isinstance(game.phase, Choosing) and not game.knows_term(player.seat):
        yield offer(m.SetRack)
        yield offer(m.MoveTile)
        yield offer(m.ShuffleRack)
    performance = game.performance_for(player.team)
    performs = player.seat == performance.performer
    if game.paused:
        if game.paused == "restart" and performs:
            yield offer(m.Resume)
        return
    match game.phase:
        case Choosing():
            yield replace(offer(m.ChooseWord), overrule=may_overrule(game), typed_only=not game.deals_words)
        case Preparing():
            if player.team == performance.team or performs:
                yield offer(m.NamePerformer, performers_for(game, performance.team, context))
            yield from _attempt(game, player)
            if performs and not performance.waiting and can_perform(game, performance.team, context):
                yield offer(m.Roll)
        case LastAttempt() if may_attempt(game, player.team):
            yield from _attempt(game, player)
            yield offer(m.WaiveAttempt)
        case Playing():
            yield from _in_performance(game, performance, player, context)
        case Asking() as asking if player.team in asking.teams:
            yield offer(m.PickLetter, game.letters_to_ask(player.team))
        # When all play at once, one team must not cut short the answers that the others are reading.
        case Reveal() if player.team == performance.team and not game.at_once:
            yield offer(m.Proceed)


def _attempt(game: Game, player: Player) -> Iterator[Offer]:
    if may_attempt(game, player.team):
        yield offer(m.Attempt)
        yield offer(m.AnnounceAttempt)


def _in_performance(
    game: Game, performance: Performance, player: Player, context: Context
) -> Iterator[Offer]:
    performs = player.seat == performance.performer
    match performance.step:
        case Picking(terms) if performs:
            yield offer(m.PickTerm, range(len(terms)))
        case Partnering() if performs:
            yield offer(m.PickPartner, context.partners_for(performance.team, player.seat))
        case Ready() if performs and not performance.waiting:
            yield offer(m.TurnHourglass)
        case Performing() | Stealing() as step:
            yield from _while_guessing(game, performance, step, player)
        case DrumRoll(by="performer") if performs:
            yield offer(m.TakeBack)


def _while_guessing(
    game: Game, performance: Performance, step: Performing | Stealing, player: Player
) -> Iterator[Offer]:
    teams = guessing_teams(game, performance)
    typing = game.typed and not game.is_time_up(performance)
    performs = player.seat == performance.performer
    if not performance.is_known_to(player.seat):
        if typing and player.team in teams:
            yield offer(m.Guess)
        return
    if performs:
        yield offer(m.Guessed, teams)
        yield offer(m.Missed)
    if isinstance(step, Stealing):
        if performs and step.answer is not None:
            yield offer(m.AcceptGuess, [step.answer])
        return
    if performs:
        yield offer(m.Foul)
        lines = step.round.lines
        yield offer(m.AcceptGuess, (line.id for line in lines if line.kind != "clue" and line.team in teams))
    elif step.round.barred is None:
        yield offer(m.PartnerFoul)
    if typing and step.round.term.mode is Mode.EXPLAIN:
        yield offer(m.Clue)


def _to_host(game: Game, context: Context) -> Iterator[Offer]:
    if isinstance(game.phase, Choosing):
        if game.deals_words:
            waiting = (index for index, team in enumerate(game.teams) if team.code_word is None)
            yield offer(m.DealWord, waiting)
        if game.time_limit:
            yield offer(m.Resume if game.paused else m.Pause)
        return
    yield offer(m.EndGame)
    # A pause is for settling a dispute, so it takes none of the host's moves away.
    yield offer(m.Resume if game.paused else m.Pause)
    in_drum_roll = all(isinstance(performance.step, DrumRoll) for performance in game.performances)
    if not (isinstance(game.phase, Reveal | Opening) or in_drum_roll):
        yield offer(m.Skip)
    match game.phase:
        case Preparing():
            teams = (performance.team for performance in game.performances)
            yield offer(
                m.NamePerformer, (seat for team in teams for seat in performers_for(game, team, context))
            )
            yield offer(m.Award, _rightful_teams(game))
        case Playing():
            yield from _hosts_verdicts(game, context)
        case Reveal():
            yield offer(m.Proceed)
            yield offer(m.Award, _rightful_teams(game))


def _hosts_verdicts(game: Game, context: Context) -> Iterator[Offer]:
    # The performer is the only judge, for as long as their device is there to judge with.
    unjudged = [each for each in game.performances if each.performer in context.away]
    if guessers := [team for each in unjudged for team in guessing_teams(game, each)]:
        yield offer(m.Guessed, guessers)
        # When all play at once, a term that nobody judges counts as missed anyway.
        if not game.at_once:
            yield offer(m.Missed)
    if performing := [each.team for each in game.performances if isinstance(each.step, Performing)]:
        yield offer(m.Foul, performing if game.at_once else None)
    for step in (performance.step for performance in game.performances):
        if (
            isinstance(step, Performing)
            and step.round.barred is None
            and context.team_of(step.round.partner) is not None
        ):
            yield offer(m.PartnerFoul)
    if any(isinstance(each.step, DrumRoll) and each.step.by == "host" for each in game.performances):
        yield offer(m.TakeBack)


def _rightful_teams(game: Game) -> list[int]:
    """The teams that could have guessed the last term instead of the one that was credited."""
    if not game.history or game.computer or game.at_once:
        return []
    last = game.history[-1]
    if last.term is None or last.credited is None or last.awarded is not None:
        return []
    if lightning.was_on(last) or (last.term.mode is Mode.EXPLAIN and not last.term.open):
        return []
    return [team for team in range(len(game.teams)) if team not in (last.credited, last.barred)]
