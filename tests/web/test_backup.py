"""All of a host's lists in one file. `backup-1.json` is version 1 of its format, and never changes."""

import asyncio
import io
import json
from pathlib import Path

import pytest

from codewort.api.limits import MAX_BACKUP_BYTES
from codewort.decks.importing.errors import ListError
from codewort.decks.importing.reading import read_list
from codewort.storage import lists
from tests.web.test_lists import BIRDS, FISH, Owner, written

FIXTURE = Path(__file__).with_name("backup-1.json")
BACKUP = FIXTURE.read_bytes()
TITLES = ["Pond", "Küche 🍳"]


@pytest.fixture
def anna(network):
    return Owner(network, "anna")


async def restore(owner, data):
    headers = {"Authorization": f"Bearer {owner.secret}"}
    return await owner.network.request("POST", "/api/lists/backup", headers=headers, data=io.BytesIO(data))


async def save(owner):
    return (await owner.call("/backup")).body


def backup_of(*word_lists, version=1):
    return json.dumps({"format": "codewort-lists", "version": version, "lists": word_lists}).encode()


async def test_version_1_is_read_whole_and_travels_on_to_another_host(anna, network):
    await restore(anna, BACKUP)
    saved = await save(anna)

    for original, copy in zip(json.loads(BACKUP)["lists"], json.loads(saved)["lists"], strict=True):
        assert (copy["title"], copy["lang"]) == (original["title"], original["lang"])
        for entry, copied in zip(original["entries"], copy["entries"], strict=True):
            assert entry.items() <= copied.items()
    bert = Owner(network, "bert")
    assert json.loads(await save(bert))["lists"] == []
    await restore(bert, saved)
    assert await save(bert) == saved
    assert await bert.titles() == TITLES


async def test_reading_it_again_or_twice_at_once_makes_no_doubles(anna):
    await anna.add(BIRDS)
    await asyncio.gather(restore(anna, BACKUP), restore(anna, BACKUP))

    assert (await restore(anna, await save(anna))).json == {"added": [], "known": 3}
    assert len(await anna.titles()) == 3


async def test_an_edited_list_stays_and_a_renamed_one_is_recognised(anna):
    birds, fish = await anna.add(BIRDS, "Vögel"), await anna.add(FISH, "Fische")
    saved = await save(anna)
    await anna.call(f"/{birds}/revisions/0", written([*BIRDS, "Kiebitz"], "Vögel"))
    await anna.call(f"/{fish}/revisions/0", written(FISH, "Im Wasser"))

    await restore(anna, saved)
    await restore(anna, saved)

    terms = {info["title"]: info["terms"] for info in (await anna.call()).json["lists"]}
    assert terms == {"Vögel": 7, "Vögel (2)": 6, "Im Wasser": 6}


async def test_a_deleted_list_comes_back_although_its_copy_is_there(anna):
    await anna.add(FISH, "Kopie")
    await restore(anna, backup_of(written(FISH, "Fische"), written(FISH, "Kopie")))

    assert await anna.titles() == ["Fische", "Kopie"]


async def test_a_list_that_was_stored_with_fewer_fields_is_recognised(anna, server):
    await anna.add(FISH, "Fische")
    bare = json.dumps(written(FISH)["entries"]).encode()
    await server.services.store.run(lambda db: db.execute("UPDATE lists SET written = ?", (bare,)))

    assert (await restore(anna, await save(anna))).json == {"added": [], "known": 1}


async def test_a_wrong_or_damaged_file_names_its_cause_and_adds_nothing(anna):
    good = written(FISH, "Fische")
    causes = [
        (b"", "not_a_backup", ""),
        (b"Igel\nLeiter", "not_a_backup", ""),
        (b"\x89PNG\xff", "not_a_backup", ""),
        (b'{"terms": ["codewort-lists"]}', "not_a_backup", ""),
        (backup_of({"new": "shape"}, version=2), "newer_backup", ""),
        (BACKUP[:-40], "damaged_backup", "truncated"),
        (BACKUP.decode().encode("utf-16"), "damaged_backup", "UTF-8"),
        (backup_of(good, good | {"lang": "xx"}), "damaged_backup", "list 2: Invalid enum value 'xx'"),
        (backup_of(good, written(FISH[:2])), "damaged_backup", "list 2: a game needs at least 6"),
    ]
    for data, code, detail in causes:
        refusal = (await restore(anna, data)).json
        assert refusal["code"] == code
        assert detail in refusal["detail"]
    assert await anna.titles() == []


async def test_a_backup_past_the_limits_adds_nothing(anna, monkeypatch):
    too_many = backup_of(*[{}] * (lists.MAX_LISTS_PER_HOST + 1))
    assert (await restore(anna, too_many)).json["reason"] == "too_many_lists"
    assert (await restore(anna, BACKUP.ljust(MAX_BACKUP_BYTES + 1))).status == 413

    monkeypatch.setattr(lists, "MAX_LISTS_PER_HOST", 2)
    await anna.add(FISH, "Fische")
    assert (await restore(anna, BACKUP)).json["reason"] == "too_many_lists"
    assert await anna.titles() == ["Fische"]


def test_the_reader_of_single_lists_says_where_a_backup_belongs():
    with pytest.raises(ListError, match="My lists"):
        read_list(BACKUP)


async def test_hints_and_free_terms_travel(anna):
    entries = [
        {"text": f"le mot {number}", "hint": f"das Wort {number}", "free": True} for number in range(6)
    ]
    await restore(anna, backup_of({"title": "Kurs", "lang": "fr", "entries": entries}))
    [saved] = json.loads(await save(anna))["lists"]
    assert saved["lang"] == "fr"
    assert all(sent.items() <= kept.items() for sent, kept in zip(entries, saved["entries"], strict=True))
