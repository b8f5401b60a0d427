"""The worker processes of a real server."""

import asyncio
import os
import signal
import time

import psutil
import pytest

from codewort.serving.workers import Worker
from codewort.table.refusal import Refused
from tests.cli.process import eventually, has_ended, serving
from tests.support.devices import Network


async def read_list(host):
    return await host.request("POST", "/lists", data="ant, bee, cat")


async def test_a_worker_that_died_is_replaced_and_none_outlives_a_killed_server(tmp_path):
    async with serving(tmp_path) as server, Network(server.url) as network:
        host = await network.create()
        await read_list(host)
        [worker] = server.workers()

        worker.kill()
        # Its threads end one by one, and it counts as alive until the last has.
        await eventually(lambda: has_ended(worker) and worker.num_threads() == 1)

        assert (await read_list(host)).status == 200
        assert len(server.workers()) == 1
        await eventually(lambda: "WARNING the worker for files died" in server.log)
        children = server.process.children(recursive=True)
    await eventually(lambda: all(map(has_ended, children)))


async def test_a_worker_that_hangs_is_ended_and_the_next_job_gets_a_new_one():
    worker = Worker()
    hung = psutil.Process(await worker.run(os.getpid))

    worker.seconds = 0.05
    with pytest.raises(Refused, match="busy"):
        await worker.run(time.sleep, 1000)
    worker.seconds = 60

    assert await worker.run(os.getpid) != hung.pid
    await eventually(lambda: has_ended(hung))
    worker.close()


async def test_a_job_that_is_given_up_does_not_answer_the_next():
    worker = Worker()
    given_up = asyncio.create_task(worker.run(str, "first"))
    await asyncio.sleep(0)
    given_up.cancel()

    assert await worker.run(str, "second") == "second"
    worker.close()


@pytest.mark.slow
async def test_a_worker_that_hangs_does_not_keep_the_server_from_stopping(tmp_path):
    async with serving(tmp_path) as server, Network(server.url) as network:
        host = await network.create()
        await read_list(host)
        [worker] = server.workers()
        worker.suspend()
        waiting = asyncio.create_task(read_list(host))
        await host.request("GET", "")

        assert await server.stop(signal.SIGTERM) == 0
        assert has_ended(worker)
        await asyncio.gather(waiting, return_exceptions=True)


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
