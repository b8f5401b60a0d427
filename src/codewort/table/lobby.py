"""Setting a room up, starting a game and coming back from one."""

from random import Random

from msgspec import UNSET
from msgspec.structs import asdict, replace

from codewort.decks.builtin import builtin_names, is_for_learners, learners_decks
from codewort.rules.engine import new_game
from codewort.rules.house import PRESETS
from codewort.rules.pile import Pile
from codewort.rules.play.roles import MIN_TEAM_SIZE
from codewort.rules.twists.state import Twists
from codewort.table import at_once
from codewort.table.actions import Configure
from codewort.table.context import RoomContext
from codewort.table.refusal import Refused
from codewort.table.seats import lineup, seating
from codewort.table.settings import Settings, with_setup
from codewort.table.side_guesses.stored import SideGuesses
from codewort.table.state import RoomState, Seat
from codewort.table.terms.dealt_words import has_words_to_deal
from codewort.words.languages import WITH_DICTIONARY, language


def configure(state: RoomState, action: Configure, chance: Random) -> RoomState:
    settings = replace(state.settings, proposing=False)
    if action.setup is not UNSET:
        settings = with_setup(settings, action.setup)
    if action.preset is not UNSET:
        settings = replace(settings, rules=PRESETS[action.preset])
    named = {k: v for k, v in asdict(action).items() if v is not UNSET and k in Settings.__struct_fields__}
    settings = at_once.fit_settings(state.settings, replace(settings, **named), action)
    settings = _with_rivals(settings, action)
    if settings.proposing:
        # The proposal sets the teams next. A change on the way there would move players for nothing.
        settings = replace(settings, teams=state.settings.teams, computer=state.settings.computer)
    changed = replace(lineup.with_settings(state, settings), decks=_decks(state, settings, action))
    if settings.given_names != state.settings.given_names:
        # The names that they asked for may be no more.
        changed = seating.drop_requests(changed, changed.latecomers)
    if changed.decks != state.decks:
        changed = replace(changed, pile=changed.pile.of_size(0))
    changed = seating.give_names(changed, _to_be_named(state, settings), chance)
    return lineup.fit_teams(changed, state.settings.teams_of_players)


def start(state: RoomState, context: RoomContext) -> RoomState:
    state = to_lobby(state, context.present)
    for team, size in enumerate(state.team_sizes()):
        if size < MIN_TEAM_SIZE:
            raise Refused("team_too_small", str(team))
    at_once.require_own_devices(state)
    settings = state.settings
    faces = context.cards.in_play(settings.mime).modes
    if not faces:
        raise Refused("no_terms")
    game = new_game(
        context.for_game(state),
        teams=settings.teams,
        pile=state.pile.of_size(len(context.cards.cards)),
        rules=settings.rules if settings.lang in WITH_DICTIONARY else replace(settings.rules, hints=False),
        faces=faces,
        typed=settings.typed,
        moment=state.moment,
        computer=settings.computer,
        minutes=settings.time_limit,
        at_once=settings.at_once,
        twists=Twists(settings.paper, _is_for_children(state)) if settings.twists else None,
        lang=settings.lang,
        deals_words=has_words_to_deal(settings.lang, context.cards),
    )
    devices = tuple(
        replace(device, teams=tuple(sorted({seat.team for seat in state.seats_at(device.id)})))
        for device in state.devices
    )
    return replace(state, game=game, pile=Pile(), devices=devices)


def to_lobby(state: RoomState, present: frozenset[int]) -> RoomState:
    if (game := state.game) is None:
        return state
    devices = tuple(replace(device, teams=(), notice=None) for device in state.devices)
    state = replace(
        state,
        game=None,
        earlier=state.last_finished,
        pile=game.pile.for_next_game(),
        guest_words=tuple(word for word in state.guest_words if word.term.key not in game.pile.guests_used),
        moment=game.moment + 1,
        devices=devices,
        chat=(),
        proposals=(),
        side_guesses=SideGuesses(),
        takeovers=(),
    )
    return seating.seat_latecomers(state, present)


def _is_for_children(state: RoomState) -> bool:
    return state.settings.preset == "kids" or language(state.settings.lang).kids_deck in state.decks


def _to_be_named(state: RoomState, settings: Settings) -> list[Seat]:
    before = state.settings
    if not settings.given_names:
        return []
    if not before.given_names:
        return list(state.seats)
    if settings.lang == before.lang:
        return []
    # A name that the host has typed stays.
    return [seat for seat in state.seats if seat.name in language(before.lang).given_names]


def _with_rivals(settings: Settings, action: Configure) -> Settings:
    """The computer is one of two teams. Asking for more sends it away, which any client can do."""
    if settings.lang not in WITH_DICTIONARY:
        if action.computer:
            raise Refused("not_allowed", "the computer needs a language with a dictionary")
        return replace(settings, computer=None)
    if action.computer is UNSET and action.teams in (3, 4):
        return replace(settings, computer=None)
    return replace(settings, teams=2) if settings.computer else settings


def _decks(state: RoomState, settings: Settings, action: Configure) -> tuple[str, ...]:
    if action.decks is not UNSET:
        return tuple(dict.fromkeys(action.decks))
    own = tuple(key for key in state.decks if key not in builtin_names())
    builtin = tuple(key for key in state.decks if key not in own)
    if own and not builtin:
        return own
    # A learner's deck suits every preset, so only another language takes it out of play.
    if any(map(is_for_learners, builtin)) and settings.lang == state.settings.lang:
        return state.decks
    # A language whose standard deck is for learners leaves no choice, so that deck says nothing of the group.
    if any(is_for_learners(key) and key != language(state.settings.lang).standard_deck for key in builtin):
        return (*own, *learners_decks(settings.lang))
    had_kids_deck = builtin == (language(state.settings.lang).kids_deck,)
    # Children who have bent a rule of their preset are children still.
    for_kids = "kids" in (settings.preset, action.preset) or (had_kids_deck and not action.preset)
    record = language(settings.lang)
    if for_kids and (action.preset or action.lang):
        return (*own, *record.first_decks(for_kids=True))
    if settings.lang != state.settings.lang or (action.preset and had_kids_deck):
        return (*own, *record.first_decks())
    return state.decks
