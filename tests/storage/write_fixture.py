"""Writes the fixture of the current storage format: `python -m tests.storage.write_fixture`.

The fixture of a released format is never written again: it stands for the folders that people have."""

import asyncio
import tempfile
from pathlib import Path

from codewort.rooms.tokens import hash_token
from codewort.storage.migrations import FORMAT_VERSION
from tests.storage.disk import query
from tests.support.devices import Network
from tests.support.server import Server
from tests.support.table import seat_table
from tests.web.ink import draw, start_drawing

# The fixtures of all formats have a room for each of these, in this order.
PHASES = (
    "lobby",
    "choosing",
    "preparing",
    "picking",
    "partnering",
    "ready",
    "performing",
    "stealing",
    "drum_roll",
    "asking",
    "reveal",
    "finished",
)
TERMS = {"draw": ("Igel", "Baumhaus"), "explain": ("Fernweh", "Glück"), "mime": ("Möwe", "Zähne putzen")}
OWNER = "the-secret-of-the-host-in-the-fixture"
GUESTS_WORDS = ("der Kaktus", "Hausaufgabe")


def fixture_path(version):
    return Path(__file__).parent / f"format-{version}.sql"


def token_of(code, device):
    return f"{code}-{device}"


async def _play(server, network):
    entries = [{"text": t, "mode": mode, "open": t == "Baumhaus"} for mode in TERMS for t in TERMS[mode]]
    deck, devices = None, []
    owner = {"Authorization": f"Bearer {OWNER}"}
    for phase in PHASES:
        table = await seat_table(network, advance=server.advance, setup="call", rules={"free_letters": True})
        wish = {"title": "Unsere Wörter", "lang": "de", "entries": entries}
        deck = deck or (await network.request("POST", "/api/lists", json=wish, headers=owner)).json["key"]
        await table.do("configure", decks=[deck])
        if phase not in ("lobby", "choosing"):
            await draw(await start_drawing(server, table), range(2))
            await table.do("guess", text="Bär")
            await table.do("say", text="Ein Tier?")
            await table.do("set_rack", slots="E......N")
            await table.advance(2)
            server.chance.die = ["draw"]
        await table.reach(phase)
        devices += table.devices
        # The next room winds the clock on, which would run out the timers of a room in memory.
        await server.restart()
    for play in EVENINGS.values():
        devices += (await play(server, network, deck)).devices
        await server.restart()
    return devices


async def _class_with_guests_words(server, network, deck):
    """The lobby of the list's owner, with a word that the teacher has struck."""
    table = await seat_table(network, setup="classroom", owner=OWNER, decks=[deck], guest_words=True)
    for device, text in zip(table.devices[1:], GUESTS_WORDS, strict=False):
        await device.do("add_word", text=text)
    await table.sync()
    await table.do("strike_word", word=table.host.view.you.guest_words[-1].id, struck=True)
    return table


async def _family_against_the_computer(server, network, deck):
    """A timed game of the list's owner. Anna has missed a term, and Ben, a child, is about to roll."""
    settings = {"computer": "hard", "time_limit": 30, "decks": [deck]}
    table = await seat_table(network, size=1, advance=server.advance, owner=OWNER, **settings)
    await table.do("set_child", seat=table.room.seats[1].id, child=True)
    await table.play_turn(guessed=False)
    return await table.reach("preparing")


async def _all_at_once(server, network, deck):
    """A rematch. Both teams draw, the first has had its term, and the second made an attempt."""
    table = await seat_table(network, advance=server.advance, at_once=True)
    await table.reach("finished")
    await table.reach("preparing")
    await table.team(1)[0].do("attempt", text="Kochtopf")
    server.chance.die = ["draw"]
    await table.reach("performing")
    for team in range(2):
        await draw(table.performer_of(team), range(2))
    await table.advance(2)
    await table.performer_of(0).do("guessed", team=0)
    await table.advance(3)
    return table


# These rooms follow those of the phases. The first two came with format 2, and the rest with format 3.
EVENINGS = {
    "class": _class_with_guests_words,
    "family": _family_against_the_computer,
    "at once": _all_at_once,
}


def _literal(value):
    if isinstance(value, bytes):
        return f"CAST({_literal(value.decode())} AS BLOB)"
    return "'{}'".format(value.replace("'", "''")) if isinstance(value, str) else repr(value)


def _dump(folder):
    yield f"PRAGMA user_version = {FORMAT_VERSION};"
    for kind, name, sql in query(folder, "SELECT type, name, sql FROM sqlite_schema WHERE sql NOT NULL"):
        yield f"{sql};"
        for row in query(folder, f"SELECT * FROM {name}") if kind == "table" else ():
            yield f"INSERT INTO {name} VALUES ({', '.join(map(_literal, row))});"


async def _main():
    with tempfile.TemporaryDirectory() as name:
        server = await Server(Path(name)).start()
        async with Network(server.url) as network:
            devices = await _play(server, network)
        await server.stop()
        text = "\n".join(_dump(server.folder)) + "\n"
    for device in devices:
        text = text.replace(hash_token(device.token), hash_token(token_of(device.code, device.id)))
    return text


if __name__ == "__main__":
    fixture_path(FORMAT_VERSION).write_text(asyncio.run(_main()), encoding="utf-8")
