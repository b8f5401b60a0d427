"""Twists over the wire: the setting, and the ink that they allow."""

import pytest

from codewort.table.messages import Refusal
from tests.support.table import seat_table
from tests.support.twists import force_twist
from tests.web.ink import numbers, start_drawing, stroke

TRIANGLE = [[0, 0, 100, 0, 0, 100]]


@pytest.fixture
def twisted(server, network, monkeypatch):
    async def begin(name, **settings):
        force_twist(monkeypatch, name)
        table = await seat_table(network, advance=server.advance, twists=True, **settings)
        server.chance.die = ["draw"]
        return table, await start_drawing(server, table)

    return begin


async def is_taken(pen, n, **fields):
    seen = len(pen.messages)
    await pen.socket.send_json(stroke(pen, n) | fields)
    await pen.sync()
    reasons = {message.reason for message in pen.messages[seen:] if isinstance(message, Refusal)}
    assert reasons <= {"against_twist"}
    return not reasons


async def test_no_preset_switches_twists_on_or_off(table):
    await table.do("configure", preset="quick")
    assert not table.room.settings.twists
    await table.do("configure", twists=True)
    await table.do("configure", preset="classic")
    assert table.room.settings.twists


async def test_a_second_line_is_refused_until_the_first_is_undone_even_after_a_restart(server, twisted):
    table, pen = await twisted("one_line")
    assert await is_taken(pen, 0) and await is_taken(pen, 1, op="more")
    assert not await is_taken(pen, 2)
    await server.restart()
    for device in table.devices:
        await device.connect()
    await table.do("resume")
    assert not await is_taken(pen, 2)
    assert not await is_taken(pen, 2, op="clear", points=[])
    assert await is_taken(pen, 2, op="undo", points=[]) and await is_taken(pen, 3)
    await table.sync()
    assert numbers(table.guesser) == [0, 1, 2, 3]


async def test_the_fat_pen_allows_no_thin_line_and_no_fill(twisted):
    _, pen = await twisted("fat_pen")
    assert not await is_taken(pen, 0, width=28)
    assert not await is_taken(pen, 0, width=70, points=[], fill=TRIANGLE)
    assert await is_taken(pen, 0, width=70)


async def test_each_term_of_a_lightning_round_keeps_its_own_drawing(twisted):
    table, pen = await twisted("lightning", play_along=True)
    assert not any(offer.type == "lock_in_guess" for device in table.devices for _, offer in device.offers())
    for pieces in (1, 2, 3):
        for n in range(pieces):
            assert await is_taken(pen, n)
        await table.do("guessed", team=pen.seat.team)
        await table.advance(3)
    replies = [await pen.request("GET", f"/drawings/{played.round}") for played in table.game.last_turn]
    assert [len(reply.json["ink"]) for reply in replies] == [1, 2, 3]
