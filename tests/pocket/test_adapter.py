"""`codewort.pocket` on CPython, with a stand-in for the browser around it."""

import asyncio
from functools import cache
from itertools import count
from random import Random

import pytest

from codewort.api.limits import MAX_MESSAGE_BYTES
from codewort.pocket.dictionary import slim_index
from codewort.pocket.engine import Engine, services_of
from codewort.pocket.file_worker import WORKBOOK_READER, InlineWorker
from codewort.pocket.store import ShelvedStore
from codewort.storage.store import DATABASE
from codewort.table.messages import Ack
from codewort.table.refusal import Refused
from codewort.words.dictionary import dictionary_words, known_forms
from codewort.words.index import cached_path
from codewort.words.lexicon import Lexicon, lexicon
from tests.cli.process import eventually
from tests.pocket.devices import PocketDevice, PocketNetwork
from tests.storage.disk import query
from tests.support.chance import ScriptedChance
from tests.support.clock import FakeClock
from tests.support.server import ROOMY_LIMITS
from tests.support.table import seat_table


@cache
def slim_file(lang):
    return slim_index(cached_path(lang))


class Phone(PocketNetwork):
    """The shelf, the downloads and the page of an engine."""

    def __init__(self, folder):
        super().__init__()
        self.file = bytearray()
        self.full = False
        self.online = True
        self.fetched = []
        self.writes = 0
        self.writing = asyncio.Lock()
        self.clock = FakeClock()
        self._folders = (folder / str(life) for life in count())

    async def start(self):
        """A new engine, which has nothing of the last one but the shelf."""
        self.store = await ShelvedStore.open(next(self._folders), self, bytes(self.file))
        self.services = services_of(self.store, self, self.clock, ScriptedChance(0), ROOMY_LIMITS)
        self.engine = Engine(self.services, self, "https://pocket.test/game/")
        return self

    async def stop(self):
        for device in self.devices:
            await device.disconnect()
        self.engine.registry.close_rooms()
        await self.services.close()

    async def advance(self, seconds):
        end = self.clock.now() + seconds
        while self.clock.ring_next(end):
            await self.services.tasks.finish()

    async def write(self, pages):
        self.writes += 1
        async with self.writing:
            if self.full:
                raise OSError("full")
            for offset, page in sorted(pages.items()):
                self.file = self.file.ljust(offset, b"\0")
                self.file[offset : offset + len(page)] = page

    async def dictionary(self, lang):
        self._fetch(lang)
        return slim_file(lang)

    async def install_workbook_reader(self):
        self._fetch(WORKBOOK_READER)

    def _fetch(self, name):
        if not self.online:
            raise OSError("offline")
        self.fetched.append(name)

    async def answer(self, *request):
        answer = await self.engine.answer(*request)
        return answer.status, answer.body

    async def open(self, line, path):
        self.engine.open(line, path)

    async def say(self, line, text):
        self.engine.say(line, text)

    async def close(self, line):
        self.engine.close(line)


@pytest.fixture
def slim_lexicon(monkeypatch):
    """The slim index must not replace the whole one, which the other tests of this process share."""
    own = cache(Lexicon)
    monkeypatch.setattr("codewort.pocket.dictionary.lexicon", own)
    return own


@pytest.fixture
async def phone(tmp_path, slim_lexicon):
    phone = await Phone(tmp_path).start()
    yield phone
    await phone.stop()


def names(device):
    return [seat.name for seat in device.view.room.seats]


async def test_a_game_goes_on_in_a_new_engine_from_the_shelf_alone(phone):
    table = await (await seat_table(phone, advance=phone.advance)).reach("reveal")
    before = table.game
    await phone.stop()

    await phone.start()
    for device in table.devices:
        await device.connect()

    assert (table.game.moment, table.game.teams) == (before.moment, before.teams)
    assert (await table.reach("finished")).game.cracked
    assert (await table.host.request("GET", "/recap")).status == 200


async def test_nothing_is_said_of_a_command_until_the_shelf_has_it(phone):
    host = await phone.create(setup="one_phone")
    heard = len(host.received)
    writes = phone.writes

    async with phone.writing:
        answer = asyncio.create_task(host.send("sit", name="Anna", team=0))
        await eventually(lambda: phone.writes > writes)
        assert len(host.received) == heard

    assert isinstance(await answer, Ack)


async def test_a_command_that_the_shelf_refuses_has_never_happened(phone):
    host = await phone.create(setup="one_phone")

    phone.full = True
    assert await host.refused("sit", name="Anna", team=0) == "not_saved"
    assert (await host.request("GET", "/view")).status == 200
    phone.full = False
    await host.do("sit", name="Ben", team=0)

    await phone.stop()
    await phone.start()
    assert names(await host.connect()) == ["Ben"]


