"""A host's own lists, which need no room."""

import asyncio
import io

import pytest
from pypdf import PdfReader

from codewort.storage import library, lists
from codewort.storage.retention import DAY, KEEP_DECK, expire
from tests.rooms.test_own_decks import draw_cards, save
from tests.storage.disk import query

BIRDS = ["die Amsel, -n", "der Fink", "die Meise", "der Star", "die Eule", "der Specht"]
FISH = ["Aal", "Barsch", "Hecht", "Karpfen", "Lachs", "Wels"]


@pytest.fixture
def server_options():
    return {}


def written(terms, title=""):
    entries = [{"text": term} if isinstance(term, str) else term for term in terms]
    return {"title": title, "lang": "de", "entries": entries}


class Owner:
    def __init__(self, network, name, address="192.0.2.1"):
        self.network = network
        self.address = address
        self.secret = name * 16

    async def call(self, path="", body=None):
        headers = {"Authorization": f"Bearer {self.secret}", "X-Forwarded-For": self.address}
        method = "GET" if body is None else "POST"
        return await self.network.request(method, f"/api/lists{path}", headers=headers, json=body)

    async def add(self, terms, title=""):
        return (await self.call("", written(terms, title))).json["key"]

    async def titles(self):
        return [info["title"] for info in (await self.call()).json["lists"]]


@pytest.fixture
def anna(network):
    return Owner(network, "anna")


@pytest.fixture
def ben(network):
    return Owner(network, "ben")


async def test_a_list_opens_as_it_was_written_and_is_changed_under_its_key(anna):
    key = await anna.add([*BIRDS, "", "DER FINK"], "Vögel")
    entries = (await anna.call(f"/{key}")).json["entries"]
    assert [(entry["text"], entry["mode"]) for entry in entries] == [(bird, None) for bird in BIRDS]

    changed = (await anna.call(f"/{key}/revisions/0", written([*BIRDS, "Reiher"], "Mehr Vögel"))).json
    assert (changed["key"], changed["terms"], await anna.titles()) == (key, 7, ["Mehr Vögel"])


async def test_lists_get_names_that_tell_them_apart(anna):
    await anna.add(BIRDS)
    await anna.add(FISH, "Tiere")
    await anna.add(BIRDS, "Tiere")
    assert await anna.titles() == ["Tiere (2)", "Tiere", "Amsel, Fink, Meise …"]


async def test_what_is_sent_twice_counts_once(anna):
    key = await anna.add(BIRDS)
    assert await anna.add(BIRDS) == key
    for _ in range(2):
        assert (await anna.call(f"/{key}/revisions/0", written(FISH))).json["revision"] == 1


async def test_a_refused_change_loses_nothing(anna):
    key = await anna.add(BIRDS)
    await anna.call(f"/{key}/revisions/0", written(FISH, "Vom Handy"))
    assert (await anna.call(f"/{key}/revisions/0", written(BIRDS, "Vom Laptop"))).json["reason"] == "too_late"
    assert (await anna.call(f"/{key}/revisions/1", written(BIRDS[:5]))).json["code"] == "too_few_terms"
    assert await anna.titles() == ["Vom Handy"]


async def test_a_key_gives_another_host_no_more_than_a_copy(server, anna, ben):
    key = await anna.add(BIRDS, "Vögel")
    assert await ben.titles() == []
    calls = [
        ("", None),
        ("/terms.csv", None),
        ("/kit.pdf", None),
        ("/delete", {}),
        ("/revisions/0", written(FISH)),
    ]
    for path, body in calls:
        assert (await ben.call(f"/{key}{path}", body)).json["reason"] == "unknown_deck"

    copy = (await ben.call("/copies", {"key": key})).json["key"]
    await ben.call(f"/{copy}/delete", {})
    assert (await anna.titles(), await ben.titles()) == (["Vögel"], [])
    assert anna.secret not in repr(query(server.folder, "SELECT * FROM lists"))


