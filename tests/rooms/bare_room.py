"""A room's pure logic with no socket or disk, for tests that take thousands of steps."""

from random import Random

import msgspec
from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.rules.context import Lookup
from codewort.rules.pile import note
from codewort.rules.timekeeping import next_deadline
from codewort.table import transitions
from codewort.table.context import RoomContext
from codewort.table.messages import Command
from codewort.table.seats import seating
from codewort.table.settings import Settings
from codewort.table.side_guesses import judging
from codewort.table.state import Device, RoomState
from codewort.table.terms.card_set import combine
from codewort.table.views.view import viewer
from tests.rules.table import study_german
from tests.support.moves import random_move

CARDS = combine([], [builtin_deck("de-standard")])
HOST = 0
# For two teams: the house rules beside the printed game, alone and all at once.
VARIANTS = (
    {"computer": "hard", "preset": "quick"},
    {"time_limit": 5, "children": (1,), "guest_words": True, "play_along": True},
    {"computer": "hard", "preset": "quick", "time_limit": 20, "children": (0, 2), "guest_words": True},
)


def carry_out(state, device, command, context):
    seat = transitions.authorise(state, device, command, context)
    return transitions.perform(state, device, seat, command, context)


def make_command(state, seat, action):
    moment = state.game.moment if state.game else None
    return msgspec.convert(
        {"id": "c", "seat": seat, "moment": moment, "era": state.era, "action": action}, Command
    )


class BareRoom:
    """A call with a device of every kind: the host's phone, phones of one player, a team's tablet, a phone
    that rivals share, a table screen and a spectator."""

    def __init__(self, teams, seed, children=(), first_twist=None, cards=CARDS, **settings):
        """`children` are places among the seats. With `guest_words`, every player adds one.

        `first_twist` is a `LapTwist` for the first lap, which would otherwise have none."""
        self.chance = Random(seed)
        self.state = RoomState(
            "CFGHK", Settings("call", "de"), ("de-standard",), HOST, (Device(HOST, "", False),), 1
        )
        self.context = RoomContext(0.0, self.chance, cards, frozenset({HOST}), HOST, study=study_german)
        self.do(HOST, None, {"type": "configure", "setup": "call", "teams": teams, **settings})
        self._sit(HOST, 0)
        # When all play at once, rivals cannot share a phone.
        shared = [[team] for team in range(teams)] if self.state.settings.at_once else [range(teams)]
        for seats in (*([team] for team in range(1, teams)), [teams - 1] * 2, *shared, []):
            self._sit(self._enrol(screen=False), *seats)
        self._enrol(screen=True)
        for place, seat in enumerate(self.state.seats):
            if place in children:
                self.do(HOST, None, {"type": "set_child", "seat": seat.id, "child": True})
            if self.state.settings.guest_words:
                self.do(seat.device, seat.id, {"type": "add_word", "text": f"der Gast{seat.id}x, -e"})
        self.do(HOST, None, {"type": "start"})
        if first_twist:
            twists = replace(self.state.game.twists, current=first_twist, decided_at=0)
            self.state = replace(self.state, game=replace(self.state.game, twists=twists))

    @property
    def devices(self):
        return [device.id for device in self.state.devices]

    def views(self):
        return list(map(viewer(self.state, self.context), self.devices))

    def do(self, device, seat, action, lookup=None):
        context = replace(self.context, lookup=lookup or Lookup())
        self.state = carry_out(self.state, device, make_command(self.state, seat, action), context)
        seen = dict(self.context.seen)
        note(seen, self.state.current_pile.last)
        self.context = replace(self.context, host=self.state.host, seen=seen)

    def wait(self, seconds):
        self.context = replace(self.context, now=self.context.now + seconds)
        self.state = transitions.tick(self.state, self.context)

    def restart(self):
        """The server is away for an hour."""
        away_since = self.context.now
        self.context = replace(self.context, now=away_since + 3600)
        if self.state.game:
            self.state = transitions.restore(self.state, away_since, self.context.now)

    def step(self):
        """A random offered move, or time passing."""
        chance, game = self.chance, self.state.game
        move = random_move(self.views(), chance)
        if move is None or (game and next_deadline(game) and chance.random() < 0.25):
            self.wait(chance.choice((3, 3, 10, 60)))
        else:
            index, seat, action = move
            lookup = Lookup(correct=chance.random() < 0.2, is_part=chance.random() < 0.3)
            self.do(self.devices[index], seat, action, lookup)
        if turn := judging.turn_to_judge(self.state):
            right_texts = [text for text in judging.texts_to_judge(self.state.side_guesses) if text[-1] < "5"]
            self.state = judging.judge(self.state, turn, right_texts, chance)

    def _enrol(self, screen):
        self.state = seating.enrol(self.state, f"hash {self.state.next_id}", screen, self.context.present)
        self.context = replace(self.context, present=frozenset(self.devices))
        return self.devices[-1]

    def _sit(self, device, *teams):
        for team in teams:
            self.do(device, None, {"type": "sit", "team": team, "name": f"P{self.state.next_id}"})
