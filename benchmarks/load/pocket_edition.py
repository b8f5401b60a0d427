"""The measurements of `benchmarks/pocket.py`. In the browser, the CPU time of all its processes counts."""

import asyncio
import gzip
import os
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import psutil

from codewort.words.index import CACHE_VARIABLE, cached_path
from tests.browser.chromium import chromium_with_profile
from tests.cli.process import serving
from tests.pocket.bench import Tab, serving_bench
from tests.pocket.site import ROOT, build_once
from tests.support.devices import Network
from tests.support.table import NAMES, RoomTable

COMMANDS = 100
PAUSE_SECONDS = 0.05
"""A device may send twenty commands a second."""
BARE_WORKER = """
import { loadPyodide } from "./%s/pyodide.mjs";
onmessage = () => loadPyodide().then(() => postMessage({ type: "ready" }));
"""


async def measure(rounds: int) -> dict[str, float]:
    os.environ.setdefault(CACHE_VARIABLE, str(cached_path("de").parent))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        site = build_once(folder / "site")
        with serving_bench(site, folder) as bench:
            _add_bare_workers(bench.folder)
            async with chromium_with_profile(folder / "profile") as context:
                times = await _time_starts_and_commands(bench, context, folder / "data", rounds)
        figures = _sizes(site) | {key: 1000 * median(seconds) for key, seconds in times.items()}
    return figures | {
        "start_ratio": figures["start_ms"] / figures["bare_ms"],
        "compiled_ratio": figures["start_ms"] / figures["compiled_ms"],
        "early_command_ratio": figures["early_command_ms"] / figures["server_command_ms"],
        "command_ratio": figures["command_ms"] / figures["server_command_ms"],
    }


def _sizes(site: Path) -> dict[str, float]:
    sizes = {"download_mb": 0.0, "later_mb": 0.0}
    for path in filter(Path.is_file, site.rglob("*")):
        key = "later_mb" if path.parent.name == "later" else "download_mb"
        sizes[key] += len(gzip.compress(path.read_bytes(), compresslevel=6)) / 1e6
    return sizes


def _add_bare_workers(home: Path) -> None:
    shutil.copytree(ROOT / "scripts/pocket/node_modules/pyodide", home / "published")
    [runtime] = home.glob("engine/python-*")
    (home / "bare.js").write_text(BARE_WORKER % "published")
    (home / "compiled.js").write_text(BARE_WORKER % f"engine/{runtime.name}")


async def _time_starts_and_commands(bench, context, data: Path, rounds: int) -> dict[str, list[float]]:
    devtools = await context.browser.new_browser_cdp_session()

    async def browser_cpu() -> dict[int, float]:
        processes = (await devtools.send("SystemInfo.getProcessInfo"))["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    async def cpu_of(work) -> float:
        before = await browser_cpu()
        await work
        return sum(seconds - before.get(pid, 0) for pid, seconds in (await browser_cpu()).items())

    async def start(worker, phone=None) -> None:
        assert await tab.start(worker) == "ready"
        if phone:
            await phone.connect()

    tab = await Tab(bench).open_in(context)
    await start(bench.worker)
    phone = await _phone_in_a_game(tab)
    times = defaultdict(list)
    async with serving(data) as server, Network(server.url) as network:
        servers_phone = await _phone_in_a_game(network)
        # The first round fills the browser's caches, and does not count.
        for _ in range(1 + rounds):
            for key, worker in (("bare_ms", "bare.js"), ("compiled_ms", "compiled.js"), ("start_ms", None)):
                await phone.disconnect()
                await tab.page.close()
                await tab.open_in(context)
                times[key].append(await cpu_of(start(worker, None if worker else phone)))
            values = [phone.socket.number, COMMANDS, 1000 * PAUSE_SECONDS]
            # During the first commands, the browser is still compiling Python's machine code.
            for key in ("early_command_ms", "command_ms"):
                playing = tab.page.evaluate("(values) => bench.rollAndSkip(...values)", values)
                times[key].append(await cpu_of(playing) / COMMANDS)
            times["server_command_ms"].append(await _servers_cpu(server.process, servers_phone) / COMMANDS)
    return {key: seconds[1:] for key, seconds in times.items()}


async def _phone_in_a_game(network):
    phone = await network.create(setup="one_phone")
    for place in range(4):
        await phone.do("sit", name=NAMES[place], team=place % 2)
    await RoomTable(network, phone).reach("preparing")
    return phone


async def _servers_cpu(process: psutil.Process, phone) -> float:
    """The same commands as `rollAndSkip` in the browser."""
    before = sum(process.cpu_times()[:2])
    await phone.do("lock", locked=True)
    for _ in range(COMMANDS - 1):
        await phone.do("roll" if phone.offer("roll") else "skip")
        await asyncio.sleep(PAUSE_SECONDS)
    return sum(process.cpu_times()[:2]) - before
