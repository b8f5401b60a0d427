"""A real server, killed again and again while several rooms play at random."""

import asyncio
import sys
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from codewort.table.messages import Ack
from tests.cli.process import serving
from tests.storage.disk import query
from tests.support.devices import Network
from tests.support.moves import random_move
from tests.support.table import seat_table

KILLS = 50
# A life of this server is far shorter than a real drum roll or opening, which would hold up every game.
HURRIED = (
    sys.executable,
    "-c",
    "import codewort.cli; from codewort.rules.play import attempts, rounds; "
    "rounds.DRUM_ROLL_SECONDS = attempts.OPENING_SECONDS = 0.005; codewort.cli.main()",
)


class Witness:
    """Plays in one room, and remembers what the server has promised."""

    def __init__(self, table, chance):
        self.table, self.chance = table, chance
        self.acknowledged = {}
        self.phases = set()

    async def play(self, after_ack):
        devices = self.table.devices
        with suppress(ConnectionError):
            while True:
                await self.table.sync()
                if move := random_move([device.view for device in devices], self.chance):
                    index, seat, action = move
                    command = devices[index].command(**action, by=seat)
                    if isinstance(await devices[index].submit(command), Ack):
                        self.acknowledged[devices[index]] = command
                        self.phases.add(self.table.phase if self.table.connected else None)
                        after_ack()

    async def check_after_restart(self):
        before = {device: device.view for device in self.table.devices}
        for device, told in before.items():
            await device.connect()
            assert device.view.version >= told.version
            if device.view.version == told.version and told.game:
                assert without_time(device.game) == without_time(told.game)
        # A command's id is saved with its effect. One that was lost would now be refused or count anew.
        for device, command in self.acknowledged.items():
            unplayable = {**command, "action": {"type": "hand_on", "seat": -1}}
            assert await device.submit(unplayable) == Ack(command["id"])


def without_time(game):
    at_once = game.at_once and replace(game.at_once, hourglass=None, wait=None)
    return replace(game, timer=None, paused=None, at_once=at_once)


async def play_until_killed(server, witnesses, last_ack):
    acks, due = count(1), asyncio.Event()
    games = asyncio.gather(*(w.play(lambda: next(acks) == last_ack and due.set()) for w in witnesses))
    await asyncio.wait([games, asyncio.create_task(due.wait())], return_when=asyncio.FIRST_COMPLETED)
    server.kill()
    await games


@pytest.mark.slow
async def test_50_kills_lose_no_acknowledged_command(tmp_path):
    chance = Random(1)
    async with serving(tmp_path, command=HURRIED) as server, Network(server.url) as network:
        tables = [await seat_table(network, teams, preset="quick") for teams in (2, 3)]
        tables += [await seat_table(network, teams, at_once=True) for teams in (2, 3)]
        witnesses = [Witness(table, Random(seed)) for seed, table in enumerate(tables)]
        server.kill()

        for life in range(KILLS + 1):
            async with serving(tmp_path, command=HURRIED, port=server.port) as server:
                for witness in witnesses:
                    await witness.check_after_restart()
                if life < KILLS:
                    await play_until_killed(server, witnesses, chance.randint(1, 40))

    for alike in (witnesses[:2], witnesses[2:]):
        assert {"choosing", "picking", "performing", "reveal"} <= set().union(*(w.phases for w in alike))
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]
