"""The limits within one room, at their real values."""

import json

import pytest
from aiohttp import WSCloseCode

from codewort.api.limits import MAX_MESSAGE_BYTES
from codewort.decks.limits import MAX_BYTES, MAX_TERMS
from codewort.rooms.limits import MAX_DRAWING_POINTS, Limits
from codewort.rules.moves import MAX_TEXT
from codewort.table.limits import (
    CHAT_LINES_KEPT,
    MAX_DECKS_PER_ROOM,
    MAX_DEVICES,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
)
from codewort.table.messages import Refusal
from codewort.web.print_routes import MAX_PRINTED_CARDS
from tests.web.ink import picture, start_drawing, stroke
from tests.web.wire import refusal


@pytest.fixture
def server_options():
    return {"limits": Limits()}


@pytest.fixture
async def host(network):
    return await network.create()


def padded(device, size):
    return json.dumps(device.command("lock", locked=True)).ljust(size)


async def test_a_message_over_the_size_limit_is_refused_by_http(host):
    async def in_chunks():
        yield padded(host, MAX_MESSAGE_BYTES + 1).encode()

    for data in (padded(host, MAX_MESSAGE_BYTES + 1), in_chunks()):
        assert refusal(await host.request("POST", "/commands", data=data)) == (413, "too_large")
    assert (await host.request("POST", "/commands", data=padded(host, MAX_MESSAGE_BYTES))).status == 200


async def test_a_message_over_the_size_limit_closes_its_socket(host):
    await host.socket.send_str(padded(host, MAX_MESSAGE_BYTES - 1))
    await host.until(lambda: host.view.room.locked)

    await host.socket.send_str(padded(host, MAX_MESSAGE_BYTES + 1))

    await host.until(lambda: not host.connected)
    assert host.socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("start", ["", '{"action":', '{"type":"command","id":"a","action":{"x":'])
async def test_deep_nesting_is_malformed_and_the_socket_carries_on(host, start):
    nested = start + "[" * 8000 + "]" * 8000

    assert refusal(await host.request("POST", "/commands", data=nested)) == (400, "malformed")
    await host.socket.send_str(nested)
    await host.sync()
    assert host.messages[-1].reason == "malformed"


async def test_a_name_over_the_limit_is_refused(host):
    assert await host.refused("sit", name="ä" * (MAX_NAME_LENGTH + 1)) == "bad_name"
    await host.do("sit", name="ä" * MAX_NAME_LENGTH)


async def test_a_chat_line_over_the_limit_is_refused_and_only_the_latest_are_kept(server, new_table):
    host = (await (await new_table(setup="call")).reach("preparing")).host
    assert await host.refused("say", text="a" * (MAX_TEXT + 1)) == "malformed"

    lines = [str(number).ljust(MAX_TEXT, "a") for number in range(CHAT_LINES_KEPT + 1)]
    for line in lines:
        await server.advance(1)
        await host.do("say", text=line)

    assert [line.text for line in host.view.you.teams[0].chat] == lines[1:]


async def test_the_player_after_the_fortieth_is_refused(host):
    for number in range(MAX_PLAYERS):
        await host.do("sit", name=f"Gast {number}")

    assert await host.refused("sit", name="Zoe") == "room_full"


async def test_a_device_too_many_is_refused_until_one_without_a_seat_has_left(server, network, host):
    guests = [await network.join(host.code) for _ in range(MAX_DEVICES - 2)]
    screen = await network.join(host.code, screen=True)
    # News of a crowd's coming is put off for a moment.
    await server.advance(10)
    await host.until(lambda: host.view.room.has_screen)
    assert refusal(await network.request("POST", f"/api/rooms/{host.code}/devices")) == (
        409,
        "too_many_devices",
    )

    await screen.disconnect()
    await host.until(lambda: not host.view.room.has_screen)
    await network.join(host.code)

    assert refusal(await screen.request("GET", "/view")) == (401, "bad_token")
    assert (await guests[0].request("GET", "/view")).status == 200


async def test_a_deck_too_many_is_refused(host):
    assert await host.refused("configure", decks=["de-kinder"] * (MAX_DECKS_PER_ROOM + 1)) == "malformed"
    await host.do("configure", decks=["de-kinder"] * MAX_DECKS_PER_ROOM)


async def test_a_full_drawing_takes_no_more_and_still_reaches_a_latecomer(server, table):
    pen, pieces = await start_drawing(server, table), MAX_DRAWING_POINTS // 500
    for n in range(pieces):
        await pen.socket.send_json(stroke(pen, n, [1000] * 1000))
    await pen.sync()

    assert refusal(await pen.request("POST", "/ink", json=[stroke(pen, pieces)])) == (409, "drawing_full")
    assert sum(len(piece.points) for piece in picture(await table.join())) == 2 * MAX_DRAWING_POINTS


async def test_commands_past_the_burst_are_refused_for_that_device_until_time_has_passed(
    server, network, host
):
    rate, guest = Limits().commands, await network.join(host.code)
    for allowed in (rate.burst, rate.per_second):
        for _ in range(int(allowed)):
            await host.do("lock", locked=False)
        assert await host.refused("lock", locked=True) == "too_fast"
        by_http = await host.request("POST", "/commands", json=host.command("lock", locked=True))
        assert refusal(by_http) == (429, "too_fast")
        await guest.do("sit", name=f"Gast {allowed}")
        await server.advance(1)


async def test_a_flood_of_messages_closes_its_socket(host):
    for _ in range(int(Limits().socket_messages.burst) + 1):
        await host.socket.send_json({"type": "ping"})

    await host.until(lambda: not host.connected)
    assert host.messages[-1] == Refusal(None, "too_fast", "")


async def test_a_list_over_its_limits_is_refused_with_the_cause(host):
    too_large = await host.request("POST", "/lists", data="a" * (MAX_BYTES + 1))
    too_many = await host.request("POST", "/lists", data="\n".join(f"Wort {n}" for n in range(MAX_TERMS + 1)))

    assert refusal(too_large) == (413, "too_large")
    assert (too_many.status, too_many.json["code"]) == (422, "too_many_terms")


async def test_a_game_of_too_many_cards_is_not_printed(host):
    entries = [{"text": f"Wort {n}"} for n in range(6 * MAX_PRINTED_CARDS + 1)]
    saved = await host.request("POST", "/decks", json={"title": "Viel", "lang": "de", "entries": entries})
    await host.do("configure", decks=[saved.json["key"]])

    assert refusal(await host.request("GET", "/kit.pdf")) == (409, "too_many_cards")
