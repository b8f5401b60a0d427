"""The part of a view that all devices share: the room, its settings and its seats."""

from typing import Literal

from msgspec import Struct

from codewort.rules.cards import Lang
from codewort.rules.computer.levels import Level
from codewort.rules.house import HouseRules, Preset
from codewort.rules.play.attempts import typists
from codewort.table.context import RoomContext
from codewort.table.game_proposal import suited_teams
from codewort.table.settings import Settings, Setup, TeamCount
from codewort.table.side_guesses.views import SideGuessesView, revealed_side_guesses
from codewort.table.state import RoomState
from codewort.table.terms import guest_words
from codewort.table.views.awaited import Awaited, awaited


class HouseRulesView(Struct, frozen=True):
    letters_per_term: Literal[1, 2]
    free_letters: bool
    positions: bool
    hourglass: int | None
    hints: bool


class SettingsView(Struct, frozen=True):
    setup: Setup
    lang: Lang
    teams: TeamCount
    rules: HouseRulesView
    paper: bool
    mime: bool
    typed: bool
    chat: bool
    given_names: bool
    computer: Level | None
    time_limit: int | None
    guest_words: bool
    at_once: bool
    twists: bool
    play_along: bool
    proposing: bool
    has_favourite: bool


class RequestView(Struct, frozen=True):
    id: int
    device: int
    team: int
    name: str
    seat: int | None
    connected: bool


class TakeoverView(Struct, frozen=True):
    name: str
    team: int
    by: Literal["host", "server"]


class SeatView(Struct, frozen=True):
    id: int
    name: str
    team: int
    connected: bool
    host: bool
    child: bool


class FormerSeatView(Struct, frozen=True):
    id: int
    name: str


class HostView(Struct, frozen=True):
    """The device that has the host's controls."""

    connected: bool
    screen: bool
    stand_in: bool


class RoomView(Struct, frozen=True):
    code: str
    era: int
    settings: SettingsView
    preset: Preset | None
    suited_teams: TeamCount
    """How many teams would suit the group."""
    childrens_hourglass: int | None
    """The seconds of a round in which a child performs."""
    childrens_cards: list[int]
    """The teams whose performer would draw from the children's deck and not the room's on a roll now."""
    deck_titles: tuple[str, ...]
    locked: bool
    has_screen: bool
    """Whether a table screen is connected."""
    seats: list[SeatView]
    former_seats: list[FormerSeatView]
    """Players who have left, but whom the game still names."""
    requests: tuple[RequestView, ...]
    takeovers: tuple[TakeoverView, ...]
    wins: tuple[int, ...]
    host: HostView
    awaited: list[Awaited]
    solving: list[int]
    """The connected seats that are typing an attempt."""
    guest_words: int
    """How many are waiting to be played."""
    has_recap: bool
    hidden_texts: int
    """How many a teacher has hidden."""
    hidden_drawings: tuple[int, ...]
    side_guesses: SideGuessesView | None
    """Only during the reveal."""


def room_view(state: RoomState, context: RoomContext) -> RoomView:
    return RoomView(
        code=state.code,
        era=state.era,
        settings=_settings_view(state.settings),
        preset=state.settings.preset,
        suited_teams=suited_teams(state),
        childrens_hourglass=state.settings.rules.childrens_hourglass,
        childrens_cards=_teams_with_childrens_cards(state, context),
        deck_titles=context.cards.titles,
        locked=state.locked,
        has_screen=any(device.screen and device.id in context.present for device in state.devices),
        seats=[
            SeatView(
                id=seat.id,
                name=seat.name,
                team=seat.team,
                connected=seat.device in context.present,
                host=seat.device == context.host,
                child=seat.child,
            )
            for seat in state.seats
        ],
        former_seats=[FormerSeatView(seat.id, seat.name) for seat in state.former_seats],
        requests=tuple(
            RequestView(each.id, each.device, each.team, each.name, each.seat, each.device in context.present)
            for each in state.requests
        ),
        takeovers=tuple(TakeoverView(each.name, each.team, each.by) for each in state.takeovers),
        wins=state.tally,
        host=HostView(
            connected=context.host in context.present,
            screen=state.device(context.host).screen,
            stand_in=context.host != state.host,
        ),
        awaited=awaited(state, context),
        solving=typists(state.game, context.for_game(state)) if state.game else [],
        guest_words=len(guest_words.to_play(state)),
        has_recap=state.last_finished is not None,
        hidden_texts=len(state.hidden_texts),
        hidden_drawings=state.hidden_drawings,
        side_guesses=revealed_side_guesses(state),
    )


def _teams_with_childrens_cards(state: RoomState, context: RoomContext) -> list[int]:
    if state.game is None:
        return []
    table = context.for_game(state)
    return [
        each.team for each in state.game.performances if table.has_childrens_card(each.team, each.performer)
    ]


def house_rules_view(rules: HouseRules) -> HouseRulesView:
    return HouseRulesView(
        letters_per_term=rules.letters_per_term,
        free_letters=rules.free_letters,
        positions=rules.positions,
        hourglass=rules.hourglass,
        hints=rules.hints,
    )


def _settings_view(settings: Settings) -> SettingsView:
    return SettingsView(
        setup=settings.setup,
        lang=settings.lang,
        teams=settings.teams,
        rules=house_rules_view(settings.rules),
        paper=settings.paper,
        mime=settings.mime,
        typed=settings.typed,
        chat=settings.chat,
        given_names=settings.given_names,
        computer=settings.computer,
        time_limit=settings.time_limit,
        guest_words=settings.guest_words,
        at_once=settings.at_once,
        twists=settings.twists,
        play_along=settings.play_along,
        proposing=settings.proposing,
        has_favourite=settings.favourite is not None,
    )