async def test_the_shelf_holds_just_the_transactions_that_have_succeeded(phone, tmp_path):
    def change(db, key, body, gives_up):
        db.execute("DELETE FROM notes WHERE key = ?", ((key + 1) % 12,))
        db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, body))
        if gives_up:
            raise Refused("too_large")

    chance = Random(0)
    await phone.store.run(lambda db: db.execute("CREATE TABLE notes (key INTEGER PRIMARY KEY, body)").close())
    expected = {}
    for _ in range(80):
        key = chance.randrange(12)
        # The largest size outgrows SQLite's cache.
        [size] = chance.choices((10, 9000, 3_000_000), weights=(10, 10, 1))
        body = chance.randbytes(size)
        gives_up = chance.random() < 0.2
        phone.full = chance.random() < 0.3
        if gives_up or phone.full:
            with pytest.raises(Refused):
                await phone.store.run(change, key, body, gives_up)
        else:
            await phone.store.run(change, key, body, gives_up)
            expected.pop((key + 1) % 12, None)
            expected[key] = body
        assert await phone.store.run(lambda db: dict(db.execute("SELECT * FROM notes"))) == expected

    (tmp_path / DATABASE).write_bytes(phone.file)
    assert dict(query(tmp_path, "SELECT * FROM notes")) == expected
    assert query(tmp_path, "PRAGMA integrity_check") == [("ok",)]


async def test_a_full_shelf_still_opens_unless_it_has_to_be_written(phone, tmp_path):
    host = await phone.create()
    await phone.stop()
    phone.full = True
    await phone.start()
    assert (await host.connect()).view.room.code == host.code

    with pytest.raises(OSError, match="full"):
        await ShelvedStore.open(tmp_path / "new", phone, b"")


async def test_the_slim_index_knows_the_same_code_words_and_nothing_shorter(phone, slim_lexicon):
    await phone.create(lang="en")
    await phone.services.dictionary.close()
    slim = slim_lexicon("en")

    assert phone.fetched == ["en"]
    assert slim.code_words() == lexicon("en").code_words()
    assert set(known_forms("en")) <= set(slim.forms_of_length(8))
    assert all(slim.lemmas(word) == lexicon("en").lemmas(word) for word in dictionary_words("en")[::50])
    assert "FISH" not in slim


async def test_the_slim_index_is_never_asked_about_typed_text(phone):
    table = await seat_table(phone, setup="call")
    phone.services.chance.die = ["explain"]
    await table.reach("performing")

    assert await table.guesser.refused("guess", text="Tisch") == "not_allowed"
    assert await table.performer.refused("clue", text="Es schwimmt") == "not_allowed"


async def test_a_dictionary_that_could_not_be_fetched_is_tried_again_when_it_is_needed(phone):
    phone.online = False
    table = await (await seat_table(phone)).reach("choosing")

    assert await table.host.refused("choose_word", text="Ablenken") == "no_dictionary"
    phone.online = True
    await table.host.do("choose_word", text="Ablenken")
    assert phone.fetched == ["de"]


async def test_a_further_language_is_fetched_when_it_is_chosen_and_refused_while_it_cannot_be(phone):
    table = await seat_table(phone)
    await phone.services.tasks.finish()
    phone.online = False

    assert await table.host.refused("configure", lang="fr") == "no_dictionary"
    await table.host.do("configure", lang="other")
    phone.online = True
    await table.host.do("configure", lang="fr")

    assert phone.fetched == ["de", "fr"]


async def test_the_workbook_reader_is_fetched_for_the_job_that_lacks_it(phone):
    def job(missing):
        if missing not in phone.fetched:
            raise ModuleNotFoundError(name=missing)
        return "read"

    worker = InlineWorker(phone)
    with pytest.raises(ModuleNotFoundError):
        await worker.run(job, "another_library")
    phone.online = False
    with pytest.raises(Refused, match="busy"):
        await worker.run(job, WORKBOOK_READER)
    phone.online = True

    assert [await worker.run(job, WORKBOOK_READER) for _ in range(2)] == ["read", "read"]
    assert phone.fetched == [WORKBOOK_READER]


async def test_too_large_a_body_or_message_is_refused(phone):
    host = await phone.create()

    reply = await host.request("POST", "/commands", data=b" " * (MAX_MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionError):
        await host.send("sit", name="a" * MAX_MESSAGE_BYTES, team=0)

    assert (reply.status, reply.json["reason"]) == (413, "too_large")
    assert host.messages[-1].reason == "too_large"
    assert names(await host.connect()) == []


async def test_what_needs_a_server_is_not_found_and_a_bad_token_ends_its_socket(phone):
    host = await phone.create()
    stranger = PocketDevice(phone, host.code, "wrong")

    with pytest.raises(ConnectionError):
        await stranger.connect()

    assert stranger.messages[-1].reason == "bad_token"
    assert (await host.request("GET", "/kit.pdf")).status == 404
    assert (await host.request("GET", "")).json["join_url"] == f"https://pocket.test/game/r/{host.code}"
