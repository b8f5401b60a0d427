"""The worker processes of a real server."""

import psutil

from tests.cli.process import eventually, serving
from tests.support.devices import Network
from tests.support.table import seat_table


async def test_a_worker_process_judges_code_words(tmp_path):
    async with serving(tmp_path) as server, Network(server.url) as network:
        host = (await (await seat_table(network)).reach("choosing")).host

        assert await host.refused("choose_word", text="Brzlfrmp") == "unknown_word"
        await host.do("choose_word", text="Gebäude")
        assert len(server.workers()) == 1


async def test_a_worker_that_died_is_replaced_without_anyone_being_refused(tmp_path):
    async with serving(tmp_path) as server, Network(server.url) as network:
        host = (await (await seat_table(network, lang="en")).reach("choosing")).host
        assert await host.refused("choose_word", text="Brzlfrmp") == "unknown_word"
        [worker] = server.workers()

        worker.kill()
        await eventually(lambda: not psutil.pid_exists(worker.pid))

        assert await host.refused("choose_word", text="Brzlfrmp") == "unknown_word"
        assert len(server.workers()) == 1
        await eventually(lambda: "WARNING the worker for en died" in server.log)


async def test_lists_decks_and_refusals_cross_to_a_worker_process_and_back(tmp_path):
    async with serving(tmp_path) as server, Network(server.url) as network:
        host = await network.create(lang="en")
        entries = (await host.request("POST", "/lists", data="ant, bee, cat, dog, eel, fox")).json["entries"]

        saved, short, malformed = [
            await host.request("POST", "/decks", json={"title": "Animals", "lang": "en", "entries": sent})
            for sent in (entries, entries[:5], None)
        ]
        await host.do("configure", decks=[saved.json["key"]])

        assert (short.json["code"], malformed.json["reason"]) == ("too_few_terms", "malformed")
        assert "entries" in malformed.json["detail"]
        assert b"eel" in (await host.request("GET", f"/decks/{saved.json['key']}.csv")).body
        assert (await host.request("GET", "/kit.pdf")).body.startswith(b"%PDF")
