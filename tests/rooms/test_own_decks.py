import io

import pytest
from pypdf import PdfReader

NOT_SET = {"headword": None, "dealt": None, "hint": None, "free": False}
WORDS = ["Omas Gebiss", "Wal-Fisch", "=Summe", "Kaktus", "Zebra", "Igel"]


@pytest.fixture
def server_options():
    return {}


async def save(host, entries):
    entries = [{"text": entry} if isinstance(entry, str) else entry for entry in entries]
    reply = await host.request("POST", "/decks", json={"title": "Unsere", "lang": "de", "entries": entries})
    assert reply.status == 201, reply
    return reply.json["key"]


async def draw_cards(table, count):
    """The terms on the next cards."""
    cards = []
    for _ in range(count):
        await table.reach("picking")
        cards.append({term.text for term in table.performer.seat.terms})
        await table.do("skip")
    return cards


async def test_the_host_is_shown_what_was_understood(table):
    pasted = "Begriff;Art\nKaktus*;Zeichnen\nIgel;Pantomime\nkaktus;Zeichnen\n"
    reading = (await table.host.request("POST", "/lists", data=pasted.encode())).json
    assert reading["entries"] == [
        {"text": "Kaktus", "mode": "draw", "open": True, **NOT_SET},
        {"text": "Igel", "mode": "mime", "open": False, **NOT_SET},
    ]
    assert reading["duplicates"] == ["kaktus"]
    assert [warning["code"] for warning in reading["warnings"]] == ["too_few_terms"]


async def test_an_ambiguous_list_is_asked_about_and_read_by_the_answer(table):
    pasted = b"Deutsch;Englisch\nHund;dog\nKatze;cat\nMaus;mouse\nPferd;horse\nKuh;cow\nEsel;donkey\n"
    question = await table.host.request("POST", "/lists", data=pasted)
    assert (question.status, question.json["code"]) == (422, "ambiguous_column")
    key = next(column["key"] for column in question.json["columns"] if "cat" in column["samples"])
    reading = (await table.host.request("POST", "/lists", data=pasted, params={"column": key})).json
    assert [entry["text"] for entry in reading["entries"]][-2:] == ["cow", "donkey"]


async def test_five_terms_are_too_few_to_save(table):
    wish = {"title": "Kurz", "lang": "de", "entries": [{"text": word} for word in WORDS[:5]]}
    reply = await table.host.request("POST", "/decks", json=wish)
    assert (reply.status, reply.json["code"]) == (422, "too_few_terms")


async def test_six_terms_are_enough_to_play_on_and_on_and_none_is_dropped(server, table):
    await table.do("configure", decks=[await save(table.host, WORDS)])
    assert table.room.deck_titles == ("Unsere",)
    server.chance.die = ["draw", "explain", "mime", "draw", "mime", "explain"]
    cards = await draw_cards(table, 6)
    assert set().union(*cards[:3]) == set().union(*cards[3:]) == set(WORDS)


async def test_own_terms_mixed_into_a_built_in_deck_come_up_early(server, table):
    await table.do("configure", decks=["de-standard", await save(table.host, WORDS)])
    server.chance.die = ["draw", "explain", "mime", "draw"]
    *own, builtin = await draw_cards(table, 4)
    assert set().union(*own) == set(WORDS)
    assert builtin.isdisjoint(WORDS)


async def test_a_mode_with_no_terms_leaves_the_die(table):
    entries = [{"text": word, "mode": mode} for word, mode in zip(WORDS, ["draw", "mime"] * 3, strict=True)]
    await table.do("configure", decks=[await save(table.host, entries)])
    assert (await table.reach("choosing")).game.faces == ("draw", "mime")


async def test_a_list_to_mime_is_drawn_and_explained_and_so_printed_when_miming_is_off(table):
    key = await save(table.host, [{"text": word, "mode": "mime"} for word in WORDS])
    await table.do("configure", decks=[key], mime=False)
    pages = PdfReader(io.BytesIO((await table.host.request("GET", "/kit.pdf")).body)).pages
    printed = " ".join(page.extract_text() for page in pages)
    assert "Ohne Darstellen" in printed
    assert all(word in printed for word in WORDS)
    assert (await table.reach("picking")).game.faces == ("draw", "explain")


async def test_the_host_is_told_which_terms_would_print_as_boxes(table):
    await table.do("configure", decks=[await save(table.host, [*WORDS, "Katze 🐱"])])
    assert (await table.host.request("GET", "/unprintable")).json == {"count": 1, "examples": ["Katze 🐱"]}


async def test_a_saved_deck_is_kept_for_the_next_evening_and_found_only_by_its_key(server, network, table):
    key = await save(table.host, WORDS)
    await table.do("configure", decks=[key])
    assert key.encode() not in b"".join(table.devices[1].received)
    await server.restart()
    host = await network.create()
    assert await host.refused("configure", decks=["Unsere"]) == "unknown_deck"
    await host.do("configure", decks=[key])
    assert host.view.room.deck_titles == ("Unsere",)
    assert key.encode() not in (await host.request("GET", "")).body


async def test_own_terms_stay_when_the_preset_changes_the_built_in_deck(table):
    key = await save(table.host, WORDS)
    await table.do("configure", decks=[key, "de-standard"])
    await table.do("configure", preset="kids")
    assert table.host.view.you.decks == (key, "de-kinder")


async def test_an_exported_deck_reads_back_the_same(table):
    modes = ["draw", "explain", "mime"] * 2
    entries = [{"text": w, "mode": m, "open": w == "Igel"} for w, m in zip(WORDS, modes, strict=True)]
    exported = await table.host.request("GET", f"/decks/{await save(table.host, entries)}.csv")
    assert b"\n=Summe" not in exported.body
    read = (await table.host.request("POST", "/lists", data=exported.body)).json["entries"]
    assert {entry["text"]: entry for entry in read} == {entry["text"]: entry | NOT_SET for entry in entries}


async def test_the_kit_holds_the_rooms_own_terms_on_the_chosen_paper(table):
    await table.do("configure", decks=[await save(table.host, WORDS)])
    pages = PdfReader(io.BytesIO((await table.host.request("GET", "/kit.pdf?paper=letter")).body)).pages
    assert sorted(map(round, pages[0].mediabox.upper_right)) == [612, 792]
    assert any("Kaktus" in page.extract_text() for page in pages)


async def test_lists_decks_and_the_kit_are_for_the_host_alone(table):
    routes = [("POST", "/lists"), ("POST", "/decks"), ("GET", "/decks/de-standard.csv"), ("GET", "/kit.pdf")]
    for method, path in routes:
        assert (await table.devices[1].request(method, path)).status == 403
