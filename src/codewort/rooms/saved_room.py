"""A room as it stands on disk: making it, loading it and saving a change."""

import asyncio
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from codewort.rooms.services import Services
from codewort.rules.engine import restore
from codewort.rules.pile import Sighting
from codewort.storage.earlier_formats.rooms import upgrade_room
from codewort.storage.library import Combined
from codewort.storage.retention import KEEP_RIVALRY, KEEP_ROOM, KEEP_UNPLAYED_ROOM
from codewort.storage.rivalries import AddedCounts, owner_of
from codewort.storage.room_rows import RoomChange, RoomRow, StoredRoom, insert_room, update_room
from codewort.storage.seen import SeenTerms
from codewort.table.messages import encode
from codewort.table.rivalry import Counts, with_remark
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet
from codewort.table.terms.dealt_words import words_given_up


@dataclass(slots=True, repr=False)
class SavedRoom:
    """Its fields change only once the disk has the change."""

    services: Services
    state: RoomState
    revision: int
    cards_id: str
    cards: CardSet
    seen: SeenTerms
    rivalry: Counts

    async def save(self, state: RoomState, edited: Combined | None) -> None:
        """`edited` holds the room's new cards if one of its lists has been edited. Raises `Refused`."""
        services = self.services
        new_cards = edited
        if state.decks != self.state.decks:
            new_cards = await services.library.combine(state.decks, self.cards)
        cards_id = new_cards.id if new_cards else self.cards_id
        last_card = state.current_pile.last
        new_terms = () if last_card == self.state.current_pile.last else last_card
        sightings = (*new_terms, *words_given_up(self.state, state))
        state, counted = with_remark(self.state, state, self.rivalry)
        change = RoomChange(
            row=_row(state, self.revision + 1, cards_id, services.clock.date()),
            new_cards=new_cards.body if new_cards else None,
            keeps_ink_of=_rounds_to_keep(state) if state.moment != self.state.moment else None,
            seen=self.seen.rows(sightings),
            rivalry=AddedCounts(owner_of(state), counted, services.clock.date() + KEEP_RIVALRY),
        )
        store = services.store
        await store.run(update_room, change, services.limits.deck_bytes, store.inherited_clocks)
        self.seen.note_saved(sightings)
        self.rivalry.update(counted)
        self.state = state
        self.revision = change.row.revision
        self.cards_id = cards_id
        self.cards = new_cards.cards if new_cards else self.cards


async def save_new_room(services: Services, state: RoomState, cards: Combined) -> SavedRoom | None:
    """None if its code is taken."""
    row = _row(state, 0, cards.id, services.clock.date())
    if not await services.store.run(insert_room, row, cards.body, services.limits.rooms):
        return None
    seen = await services.seen.of(state)
    rivalry = await services.rivalries.of(state)
    return SavedRoom(services, state, row.revision, cards.id, cards.cards, seen, rivalry)


async def open_saved_room(services: Services, stored: StoredRoom) -> SavedRoom:
    cards = await services.library.card_set(stored.cards)
    state, used_up = await asyncio.to_thread(_read_state, stored.state, cards)
    seen = await services.seen.of(state)
    if used_up:
        seen.inherit(used_up)
    if state.game:
        state = replace(state, game=restore(state.game, stored.running_at or 0.0, services.clock.now()))
    # This fails for a snapshot that decodes well but names a host who is not among its devices.
    state.device(state.host)
    rivalry = await services.rivalries.of(state)
    return SavedRoom(services, state, stored.revision, stored.cards, cards, seen, rivalry)


def _row(state: RoomState, revision: int, cards_id: str, date: float) -> RoomRow:
    played = state.game is not None or state.moment > 0
    keep_until = date + (KEEP_ROOM if played else KEEP_UNPLAYED_ROOM)
    return RoomRow(state.code, revision, keep_until, cards_id, encode(state))


def _rounds_to_keep(state: RoomState) -> range:
    """When a game is left, only the drawings for the recap are still needed."""
    history = state.earlier.game.history if state.earlier else ()
    rounds = [turn.round for turn in history if turn.round is not None]
    return range(min(rounds), max(rounds) + 1) if rounds else range(0)


def _read_state(body: bytes, cards: CardSet) -> tuple[RoomState, list[Sighting]]:
    try:
        return msgspec.json.decode(body, type=RoomState), []
    except msgspec.ValidationError:
        # Only a snapshot of an earlier release has another shape.
        return upgrade_room(body, cards)
