"""The room never waits in silence for someone who cannot act."""

from contextlib import suppress
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from codewort.rooms.presence import Presence
from codewort.rules.cards import Mode
from codewort.rules.offers import Offer
from codewort.rules.twists.state import LapTwist
from codewort.table.authority import CLASSROOM_GRACE_SECONDS
from codewort.table.refusal import Refused
from codewort.table.views.awaited import Awaited
from tests.rooms.bare_room import HOST, VARIANTS, BareRoom
from tests.support.moves import random_move

SEEDS = range(12)
STEPS = 200
# By the rules, and not asked of the code under test: what a player does to take the game a step further.
PLAYS = {
    "choose_word",
    "roll",
    "pick_term",
    "pick_partner",
    "turn_hourglass",
    "missed",
    "pick_letter",
    "resume",
    "waive_attempt",
}


class RestlessRoom(BareRoom):
    """Devices drop out and return, players leave and join, the host's role wanders, the server restarts."""

    def __init__(self, teams, seed, **settings):
        super().__init__(teams, seed, **settings)
        if seed % 4 == 3:
            self.state = replace(self.state, settings=replace(self.state.settings, setup="classroom"))
        self.presence = Presence(0.0)
        self.connections = {device: SimpleNamespace(device=device) for device in self.devices}
        for connection in self.connections.values():
            self.presence.add(connection)

    def connected_views(self):
        host = self.presence.acting_host(self.state, self.context.now)
        self.context = replace(self.context, present=self.presence.devices, host=host)
        return [view for view in self.views() if view.you.device in self.context.present]

    def step(self):
        views, luck = self.connected_views(), self.chance.random()
        move = random_move(views, self.chance)
        # A rematch, or a seat in another team, may be refused.
        with suppress(Refused):
            if luck < 0.15 or not views:
                self._come_or_go(self.chance.choice(self.devices))
            elif luck < 0.3:
                self._change_seats(self.chance.choice(views).you)
            elif luck < 0.32:
                self.restart()
            elif luck < 0.45 or move is None:
                self.wait(self.chance.choice((3, 10, 60)))
            else:
                index, seat, action = move
                self.do(views[index].you.device, seat, action)

    def _come_or_go(self, device):
        if device in self.presence.devices:
            self.presence.remove(self.connections[device], self.context.now)
        else:
            self.presence.add(self.connections[device])

    def _change_seats(self, you):
        fields = {"remove": "seat", "claim": "seat", "hand_on": "seat", "admit": "request"}
        actions = [{"type": "sit", "name": f"P{self.state.next_id}"}]
        actions += [
            {"type": offer.type, fields[offer.type]: self.chance.choice(offer.choices)}
            for offer in you.offers
            if offer.type in fields
        ]
        self.do(you.device, None, self.chance.choice(actions))


def can_play(view, awaited):
    if awaited.role == "host":
        return any(offer.type in ("start", "resume") for offer in view.you.offers)
    own = [seat for seat in view.you.seats if seat.id in awaited.seats]
    return any(offer.type in PLAYS for seat in own for offer in seat.offers)


def check(room, views):
    """Returns who is missing."""
    shared, game = views[0].room, views[0].game
    if not shared.awaited:
        assert game.timer.running and game.phase in ("drum_roll", "reveal")
    for awaited in shared.awaited:
        assert awaited.connected == any(can_play(view, awaited) for view in views)
        assert set(awaited.seats) <= {seat.id for seat in shared.seats}
        assert awaited.seats or awaited.role != "performer"
    missing = [awaited.role for awaited in shared.awaited if not awaited.connected]
    if missing and shared.host.connected:
        assert any(view.you.ways_on for view in views)
    if not shared.host.connected:
        # Either a player stands in before long, or a new device can recover the room.
        later = room.presence.acting_host(room.state, room.context.now + CLASSROOM_GRACE_SECONDS)
        assert later in room.context.present or all(view.you.may_recover for view in views)
    for view in views:
        check_ways_on(view.you, missing)
    return missing


def check_ways_on(you, missing):
    offers = [*you.offers, *(offer for seat in you.seats for offer in seat.offers)]
    assert missing or not you.ways_on
    for way in you.ways_on:
        assert any(o.type == way.type and set(way.choices or ()) <= set(o.choices or ()) for o in offers)


def checked_steps(room):
    """The game's view and the missing roles, after each step."""
    for _ in range(STEPS):
        room.step()
        if views := room.connected_views():
            yield views[0].game, check(room, views)


@pytest.mark.slow
def test_whoever_leaves_someone_can_go_on_or_the_screens_say_who_is_needed():
    rooms = (RestlessRoom(2 + seed % 3, seed, rules={"free_letters": seed % 2 == 0}) for seed in SEEDS)
    missed = {role for room in rooms for _, roles in checked_steps(room) for role in roles}
    assert missed == {"host", "performer", "team", "newcomer"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_that_holds_against_the_computer_and_the_clock_up_to_the_last_attempts(variant):
    games = [game for seed in SEEDS[:4] for game, _ in checked_steps(RestlessRoom(2, seed, **variant))]
    assert any(game.phase == "last_attempt" for game in games)
    assert any(game.paused == "restart" for game in games)


async def test_everyone_learns_that_the_performer_is_gone_and_the_host_is_prompted(table):
    await table.reach("preparing")
    await table.do("skip")
    ben = (await table.reach("performing")).performer
    await table.drop(ben)
    for device in table.connected:
        assert device.view.room.awaited == [Awaited("performer", 1, (ben.seat.id,), connected=False)]
    verdicts = [Offer("guessed", (1,)), Offer("missed")]
    assert [device.view.you.ways_on for device in table.connected] == [[*verdicts, Offer("skip")], [], []]


async def test_a_team_mate_is_prompted_to_perform_for_a_player_who_is_gone(table):
    await table.reach("preparing")
    await table.do("skip")
    ben, dana = table.team(1)
    await table.drop(ben)
    assert dana.view.you.ways_on == [Offer("name_performer", (dana.seat.id,))]


async def test_a_player_who_is_offline_is_not_suggested(table):
    ben, dana = (await table.reach("preparing")).team(1)
    await table.drop(ben)
    await table.do("skip")
    assert table.performer is dana


async def test_the_host_gives_the_verdict_only_while_the_performer_is_gone(server, table):
    server.chance.first_team = 1
    await table.reach("performing")
    assert await table.host.refused("guessed", by=None, team=1) == "not_allowed"

    await table.drop(table.performer)
    await table.host.do("guessed", team=1)
    await table.advance(3)

    assert (table.phase, table.game.last.credited) == ("reveal", 1)


def test_a_team_with_letters_to_pick_for_several_terms_is_awaited_once():
    room = BareRoom(
        2, 0, twists=True, rules={"free_letters": True}, first_twist=LapTwist("lightning", Mode.MIME)
    )
    for team in range(2):
        room.do(HOST, None, {"type": "deal_word", "team": team})
    performer = room.state.seat(room.state.game.turn.performer)
    for action in ({"type": "roll"}, {"type": "pick_term", "index": 0}, {"type": "turn_hourglass"}):
        room.do(performer.device, performer.id, action)
    for _ in range(3):
        room.do(performer.device, performer.id, {"type": "guessed", "team": performer.team})
        room.wait(3)
    view = room.views()[0]
    assert view.game.phase == "asking"
    assert [each.team for each in view.room.awaited] == [performer.team]
