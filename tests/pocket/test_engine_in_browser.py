"""The built engine in Chromium: it is the server's game, and it loses nothing."""

import asyncio
import json
from contextlib import suppress
from random import Random

import psutil
import pytest

from codewort.rooms.sleep import ASLEEP_AFTER_SECONDS
from codewort.storage.migrations import FORMAT_VERSION
from codewort.table.messages import Ack
from tests.browser.chromium import chromium_with_profile
from tests.decks.workbooks import ods, xlsx
from tests.pocket.bench import SCRIPTED, Tab, serving_bench
from tests.pocket.devices import PocketDevice
from tests.storage.disk import DATABASE, database, query
from tests.storage.test_format import load
from tests.storage.test_kills import Witness
from tests.storage.write_fixture import OWNER, PHASES, TERMS, token_of
from tests.support.moves import random_move
from tests.support.table import NAMES, RoomTable, seat_table

pytestmark = pytest.mark.slow

KILLS = 5
AS_OWNER = {"Authorization": f"Bearer {OWNER}"}
WORDS = ["Igel", "Möwe", "Wolke", "Harke", "Amsel", "Teich", "Hecke", "Spaten", "Tulpe", "Regen", "Fuß"]


@pytest.fixture(scope="session")
def bench(pocket_site, tmp_path_factory):
    with serving_bench(pocket_site, tmp_path_factory.mktemp("bench")) as bench:
        yield bench


@pytest.fixture
async def context(browser):
    async with await browser.new_context() as context:
        yield context


@pytest.fixture
async def tab(bench, context):
    return await bench.tab(context)


async def play_seeded_game(network, advance, lang, **settings):
    """All that one phone is sent in a game of random moves, and the recap."""
    phone = await network.create(setup="one_phone", lang=lang)
    await phone.do("configure", preset="quick", id="configure", **settings)
    for place in range(2 if "computer" in settings else 4):
        team = 0 if "computer" in settings else place % 2
        await phone.do("sit", name=NAMES[place], team=team, id=f"sit-{place}")
    chance = Random(1)
    for step in range(2000):
        if phone.game and phone.game.phase == "finished":
            return [*phone.received, (await phone.request("GET", "/recap")).body]
        if move := random_move([phone.view], chance):
            _, seat, action = move
            await phone.send(**action, by=seat, id=f"move-{step}")
        await advance(chance.choice((0, 1, 4)))
        await phone.sync()
    raise AssertionError("The game has not ended.")


async def test_seeded_games_give_the_same_views_as_on_a_server(tab, server, network):
    assert await tab.start(SCRIPTED) == "ready"

    for lang, settings in (("de", {"computer": "hard"}), ("en", {})):
        on_server = await play_seeded_game(network, server.advance, lang, **settings)
        in_browser = await play_seeded_game(tab, tab.advance, lang, **settings)

        assert len(on_server) > 50
        assert in_browser == on_server


async def test_files_are_read_as_on_a_server_and_only_a_workbook_fetches_its_reader(tab, context, network):
    async def reading(where, file):
        return await where.request("POST", "/api/lists/reading", headers=AS_OWNER, data=file)

    text = "\n".join(WORDS)
    workbook = xlsx(Garten=[[word] for word in WORDS])
    plain_files = [
        *(text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        "\n".join(["Begriff;Art", *(f'"{word}";zeichnen' for word in WORDS)]).encode(),
        json.dumps(WORDS).encode(),
        b"#separator:tab\n#html:true\n<b>M&ouml;we</b>\tgull\nIgel<br>\thedgehog\n",
        bytes(range(256)),
    ]
    workbooks = [workbook, ods([[word] for word in WORDS]), workbook[:900]]
    assert await tab.start() == "ready"

    await context.route("**/later/*", lambda route: route.abort())
    for file in plain_files:
        assert await reading(tab, file) == await reading(network, file)
    assert (await reading(tab, workbook)).json["reason"] == "busy"

    await context.unroute("**/later/*")
    for file in workbooks:
        assert await reading(tab, file) == await reading(network, file)
    assert [entry["text"] for entry in (await reading(tab, workbook)).json["entries"]] == WORDS


async def test_the_site_has_every_module_that_its_code_imports(tab, bench):
    assert await tab.start(SCRIPTED) == "ready"
    await tab.request("POST", "/api/lists/reading", headers=AS_OWNER, data=xlsx(Garten=[["Igel"]]))

    imported = await tab.python("""
        import importlib, zipfile
        files = [name for name in zipfile.ZipFile("/lib/codewort.zip").namelist() if name.endswith(".pyc")]
        names = [name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for name in files]
        len([importlib.import_module(name) for name in names])
    """)

    assert imported > 100


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
async def test_what_an_older_version_has_stored_opens_and_plays_on(tab, tmp_path, version):
    load(tmp_path, version)
    rooms = query(tmp_path, "SELECT code, state FROM rooms ORDER BY rowid")
    await tab.store((tmp_path / DATABASE).read_bytes())

    assert await tab.start(SCRIPTED) == "ready"
    for phase, (code, state) in zip(PHASES, rooms, strict=False):
        tokens = [token_of(code, device["id"]) for device in json.loads(state)["devices"]]
        devices = [await PocketDevice(tab, code, token).connect() for token in tokens]
        table = RoomTable(tab, devices[0], tab.advance)
        table.devices = devices
        assert (table.phase, tuple(seat.name for seat in table.room.seats)) == (phase, NAMES[:4])
        if phase == "performing":
            playing = table
    await playing.do("resume")
    assert (await playing.reach("finished")).game.cracked
    if version > 1:
        [info] = (await tab.request("GET", "/api/lists", headers=AS_OWNER)).json["lists"]
        assert info["terms"] == sum(map(len, TERMS.values()))

    (tmp_path / DATABASE).write_bytes(await tab.stored())
    assert query(tmp_path, "PRAGMA user_version") == [(FORMAT_VERSION,)]


async def test_a_start_that_fails_says_why_and_leaves_what_is_stored(tab, context, tmp_path):
    with database(load(tmp_path, FORMAT_VERSION)) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    newer = (tmp_path / DATABASE).read_bytes()

    await context.route("**/game-*", lambda route: route.abort())
    assert await tab.start() == "download"
    await context.unroute("**/game-*")
    for file, reason in ((newer, "newer_data"), (b"?" * len(newer), "unreadable")):
        await tab.store(file)
        assert await tab.start() == reason
        assert await tab.stored() == file


async def test_full_storage_refuses_a_command_and_the_game_goes_on_once_there_is_room(tab, bench, context):
    devtools = await context.new_cdp_session(tab.page)
    origin = {"origin": bench.url.removesuffix("/bench/")}
    # Chromium remembers for a while how much room there was, so it is made scarce from the start.
    await devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 400_000})
    assert await tab.start(SCRIPTED) == "ready"
    table = await seat_table(tab, setup="one_phone")
    await devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    for _ in range(200):
        before = table.host.view
        answer = await table.host.send("lock", locked=not before.room.locked)
        if not isinstance(answer, Ack):
            break

    assert answer.reason == "not_saved"
    assert table.host.view == before
    await devtools.send("Storage.overrideQuotaForOrigin", origin)
    await table.reach("picking")
    assert await tab.troubles() == ["storage_full", "saved"]


