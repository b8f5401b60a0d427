"""Measures how long a room with eight decks of 20,000 terms holds up the server's other rooms.

Run with `python benchmarks/large_decks.py`. docs/performance.md gives the method.
"""

import argparse
import asyncio
import json
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random, SystemRandom
from tempfile import TemporaryDirectory

import msgspec

from codewort.clock import SystemClock
from codewort.decks.deck import Entry
from codewort.decks.importing.collecting import make_deck
from codewort.decks.limits import MAX_TERMS
from codewort.rooms.limits import Limits
from codewort.rooms.registry import Registry
from codewort.rooms.room import Room
from codewort.rooms.services import Services
from codewort.serving.dictionary import ThreadedDictionary
from codewort.serving.folder_lock import lock_folder
from codewort.serving.workers import Worker
from codewort.storage.store import Store
from codewort.table.limits import MAX_DECKS_PER_ROOM
from codewort.table.messages import Command, encode

TARGET_SECONDS = 0.1
LOOK_EVERY_SECONDS = 0.001
HOST = 0


async def measure(step: Awaitable[object]) -> dict[str, float]:
    """The step's time, and the longest that the event loop was kept from its other work: by the clock, and
    as the process's CPU time, which other programs on a busy machine do not add to."""
    task = asyncio.ensure_future(step)
    start = time.perf_counter()
    stall = stall_cpu = 0.0
    while not task.done():
        asleep = time.perf_counter()
        asleep_cpu = time.process_time()
        await asyncio.sleep(LOOK_EVERY_SECONDS)
        stall = max(stall, time.perf_counter() - asleep)
        stall_cpu = max(stall_cpu, time.process_time() - asleep_cpu)
    task.result()
    return {"seconds": time.perf_counter() - start, "stall": stall, "stall_cpu": stall_cpu}


async def save_decks(services: Services) -> list[str]:
    chance = Random(0)
    keys = []
    for number in range(MAX_DECKS_PER_ROOM):
        words = (
            "".join(chance.choices("aeioubdfghklmnrstä", k=chance.randint(6, 14))) for _ in range(MAX_TERMS)
        )
        deck = make_deck(f"List {number}", "de", [Entry(f"die {word.title()}, -n") for word in words])
        keys.append((await services.library.save(deck, f"192.0.2.{number}")).key)
    return keys


async def send(room: Room, type: str, seat: int | None = None, **fields: object) -> None:
    state = room.state
    moment = state.game.moment if state.game else None
    command = {"id": f"c{state.version}", "seat": seat, "moment": moment, "action": {"type": type, **fields}}
    await room.command(HOST, msgspec.convert(command, Command))


async def roll(room: Room) -> None:
    for team in range(2):
        await send(room, "deal_word", team=team)
    assert room.state.game is not None
    await send(room, "roll", room.state.game.turn.performer)


def open_server(folder: str) -> Registry:
    store = Store(Path(folder), lock_folder)
    return Registry(Services(store, SystemClock(), SystemRandom(), Worker(), ThreadedDictionary(), Limits()))


async def close_server(registry: Registry) -> None:
    registry.close_rooms()
    await registry.services.close()


async def run(folder: str) -> tuple[dict[str, dict[str, float]], int]:
    registry = open_server(folder)
    keys = await save_decks(registry.services)
    code, _ = await registry.create("living_room", "de", screen=False, owner=None)
    room = await registry.get(code)
    for place in range(4):
        await send(room, "sit", name=f"Player {place}", team=place % 2)
    steps = {
        "configure": await measure(send(room, "configure", decks=keys)),
        "mime_off": await measure(send(room, "configure", mime=False)),
        "start": await measure(send(room, "start")),
        "roll": await measure(roll(room)),
    }
    await close_server(registry)
    registry = open_server(folder)
    steps["load"] = await measure(registry.get(code))
    await close_server(registry)
    return steps, len(encode(room.state))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="codewort-") as folder:
        steps, snapshot_bytes = asyncio.run(run(folder))
    for name, step in steps.items():
        share = step["stall"] / step["seconds"]
        stall = f"{step['stall']:.3f} s ({share:.0%} of it), or {step['stall_cpu']:.3f} s of CPU"
        print(f"{name:9} takes {step['seconds']:.2f} s; its longest stall is {stall}")
    longest = max(step["stall"] for step in steps.values())
    print(f"No stall over {TARGET_SECONDS} s: {'met' if longest <= TARGET_SECONDS else 'missed'}")
    toggle_share = steps["mime_off"]["seconds"] / steps["configure"]["seconds"]
    print(f"Changing a setting takes {toggle_share:.1%} of the time that choosing the decks does.")
    print(f"A command writes a snapshot of {snapshot_bytes:,} bytes.")
    if arguments.json:
        print(json.dumps({"steps": steps, "snapshot_bytes": snapshot_bytes}))


if __name__ == "__main__":
    main()
