"""The game as functions from one state to the next. `offers` says who may make which move."""

from typing import assert_never

from msgspec.structs import replace

from codewort.rules import moves as m
from codewort.rules import time_limit
from codewort.rules.cards import Lang, Mode
from codewort.rules.computer import playing as computer_play
from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM, Computer, Level
from codewort.rules.context import Context, Player
from codewort.rules.house import HouseRules
from codewort.rules.letters import WORD_LENGTH, CodeWordError, parse_code_word
from codewort.rules.offers import may_overrule, offers_to, require
from codewort.rules.pile import Pile
from codewort.rules.play import attempts, flow, questions, rounds, turns
from codewort.rules.rack import move_tile
from codewort.rules.rejection import Rejected
from codewort.rules.state import (
    Asking,
    DrumRoll,
    Game,
    Performance,
    Reveal,
    Team,
)
from codewort.rules.timekeeping import keep_time, running_timers
from codewort.rules.twists.state import Twists


def new_game(
    context: Context,
    *,
    teams: int,
    pile: Pile,
    rules: HouseRules = HouseRules(),  # noqa: B008 (frozen)
    faces: tuple[Mode, ...] = tuple(Mode),
    typed: bool = False,
    moment: int = 0,
    computer: Level | None = None,
    minutes: int | None = None,
    at_once: bool = False,
    twists: Twists | None = None,
    lang: Lang = "de",
    deals_words: bool = True,
) -> Game:
    first = PLAYERS_TEAM if computer else context.chance.randrange(teams)
    game = Game(rules, faces, typed, (Team(),) * teams, pile, (), moment, (moment,) * teams, at_once=at_once)
    game = turns.line_up(replace(game, twists=twists, lang=lang, deals_words=deals_words), first, context)
    if minutes:
        game = replace(game, time_limit=time_limit.start(minutes, context.now))
    if computer:
        game = _deal_word(replace(game, computer=Computer(computer)), COMPUTER_TEAM, context)
        if minutes:
            # Counting needs the dictionary, so any wait for it is over before the clock starts.
            game = computer_play.count_words(game, context)
    return game


def apply(game: Game, actor: Player | None, move: m.Move, context: Context) -> Game:
    """Make a move as a player, or with no player, as the host. Raises `Rejected`."""
    require(move, offers_to(game, actor, context))
    return flow.carry_on(_make(game, actor, move, context), context)


def _make(game: Game, actor: Player | None, move: m.Move, context: Context) -> Game:
    match move:
        case m.ChooseWord(text, overrule):
            assert actor is not None
            word = _parse(text, game.lang)
            if not (overrule and may_overrule(game)) and context.lookup.code_word != "ok":
                raise Rejected("unknown_word" if context.lookup.code_word == "unknown" else "inflected_word")
            return _set_code_word(game, actor.team, word, context)
        case m.DealWord(team):
            return _deal_word(game, team, context)
        case m.Attempt(text):
            assert actor is not None
            return attempts.attempt(game, actor.team, _parse(text, game.lang), context)
        case m.AnnounceAttempt(typing):
            assert actor is not None
            return attempts.announce(game, actor.seat, typing)
        case m.WaiveAttempt():
            assert actor is not None
            return attempts.waive(game, actor.team, context)
        case m.PickLetter(letter):
            assert actor is not None and isinstance(game.phase, Asking)
            return questions.ask_picked(game, game.phase, actor.team, letter, context)
        case m.Proceed():
            return turns.prepare(game, context)
        case m.Award(team):
            return questions.award(game, team, context)
        case m.Skip():
            return flow.stop_waiting(game, context)
        case m.SetRack() | m.MoveTile() | m.ShuffleRack():
            assert actor is not None
            return _arrange_rack(game, actor.team, move, context)
        case m.Pause():
            return replace(game, paused="host")
        case m.Resume():
            return replace(game, paused=None)
        case m.EndGame():
            return flow.end_game(game, context)
        case _:
            return _make_in(_performance_meant(game, actor, move, context), game, actor, move, context)


def _make_in(
    performance: Performance, game: Game, actor: Player | None, move: m.PerformanceMove, context: Context
) -> Game:
    match move:
        case m.NamePerformer(seat):
            return game.with_performance(replace(performance, performer=seat))
        case m.Roll() | m.TurnHourglass():
            # `flow` rolls or turns the hourglass as soon as no other team is awaited.
            return game.with_performance(replace(performance, waiting=True))
        case m.PickTerm(index, mode):
            return rounds.pick_term(game, performance, index, mode)
        case m.PickPartner(seat):
            return rounds.pick_partner(game, performance, seat)
        case m.Guess(text):
            assert actor is not None
            return rounds.hear_guess(game, performance, actor, text, context)
        case m.Clue():
            assert actor is not None
            return rounds.hear_clue(game, performance, actor, move, context)
        case m.Guessed() | m.AcceptGuess() | m.Missed() | m.Foul():
            return rounds.judge(game, performance, move, "performer" if actor else "host", context.now)
        case m.PartnerFoul():
            return rounds.bar_partner(game, performance, context)
        case m.TakeBack():
            return rounds.take_back(game, performance)
        case _:
            assert_never(move)


def _performance_meant(
    game: Game, actor: Player | None, move: m.PerformanceMove, context: Context
) -> Performance:
    """A player means their team's performance. Among several, the host's move says which one it is for."""
    if actor is not None:
        return game.performance_for(actor.team)
    match move:
        case m.Guessed(team) | m.Foul(int(team)):
            return game.performance_for(team)
        case m.NamePerformer(seat) if (seats_team := context.team_of(seat)) is not None:
            return game.performance_for(seats_team)
        case m.TakeBack():
            return next(p for p in game.performances if isinstance(p.step, DrumRoll) and p.step.by == "host")
    return game.turn


def tick(game: Game, context: Context) -> Game:
    """Carry on after time has passed or the players have changed. If nothing is due, the very same game
    comes back."""
    return flow.carry_on(game, context)


def restore(game: Game, running_at: float, now: float) -> Game:
    """Take up a stored game whose timers were last known to run at `running_at`.

    The game is paused until the players are back. Only a reveal goes on, which costs nobody anything."""
    running = running_timers(game)
    if not running:
        return game
    running_at = max(running_at, *(timer.since or 0.0 for timer in running))
    paused = keep_time(replace(game, paused="restart"), running_at)
    if isinstance(game.phase, Reveal) and running == [game.timer]:
        return keep_time(replace(paused, paused=None), now)
    return paused


def _parse(text: str, lang: Lang) -> str:
    try:
        return parse_code_word(text, lang)
    except CodeWordError as error:
        raise Rejected(error.cause, error.detail) from None


def _deal_word(game: Game, team: int, context: Context) -> Game:
    return _set_code_word(game, team, context.chance.choice(context.words_to_deal(team)), context)


def _set_code_word(game: Game, team: int, word: str, context: Context) -> Game:
    game = game.with_team(team, Team(word))
    if not all(team.code_word for team in game.teams):
        return game
    return turns.prepare(computer_play.count_words(game, context), context)


def _arrange_rack(game: Game, index: int, move: m.RackMove, context: Context) -> Game:
    team = game.teams[index]
    if isinstance(move, m.SetRack):
        rack = replace(team.rack, slots=move.slots)
    elif isinstance(move, m.MoveTile):
        rack = move_tile(team.rack, team.sheet, move)
    else:
        rack = replace(team.rack, order=tuple(context.chance.sample(range(WORD_LENGTH), WORD_LENGTH)))
    return game.with_team(index, replace(team, rack=rack))