async def test_a_secret_that_is_too_short_owns_nothing(network):
    assert (await Owner(network, "a").call()).status == 401


async def test_a_deck_without_an_owner_is_copied_once_and_stays_as_it_is(network, anna):
    host = await network.create()
    key = await save(host, FISH)
    assert (await anna.call(f"/{key}/delete", {})).status == 404
    copies = {(await anna.call("/copies", {"key": key})).json["key"] for _ in range(2)}
    assert (len(copies - {key}), await anna.titles()) == (1, ["Unsere"])
    await host.do("configure", decks=[key])


async def test_an_edit_waits_for_the_next_game_and_a_deletion_stops_none(server, table, anna):
    key = await anna.add(BIRDS)
    await table.do("configure", decks=[key])
    await table.reach("preparing")
    await anna.call(f"/{key}/revisions/0", written(FISH, "Fische"))
    assert set().union(*await draw_cards(table, 2)) <= set(BIRDS)

    await table.do("end_game")
    await table.do("start")
    await anna.call(f"/{key}/delete", {})
    assert table.room.deck_titles == ("Fische",)
    assert set().union(*await draw_cards(table, 2)) <= set(FISH)

    await table.do("end_game")
    await table.do("start")
    assert set().union(*await draw_cards(table, 1)) <= set(FISH)


async def test_a_list_is_exported_and_printed_without_a_room(anna):
    key = await anna.add([*BIRDS, {"text": "Der Pate", "headword": "Der Pate"}])
    assert ";Der Pate\r\n" in (await anna.call(f"/{key}/terms.csv")).body.decode()
    pages = PdfReader(io.BytesIO((await anna.call(f"/{key}/kit.pdf")).body)).pages
    assert any("Amsel" in page.extract_text() for page in pages)


async def test_the_preview_is_what_will_be_played(server, anna):
    entries = written(["der Fink*", "", "x" * 61, *BIRDS])["entries"]
    rows = (await anna.call("/preview", {"entries": entries})).json["rows"]
    assert [row.get("fault") for row in rows[:5]] == [None, "empty", "too_long", None, "doubled"]

    deck = await server.services.library.deck(await anna.add(entries[:2] + entries[3:]))
    played = {(row["headword"], row["mode"], row["open"]) for row in rows if row["type"] == "played"}
    assert played == {(term.headword, term.mode, term.open) for term in deck.terms}


@pytest.mark.parametrize(("limit", "value"), [("MAX_LISTS_PER_HOST", 1), ("MAX_BYTES_PER_HOST", 1500)])
async def test_one_host_at_the_limit_leaves_room_for_the_others(anna, ben, monkeypatch, limit, value):
    monkeypatch.setattr(lists, limit, value)
    await anna.add(FISH, "Fische")
    assert (await anna.call("", written(BIRDS))).json["reason"] == "too_many_lists"
    assert (await anna.titles(), (await ben.call("", written(FISH))).status) == (["Fische"], 201)


async def test_lists_are_kept_for_as_long_as_their_host_comes_back(server, anna, ben):
    await anna.add(BIRDS, "Vögel")
    await ben.add(FISH)
    server.clock.jump(KEEP_DECK - DAY)
    await anna.titles()
    await server.services.store.run(expire, server.clock.date() + 2 * DAY, frozenset())
    assert (await anna.titles(), await ben.titles()) == (["Vögel"], [])


async def test_the_private_link_keeps_the_secret_in_its_fragment(server, anna):
    assert (await anna.call()).json["link"] == f"{server.url}/lists#owner={anna.secret}"


async def test_an_export_keeps_the_hosts_order_and_leaves_automatic_modes_open(network, anna):
    entries = [{"text": "Aal", "mode": "mime"}, {"text": "Barsch", "dealt": "draw", "open": True}, *FISH[2:]]
    key = await anna.add(entries)
    host = await network.create()

    exported = (await anna.call(f"/{key}/terms.csv")).body

    rows = exported.decode().splitlines()[1:]
    assert rows == ["Aal;Darstellen;", "Barsch;;ja", "Hecht;;", "Karpfen;;", "Lachs;;", "Wels;;"]
    assert (await host.request("GET", f"/decks/{key}.csv")).body == exported


