"""All that one device can do works through `codewort.api` alone."""

import pytest

from codewort.api.routes import ROUTES
from codewort.api.routing import find_route
from codewort.rooms.registry import Registry
from codewort.rooms.services import Services
from codewort.storage.store import Store
from codewort.table.refusal import Refused
from tests.api.direct import DirectDevice, DirectNetwork, InlineDictionary, InlineWorker
from tests.support.chance import ScriptedChance
from tests.support.clock import FakeClock
from tests.support.decks import KNOWN_DECK
from tests.support.server import ROOMY_LIMITS
from tests.support.table import seat_table

WORDS = b"Igel\nLeiter\nWolke\nHarke\nAmsel\nTeich\nHecke\nSpaten\nTulpe\nRegen\nApfel\nSchaukel"


def no_lock(folder):
    return lambda: None


@pytest.fixture
async def network(tmp_path):
    store = Store(tmp_path, no_lock)
    decks = [KNOWN_DECK]
    services = Services(
        store, FakeClock(), ScriptedChance(0), InlineWorker(), InlineDictionary(), ROOMY_LIMITS, decks
    )
    registry = Registry(services)
    yield DirectNetwork(registry)
    registry.close_rooms()
    await services.close()


@pytest.fixture
async def table(network):
    services = network.registry.services

    async def advance(seconds):
        end = services.clock.now() + seconds
        while services.clock.ring_next(end):
            await services.tasks.finish()

    return await seat_table(network, advance=advance)


async def test_a_game_is_played_to_its_recap(network, table):
    network.registry.services.chance.die = ["draw"]
    await table.reach("performing")
    pen, round = table.performer, table.game.round.id
    stroke = {"type": "ink", "round": round, "seat": pen.seat.id, "n": 0, "op": "start", "points": [1, 2]}
    await pen.socket.send_json(stroke)
    assert table.guesser.messages[-1].points == (1, 2)

    await table.reach("finished")

    recap = await table.host.request("GET", "/recap")
    drawing = await table.host.request("GET", f"/drawings/{round}")
    results = await table.host.request("GET", "/terms.csv")
    assert recap.json["game"]["phase"] == "finished"
    assert drawing.json["ink"] == [stroke]
    assert recap.json["turns"][0]["term"]["text"] in results.body.decode()


async def test_a_list_is_read_saved_and_exported(network):
    secret = (await network.request("POST", "/api/lists/secret", json={})).json["secret"]
    headers = {"Authorization": f"Bearer {secret}"}

    reading = await network.request("POST", "/api/lists/reading", headers=headers, data=WORDS)
    wanted = {"title": "Garten", "lang": "de", "entries": reading.json["entries"]}
    saved = await network.request("POST", "/api/lists", headers=headers, json=wanted)
    assert saved.status == 201, saved
    mine = await network.request("GET", "/api/lists", headers=headers)
    export = await network.request("GET", f"/api/lists/{saved.json['key']}/terms.csv", headers=headers)

    assert [each["title"] for each in mine.json["lists"]] == ["Garten"]
    assert mine.json["link"] == f"https://pocket.test/lists#owner={secret}"
    assert b"Leiter" in export.body


async def test_a_refusal_is_an_answer_and_the_adapter_is_told_what_to_count(network):
    await network.create()

    reply = await network.request("POST", "/api/rooms/AAAAA/devices", json={})

    assert (reply.status, reply.json["reason"]) == (404, "no_room")
    assert network.tally.counted == ["new_rooms", "wrong_codes"]


async def test_a_conversation_cannot_go_on_after_a_bad_token(network):
    host = await network.create()

    with pytest.raises(Refused) as refused:
        await DirectDevice(network, host.code, "wrong").connect()

    assert refused.value.reason == "bad_token"


@pytest.mark.parametrize(
    ("method", "path", "params"),
    [
        ("GET", "/api/rooms/KWMFS/drawings/12", {"code": "KWMFS", "round": "12"}),
        ("GET", "/api/rooms/KWMFS/decks/my%20deck.csv", {"code": "KWMFS", "key": "my deck"}),
        ("POST", "/api/lists/abc/revisions/3", {"key": "abc", "revision": "3"}),
        ("GET", "/api/rooms/KWMFS/drawings/last", None),
        ("GET", "/api/rooms/KWMFS/terms-csv", None),
        ("POST", "/api/rooms/KWMFS/view", None),
        ("GET", "/api/rooms/KWMFS/kit.pdf", None),
    ],
)
def test_a_route_is_found_by_its_method_and_whole_path(method, path, params):
    found = find_route(ROUTES, method, path)

    assert (found and found[1]) == params
