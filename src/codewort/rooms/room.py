"""A room in memory. It takes one change at a time: decide, save, and only then tell the devices."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from codewort.clock import Alarm
from codewort.rooms.drawings import Drawings
from codewort.rooms.insights import Insights
from codewort.rooms.limits import Bucket
from codewort.rooms.lookups import Findings, NotLookedUp, SideGuessesQuery, query_for
from codewort.rooms.presence import Connection, Presence
from codewort.rooms.saved_room import SavedRoom
from codewort.rooms.services import Services
from codewort.rooms.sleep import LOOK_EVERY_SECONDS, SleepWatch
from codewort.rooms.tokens import hash_token, new_token
from codewort.rules.pile import Seen
from codewort.rules.timekeeping import next_deadline
from codewort.storage.library import Combined
from codewort.table import transitions
from codewort.table.actions import Configure, Start
from codewort.table.context import RoomContext
from codewort.table.messages import Command, Ink
from codewort.table.refusal import Refused
from codewort.table.rivalry import Counts
from codewort.table.seats import seating
from codewort.table.side_guesses import judging
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet
from codewort.table.views.view import View, viewer

RETRY_SECONDS = 1.0


class Room:
    def __init__(self, services: Services, saved: SavedRoom, drawings: Drawings) -> None:
        self.drawings = drawings
        self.insights = Insights(services.dictionary)
        self.last_used = services.clock.now()
        self._services = services
        self._saved = saved
        self._presence = Presence(self.last_used)
        self.asking_for_recovery: set[int] = set()
        """The connected devices that have asked how to recover the room."""
        self._changing = asyncio.Lock()
        self._lookups = 0
        self._buckets: dict[int, Bucket] = {}
        self._host = saved.state.host
        """The device that everyone was last told has the host's controls."""
        self._sleep = SleepWatch(services.clock)
        self._presence_news = Bucket(services.limits.presence_news, self.last_used)
        self._tell_at: float | None = None
        self._alarm: Alarm | None = None
        self._closed = False
        self._judging = False
        self._follow_state()

    @property
    def state(self) -> RoomState:
        return self._saved.state

    @property
    def cards(self) -> CardSet:
        return self._saved.cards

    @property
    def seen(self) -> Seen:
        return self._saved.seen.terms

    @property
    def rivalry(self) -> Counts:
        return self._saved.rivalry

    @property
    def in_use(self) -> bool:
        return bool(self._presence.connections) or self._changing.locked() or self._lookups > 0

    @property
    def present(self) -> frozenset[int]:
        """The devices that are connected."""
        return self._presence.devices

    def device_for(self, token: str) -> int:
        token_hash = hash_token(token)
        device = next((device for device in self.state.devices if device.token_hash == token_hash), None)
        if device is None:
            raise Refused("bad_token")
        return device.id

    def is_host(self, device: int) -> bool:
        return device == self._context().host

    def view(self, device: int) -> View:
        return viewer(self.state, self._context())(device)

    def throttle(self, device: int) -> None:
        now = self._services.clock.now()
        if device not in self._buckets:
            self._buckets[device] = Bucket(self._services.limits.commands, now)
        if not self._buckets[device].take(now):
            raise Refused("too_fast")

    def connect(self, connection: Connection) -> None:
        returning = connection.device not in self._presence.devices
        self._presence.add(connection)
        all_told = returning and self._tell_of_presence()
        if not all_told:
            connection.send_view(self.view(connection.device))
        self.send_drawings(connection)

    def send_drawings(self, connection: Connection) -> None:
        for message in self.drawings.messages_for(connection.device):
            connection.send_drawing(message)

    def disconnect(self, connection: Connection) -> None:
        self.last_used = self._services.clock.now()
        self._presence.remove(connection, self.last_used)
        self.asking_for_recovery &= self.present
        if connection.device not in self._presence.devices and not self._closed:
            self._tell_of_presence()

    async def enrol(self, screen: bool) -> str:
        token = new_token()
        async with self._changing:
            await self._commit(seating.enrol(self.state, hash_token(token), screen, self._presence.devices))
        return token

    async def recover(self, device: int) -> None:
        async with self._changing:
            await self._commit(transitions.recover(self.state, device, self._presence.devices))
            self._tell()

    async def interrupt(self) -> None:
        """Stop the timers as a restart does. This is for players who have lost the link for the internet."""
        async with self._changing:
            if self.state.timer_runs:
                now = self._services.clock.now()
                await self._commit(transitions.restore(self.state, now, now))
                self._tell()

    async def unlock(self) -> None:
        async with self._changing:
            await self._commit(replace(self.state, locked=False, version=self.state.version + 1))
            self._tell()

    async def pause_if_deserted(self) -> None:
        """Call before unloading, or the next load would take the running timer for a sign of a restart."""
        if self.state.timer_runs:
            await self._change(self._pause_if_deserted)

    async def command(self, device: int, command: Command) -> None:
        """Returns once the command is on disk and the views are sent. Raises `Refused`."""
        self.throttle(device)
        await self._change(partial(self._carry_out, device, command))

    async def _change(self, change: Callable[[Findings], Awaitable[None]]) -> None:
        """Make a change under the lock.

        The lock is released while the dictionary is asked, so that the room does not stand still. The state
        may be another by then, so the change starts again from the beginning."""
        findings = Findings()
        while True:
            try:
                async with self._changing:
                    return await change(findings)
            except NotLookedUp as missing:
                query = missing.query
            self._lookups += 1
            try:
                with self._sleep.while_waiting():
                    findings[query] = await self._services.dictionary.ask(query.lang, query.look_up)
            finally:
                self._lookups -= 1

    async def _carry_out(self, device: int, command: Command, findings: Findings) -> None:
        sender = next((known for known in self.state.devices if known.id == device), None)
        if sender is None:
            raise Refused("bad_token")
        if command.id in sender.recent:
            return
        context = self._context_with(findings)
        await self._tick(context)
        seat = transitions.authorise(self.state, device, command, context)
        if query := query_for(self.state, seat, command.action):
            context = replace(context, lookup=findings.of(query))
        edited = None
        if isinstance(command.action, Start | Configure):
            edited = await self._services.library.edited(self.state.decks, self.cards)
        if edited:
            context = replace(context, cards=edited.cards)
        await self._commit(transitions.perform(self.state, device, seat, command, context), edited)
        self._tell(transitions.audience_of(self.state, seat, command))

    def draw(self, device: int, ink: Ink, source: Connection | None) -> None:
        """Ink bypasses the engine, and goes out at once."""
        drawings = self.drawings
        easel, message = drawings.add(device, ink)
        if message is None:
            return
        for connection in self._presence.connections:
            if connection is not source and drawings.shows(connection.device, easel):
                connection.send_ink(message)

    def announce(self, message: bytes) -> None:
        for connection in self._presence.connections:
            connection.send(message)

    def close(self) -> None:
        self._closed = True
        if self._alarm:
            self._alarm.cancel()
        for connection in self._presence.connections:
            connection.close()

    def _context(self) -> RoomContext:
        now = self._services.clock.now()
        presence = self._presence
        host = presence.acting_host(self.state, now)
        return RoomContext(
            now, self._services.chance, self.cards, presence.devices, host, seen=self._saved.seen.terms
        )

    def _context_with(self, findings: Findings) -> RoomContext:
        return replace(self._context(), study=partial(findings.study, self.state.settings.lang))

    async def _commit(self, state: RoomState, edited: Combined | None = None) -> None:
        await self._saved.save(state, edited)
        self._follow_state()

    def _follow_state(self) -> None:
        state = self.state
        changed_easels = self.drawings.follow(state)
        for connection in self._presence.connections:
            if connection.device in changed_easels:
                self.send_drawings(connection)
        self._services.checkpoints.note_timer(state.code, self._saved.revision, state.timer_runs)
        self._services.dictionary.prepare(state.settings.lang)
        self._set_alarm()
        if judging.turn_to_judge(state) and not self._judging:
            self._judging = True
            self._services.tasks.start(self._judge_side_guesses())

    async def _judge_side_guesses(self) -> None:
        """If this is refused, the room's next change starts it again."""
        try:
            with suppress(Refused):
                await self._change(self._save_side_results)
        finally:
            self._judging = False

    async def _save_side_results(self, findings: Findings) -> None:
        state = self.state
        turn = judging.turn_to_judge(state)
        if turn is None or turn.term is None or self._closed:
            return
        query = SideGuessesQuery(judging.texts_to_judge(state.side_guesses), turn.term, state.settings.lang)
        await self._commit(judging.judge(state, turn, findings.of(query), self._services.chance))
        self._tell()

    def _tell(self, audience: set[int] | None = None) -> None:
        """Send new views to everyone, or to these devices."""
        context = self._context()
        view_for = viewer(self.state, context)
        for connection in self._presence.connections:
            if audience is None or connection.device in audience:
                connection.send_view(view_for(connection.device))
        if audience is None:
            self._host = context.host
            self._tell_at = None
            self._set_alarm()

    def _tell_of_presence(self) -> bool:
        """Tell everyone who is connected. Returns False if that is put off until later.

        When a whole class reconnects at once, a new view for each arrival would flood every device."""
        now = self._services.clock.now()
        if self._presence_news.take(now):
            self._tell()
            return True
        if self._tell_at is None:
            self._tell_at = now + 1 / self._services.limits.presence_news.per_second
            self._set_alarm()
        return False

    def _set_alarm(self, earliest: float = 0.0) -> None:
        """Set the one alarm for whatever falls due next. It does no harm if it rings when nothing is due."""
        if self._alarm:
            self._alarm.cancel()
        clock = self._services.clock
        game = self.state.game
        now = clock.now()
        stand_in = self._presence.stand_in_from(self.state)
        times = [
            next_deadline(game) if game else None,
            stand_in if stand_in and stand_in > now else None,
            self._sleep.awake_at + LOOK_EVERY_SECONDS if self.state.timer_runs else None,
            self._tell_at,
        ]
        due = min((time for time in times if time is not None), default=None)
        if due is not None and not self._closed:
            self._alarm = clock.call_later(
                max(due - now, earliest), lambda: self._services.tasks.start(self._wake())
            )

    async def _wake(self) -> None:
        try:
            await self._change(self._do_what_is_due)
        except Refused:
            self._set_alarm(RETRY_SECONDS)

    async def _do_what_is_due(self, findings: Findings) -> None:
        context = self._context_with(findings)
        await self._tick(context)
        news_is_due = self._tell_at is not None and context.now >= self._tell_at
        if news_is_due or context.host != self._host:
            self._tell()
        self._set_alarm()

    async def _pause_if_deserted(self, findings: Findings) -> None:
        await self._tick(self._context_with(findings))
        if self.state.timer_runs and not self.present:
            await self._commit(transitions.pause(self.state, self._context()))
            self._tell()

    async def _tick(self, context: RoomContext) -> None:
        if self.state.timer_runs and self._sleep.has_slept():
            await self._commit(transitions.restore(self.state, self._sleep.awake_at, context.now))
            self._tell()
        self._sleep.note_awake()
        if (state := transitions.tick(self.state, context)) is not self.state:
            await self._commit(state)
            self._tell()
