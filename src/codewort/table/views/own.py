"""The part of a view that is one device's own: its offers, and the secrets that its seats may know."""

from itertools import chain

from msgspec import Struct

from codewort.rules.cards import GuestWord
from codewort.rules.offers import Offer
from codewort.rules.rack import Slot, lay_out
from codewort.rules.state import Game
from codewort.rules.views.terms import TermView, terms_known_to
from codewort.table.authority import in_charge, may_recover
from codewort.table.context import RoomContext
from codewort.table.offers import device_offers, holds_pen, seat_offers
from codewort.table.proposals import proposals_for
from codewort.table.side_guesses.views import OwnSideGuess, own_side_guess
from codewort.table.state import NoticeKind, RoomState, Seat
from codewort.table.terms import guest_words
from codewort.table.views.awaited import ways_past_absent
from codewort.table.views.room import RoomView


class NoticeView(Struct, frozen=True):
    id: int
    kind: NoticeKind
    names: tuple[str, ...]
    lapsed: bool


class OwnSeat(Struct, frozen=True):
    id: int
    team: int
    performs: bool
    offers: list[Offer]
    terms: list[TermView]
    may_draw: bool
    side_guess: OwnSideGuess | None


class ChatView(Struct, frozen=True):
    name: str
    text: str


class ProposalView(Struct, frozen=True):
    seat: int
    word: str


class OwnTeam(Struct, frozen=True):
    team: int
    code_word: str | None
    """Never on a device that rival teams share, or have shared in this game."""
    slots: list[Slot]
    loose: str
    chat: list[ChatView]
    proposals: list[ProposalView]
    """For the code word, the oldest first. Only while words are chosen, and where `code_word` may show."""


class GuestWordView(Struct, frozen=True):
    id: int
    seat: int
    text: str
    headword: str
    struck: bool


class You(Struct, frozen=True):
    device: int
    host: bool
    in_charge: bool
    """Whether it decides about names, the lock and the settings."""
    offers: list[Offer]
    seats: list[OwnSeat]
    teams: list[OwnTeam]
    decks: tuple[str, ...]
    """For the host: the keys of the room's decks."""
    ways_on: list[Offer]
    """The offers, to the device or its seats, that get the room past someone awaited who is not there."""
    notice: NoticeView | None
    may_recover: bool
    guest_words: list[GuestWordView]


def own_view(state: RoomState, context: RoomContext, room: RoomView, device: int) -> You:
    seats = [_own_seat(state, seat, context) for seat in state.seats_at(device)]
    teams = sorted({seat.team for seat in seats})
    is_host = device == context.host
    offers = device_offers(state, device, context)
    connected = {seat.id for seat in room.seats if seat.connected}
    notice = state.device(device).notice
    return You(
        device=device,
        host=is_host,
        in_charge=device == in_charge(state, context.host),
        offers=offers,
        seats=seats,
        teams=[_own_team(state, state.game, device, team) for team in teams] if state.game else [],
        decks=state.decks if is_host else (),
        ways_on=ways_past_absent(room.awaited, connected, chain(offers, *(seat.offers for seat in seats))),
        notice=NoticeView(notice.id, notice.kind, notice.names, notice.lapsed) if notice else None,
        may_recover=not seats and not is_host and may_recover(state, context.present),
        guest_words=[_guest_word_view(word) for word in guest_words.shown_to(state, device)],
    )


def _own_seat(state: RoomState, seat: Seat, context: RoomContext) -> OwnSeat:
    return OwnSeat(
        id=seat.id,
        team=seat.team,
        performs=seat.performs,
        offers=seat_offers(state, seat, context),
        terms=terms_known_to(state.game, seat.player) if state.game else [],
        may_draw=holds_pen(state, seat),
        side_guess=own_side_guess(state, seat),
    )


def _guest_word_view(word: GuestWord) -> GuestWordView:
    return GuestWordView(word.id, word.author, word.term.text, word.term.played_as, word.struck)


def _own_team(state: RoomState, game: Game, device: int, index: int) -> OwnTeam:
    team = game.teams[index]
    slots, loose = lay_out(team.rack, team.sheet)
    return OwnTeam(
        team=index,
        code_word=team.code_word if state.device(device).teams == (index,) else None,
        slots=slots,
        loose=loose,
        chat=[ChatView(line.name, line.text) for line in state.chat if line.team == index],
        proposals=[ProposalView(each.seat, each.word) for each in proposals_for(state, device, index)],
    )
