"""A room goes on while the dictionary is at work."""

import asyncio

import pytest

from codewort.rooms.sleep import ASLEEP_AFTER_SECONDS
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.table.messages import Ack
from codewort.web.heartbeat import TICK_SECONDS


@pytest.fixture
def answering(server, monkeypatch):
    """A lookup sets `asked`, and then waits until `answering` is set."""
    answering = asyncio.Event()
    answering.asked = asyncio.Event()
    ask = server.services.dictionary.ask

    async def ask_slowly(*arguments):
        answering.asked.set()
        await answering.wait()
        return await ask(*arguments)

    monkeypatch.setattr(server.services.dictionary, "ask", ask_slowly)
    yield answering
    answering.set()


@pytest.fixture
async def table(server, new_table):
    server.chance.die = ["mime"]
    return await (await new_table(setup="call")).reach("performing")


async def test_a_pause_does_not_wait_behind_a_guess(table, answering):
    guess = asyncio.create_task(table.guesser.send("guess", text="Kirsche"))
    await answering.asked.wait()

    await table.host.do("pause")
    await table.host.do("resume")
    assert not guess.done()

    answering.set()
    await guess
    assert [line.text for line in table.guesser.game.round.lines] == ["Kirsche"]


async def test_the_sand_runs_out_during_a_lookup_and_the_guess_is_refused_as_a_late_one(
    server, table, answering
):
    guess = asyncio.create_task(table.guesser.refused("guess", text="Elefant"))
    await answering.asked.wait()

    await server.advance(600)
    answering.set()

    assert await guess == await table.guesser.refused("guess", text="Elefant")


async def test_a_socket_whose_command_waits_is_kept_and_hears_from_the_server(server, table, answering):
    guesser = table.guesser
    guess = asyncio.create_task(guesser.send("guess", text="Kirsche"))
    await answering.asked.wait()

    for _ in range(6):
        heard = len(guesser.messages)
        server.network_clock.advance(TICK_SECONDS)
        await guesser.until(lambda heard=heard: len(guesser.messages) > heard)

    answering.set()
    assert isinstance(await guess, Ack)


async def test_the_clock_of_a_game_against_the_computer_starts_after_the_wait(server, new_table, answering):
    table = await new_table(computer="normal", time_limit=15)
    answering.asked.clear()
    start = asyncio.create_task(table.host.do("start"))
    await answering.asked.wait()

    server.clock.advance(200)
    answering.set()
    await start

    assert (table.host.game.time_limit.left, table.host.game.paused) == (15 * 60, None)


async def test_a_long_wait_for_the_computers_question_is_not_taken_for_sleep(server, new_table, answering):
    answering.set()
    table = await (await new_table(computer="hard")).reach("drum_roll", guessed=False)
    answering.clear()
    answering.asked.clear()
    server.clock.advance(DRUM_ROLL_SECONDS)
    await answering.asked.wait()

    server.clock.advance(3 * ASLEEP_AFTER_SECONDS)
    answering.set()
    await table.host.until(lambda: table.phase == "reveal" or table.game.paused)

    assert table.game.paused is None