async def test_an_edit_arrives_and_the_kit_prints_after_the_rooms_other_list_was_deleted(server, table, anna):
    gone, kept = await anna.add(BIRDS, "Vögel"), await anna.add(FISH, "Fische")
    await table.do("configure", decks=[gone, kept])
    await anna.call(f"/{gone}/delete", {})
    await anna.call(f"/{kept}/revisions/0", written([*FISH, "Zander"], "Mehr Fische"))

    pages = PdfReader(io.BytesIO((await table.host.request("GET", "/kit.pdf")).body)).pages
    printed = " ".join(page.extract_text() for page in pages)
    assert "Amsel" in printed and "Zander" in printed

    await table.do("start")
    assert table.room.deck_titles == ("Vögel", "Mehr Fische")
    cards = (await server.registry.get(table.code)).cards.cards
    assert {term.text for card in cards for term in card.terms} == {*BIRDS, *FISH, "Zander"}


async def test_a_room_with_a_deleted_list_can_add_a_deck_but_not_take_the_list_back(table, anna):
    key = await anna.add(BIRDS, "Vögel")
    await table.do("configure", decks=[key])
    await anna.call(f"/{key}/delete", {})
    await table.do("configure", decks=[key, "de-standard"])
    assert table.room.deck_titles == ("Vögel", "Standard")
    await table.do("configure", decks=["de-standard"])
    assert await table.host.refused("configure", decks=[key]) == "unknown_deck"


async def test_a_rooms_lists_are_read_and_combined_only_when_one_has_changed(table, anna, monkeypatch):
    key = await anna.add(BIRDS)
    await table.do("configure", decks=[key, "de-standard"])
    reads = []
    decode_deck = library.decode_deck
    monkeypatch.setattr(library, "decode_deck", lambda body: reads.append(body) or decode_deck(body))

    await table.do("configure", mime=False)
    assert reads == []

    await anna.call(f"/{key}/revisions/0", written(FISH))
    await table.do("configure", mime=True)
    await table.do("start")
    assert len(reads) == 1


async def test_each_copy_is_a_new_list_as_it_was_written(anna):
    key = await anna.add(BIRDS, "Vögel")
    for _ in range(2):
        copy = (await anna.call("/copies", {"key": key, "title": "Kopie"})).json["key"]
    assert await anna.titles() == ["Kopie (2)", "Kopie", "Vögel"]
    assert (await anna.call(f"/{copy}")).json["entries"] == (await anna.call(f"/{key}")).json["entries"]


async def test_lists_of_one_name_that_are_saved_at_once_are_told_apart(server, anna):
    keys = await asyncio.gather(*(anna.add([*BIRDS, fish], "Tiere") for fish in FISH[:4]))
    names = {"Tiere", "Tiere (2)", "Tiere (3)", "Tiere (4)"}
    assert set(await anna.titles()) == names
    assert {(await server.services.library.deck(key)).title for key in keys} == names


async def test_a_corrected_list_keeps_the_modes_that_were_shown_and_needs_no_star(server, anna):
    shown = (await anna.call("/preview", {"entries": written(FISH)["entries"]})).json["rows"]
    assert any(row["open"] for row in shown)
    entries = [{"text": fish, "dealt": row["mode"]} for fish, row in zip(FISH, shown, strict=True)]
    entries[0]["mode"] = "mime"
    expected = [(entry["text"], entry.get("mode", entry["dealt"]), False) for entry in entries]

    rows = (await anna.call("/preview", {"entries": entries})).json["rows"]
    deck = await server.services.library.deck(await anna.add(entries))

    assert [(fish, row["mode"], row["open"]) for fish, row in zip(FISH, rows, strict=True)] == expected
    assert sorted((term.text, term.mode, term.open) for term in deck.terms) == expected
