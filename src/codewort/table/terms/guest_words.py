"""The terms that guests add in the lobby, and who may see them."""

from msgspec.structs import replace

from codewort.decks.dealing import assign
from codewort.decks.deck import Entry
from codewort.decks.tidying import tidy
from codewort.decks.typed_line import terms_on_line
from codewort.rules.cards import GuestWord
from codewort.table.authority import has_teacher, is_teacher, may_add_terms
from codewort.table.limits import MAX_WORDS_PER_GUEST
from codewort.table.refusal import Refused
from codewort.table.state import RoomState, Seat


def in_force(state: RoomState) -> list[GuestWord]:
    """The guests' terms that count under the room's present settings.

    A teacher may read all terms, so one that was written outside a classroom does not count inside one, and
    the other way round. Otherwise any host could read them by switching the room to a classroom."""
    if not state.settings.guest_words:
        return []
    return [word for word in state.guest_words if word.in_class == has_teacher(state)]


def to_play(state: RoomState) -> list[GuestWord]:
    return [word for word in in_force(state) if not word.struck]


def written_by(state: RoomState, seat: int) -> list[GuestWord]:
    return [word for word in in_force(state) if word.author == seat]


def shown_to(state: RoomState, device: int) -> list[GuestWord]:
    """The guests' terms that a device may see: its players' own, or all of them for a teacher.

    During a game it sees none. A term that vanished from the list would tell its author what is being
    performed."""
    if state.game is not None:
        return []
    own = {seat.id for seat in state.seats_at(device)}
    return [word for word in in_force(state) if word.author in own or is_teacher(state, device)]


def may_add(state: RoomState, seat: Seat) -> bool:
    return may_add_terms(state) and len(written_by(state, seat.id)) < MAX_WORDS_PER_GUEST


def add(state: RoomState, seat: Seat, text: str) -> RoomState:
    """Adds all the terms that a guest has typed on one line, or none of them."""
    terms = terms_on_line(text, state.settings.lang)
    if not terms:
        raise Refused("empty_text", tidy(text))
    for term in terms:
        state = _add_term(state, seat, term)
    if len(written_by(state, seat.id)) > MAX_WORDS_PER_GUEST:
        raise Refused("too_large", "terms")
    return state


def _add_term(state: RoomState, seat: Seat, text: str) -> RoomState:
    """Adds a term, unless this guest has added it already.

    Two guests may add the same term. Refusing the second would tell them what the first has written."""
    [term] = assign([Entry(text)], state.settings.lang)
    if any(word.term.key == term.key for word in written_by(state, seat.id)):
        return state
    word = GuestWord(state.next_id, seat.id, term, in_class=has_teacher(state))
    return replace(state, guest_words=(*state.guest_words, word), next_id=state.next_id + 1)


def withdraw(state: RoomState, id: int) -> RoomState:
    return replace(state, guest_words=tuple(word for word in state.guest_words if word.id != id))


def strike(state: RoomState, id: int, struck: bool) -> RoomState:
    """Takes a term out of play, or puts it back.

    A struck term still counts towards its author's limit, so a pupil cannot keep sending new ones."""
    words = (replace(word, struck=struck) if word.id == id else word for word in state.guest_words)
    return replace(state, guest_words=tuple(words))