async def test_an_engine_that_has_been_replaced_stops_and_stores_nothing_more(tab, bench, context):
    assert await tab.start() == "ready"
    first = await tab.create(setup="one_phone")
    await first.do("sit", name="Anna", team=0)
    other = await bench.tab(context)
    assert await other.start() == "ready"
    stored = await other.stored()

    with pytest.raises(ConnectionError):
        await first.do("sit", name="Ben", team=1)

    assert await tab.troubles() == ["taken_over"]
    assert await other.stored() == stored
    second = await PocketDevice(other, first.code, first.token).connect()
    assert [seat.name for seat in second.view.room.seats] == ["Anna"]


async def processes_of(context):
    devtools = await context.browser.new_browser_cdp_session()
    found = (await devtools.send("SystemInfo.getProcessInfo"))["processInfo"]
    return [psutil.Process(process["id"]) for process in found]


async def test_a_phone_that_has_slept_finds_the_hourglass_paused_where_it_was(bench, tmp_path):
    async with chromium_with_profile(tmp_path) as context:
        tab = await bench.tab(context)
        assert await tab.start() == "ready"
        table = await (await seat_table(tab, setup="one_phone")).reach("performing")
        left = table.game.timer.left
        processes = await processes_of(context)

        for process in processes:
            process.suspend()
        await asyncio.sleep(ASLEEP_AFTER_SECONDS + 1)
        for process in processes:
            process.resume()

        await table.host.until(lambda: table.game.paused)
        assert table.game.timer.left > left - ASLEEP_AFTER_SECONDS / 2


async def play_until_killed(tab, processes, witness, chance):
    """The kill comes a moment after some acknowledgement, when the next command is somewhere on its way."""
    acks = asyncio.Queue()
    game = asyncio.create_task(witness.play(lambda: acks.put_nowait(None)))
    async with asyncio.timeout(60):
        for _ in range(chance.randint(2, 8)):
            await acks.get()
    await asyncio.sleep(chance.uniform(0, 0.03))
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    for line in tab.lines:
        tab.hang_up(line)
    await game


async def test_killing_the_browser_loses_no_acknowledged_command(bench, tmp_path):
    chance = Random(1)
    tab = Tab(bench)
    witness = None
    for life in range(KILLS + 1):
        async with chromium_with_profile(tmp_path / "profile") as context:
            await tab.open_in(context)
            assert await tab.start() == "ready"
            if witness:
                await witness.check_after_restart()
            else:
                witness = Witness(await seat_table(tab, setup="one_phone", preset="quick"), Random(0))
            if life < KILLS:
                await play_until_killed(tab, await processes_of(context), witness, chance)
                continue
            if witness.table.game.paused:
                await witness.table.do("resume")
            await witness.table.play_turn()
            (tmp_path / DATABASE).write_bytes(await tab.stored())

    assert {"choosing", "picking", "performing"} <= witness.phases
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]
