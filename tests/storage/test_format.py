"""A data folder of any released format must open for as long as Codewort exists."""

import json
import re

import msgspec
import pytest

from codewort.decks.builtin import builtin_deck
from codewort.decks.deck import Deck
from codewort.decks.importing.files import load_deck
from codewort.rooms.tokens import hash_token
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.serving.folder_lock import lock_folder
from codewort.storage.migrations import FORMAT_VERSION
from codewort.storage.store import Store
from codewort.table.messages import Ink, encode
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet
from tests.storage.disk import database, opened, query
from tests.storage.write_fixture import EVENINGS, GUESTS_WORDS, OWNER, PHASES, TERMS, fixture_path, token_of
from tests.support.devices import Device
from tests.support.table import CODE_WORDS, NAMES, RoomTable, seat_table
from tests.web.ink import numbers

every_format = pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))


def load(folder, version):
    with database(folder) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + fixture_path(version).read_text("utf-8"))
    return folder


async def seat_again(server, network, room):
    """`room` is one of the fixture's phases or evenings."""
    place = [*PHASES, *EVENINGS].index(room) + 1
    [(code, state)] = query(server.folder, "SELECT code, state FROM rooms WHERE rowid = ?", place)
    tokens = [token_of(code, device["id"]) for device in json.loads(state)["devices"]]
    devices = [await Device(network, code, token).connect() for token in tokens]
    table = RoomTable(network, devices[0], server.advance)
    table.devices = devices
    return table


@every_format
@pytest.mark.parametrize("phase", PHASES)
async def test_a_stored_room_opens_whole_and_plays_on_to_a_win(tmp_path, phase, version):
    async with opened(load(tmp_path, version)) as (server, network):
        table = await seat_again(server, network, phase)

        assert (table.phase, table.room.deck_titles) == (phase, ("Unsere Wörter",))
        assert tuple(seat.name for seat in table.room.seats) == NAMES[:4]
        if phase not in ("lobby", "choosing"):
            teams = [table.team(team)[0].view.you.teams[0] for team in range(2)]
            assert tuple(team.code_word for team in teams) == CODE_WORDS[:2]
            assert [line.text for team in teams for line in team.chat] == ["Ein Tier?"]
            [(round,)] = query(tmp_path, "SELECT round FROM ink WHERE code = ?", table.code)
            drawing = (await table.host.request("GET", f"/drawings/{round}")).json
            assert [ink["points"] for ink in drawing["ink"]] == [[0, 0, 0, 500], [1, 0, 1, 500]]
        if phase == "performing":
            assert (table.game.timer.left, numbers(table.host)) == (58, [0, 1])
        if table.game and table.game.paused:
            await table.do("resume")

        await table.play_turn()
        assert (await table.reach("finished")).game.cracked


@every_format
async def test_a_stored_deck_opens_whole(tmp_path, version):
    async with opened(load(tmp_path, version)) as (_, network):
        [(key,)], host = query(tmp_path, "SELECT key FROM decks"), await network.create()

        await host.do("configure", decks=[key])
        exported = (await host.request("GET", f"/decks/{key}.csv")).body.decode()

    assert all(term in exported for terms in TERMS.values() for term in terms)


async def test_a_file_on_the_command_line_keeps_the_key_under_which_the_first_release_stored_it(
    tmp_path, start_server
):
    file = tmp_path / "wald.txt"
    file.write_text("Igel\nBaumhaus\nFernweh\nZähne putzen\nMöwe\nGlück\ndie Birne\n", encoding="utf-8")
    server = await start_server(decks=[load_deck(str(file))])
    # What release 1.0.0 calls this file.
    assert server.services.library.default_keys("de") == ("file-a7b7bd86",)


async def test_a_stored_list_is_still_its_hosts(tmp_path):
    async with opened(load(tmp_path, 2)) as (_, network):
        owner = {"Authorization": f"Bearer {OWNER}"}
        [info] = (await network.request("GET", "/api/lists", headers=owner)).json["lists"]
        entries = (await network.request("GET", f"/api/lists/{info['key']}", headers=owner)).json["entries"]

    assert [entry["text"] for entry in entries] == [term for terms in TERMS.values() for term in terms]


async def test_stored_guests_words_are_still_their_authors_and_come_up_unless_struck(tmp_path):
    async with opened(load(tmp_path, 2)) as (server, network):
        table = await seat_again(server, network, "class")
        teacher, author, *_ = table.devices
        assert [(word.text, word.struck) for word in teacher.view.you.guest_words] == [
            (GUESTS_WORDS[0], False),
            (GUESTS_WORDS[1], True),
        ]
        assert [word.headword for word in author.view.you.guest_words] == ["Kaktus"]
        server.chance.first_team = 0
        await table.reach("picking")
        assert table.performer.seat.terms[0].text == GUESTS_WORDS[0]


async def test_a_stored_timed_game_against_the_computer_plays_on_with_its_child(tmp_path):
    async with opened(load(tmp_path, 2)) as (server, network):
        table = await seat_again(server, network, "family")
        game = table.game
        assert (game.paused, game.time_limit.left) == ("restart", 30 * 60 - DRUM_ROLL_SECONDS)
        assert (game.computer.level, len(game.teams[1].sheet.answers)) == ("hard", 1)
        await table.do("resume")
        await table.play_turn(guessed=False)
        assert table.game.last.term.text in {term.text for term in builtin_deck("de-kinder").terms}
        assert table.game.computer.fitting < game.computer.fitting


async def test_a_stored_game_with_all_at_once_goes_on_with_each_teams_drawing(tmp_path):
    async with opened(load(tmp_path, 3)) as (server, network):
        table = await seat_again(server, network, "at once")
        pens = [table.performer_of(team) for team in range(2)]
        assert [pen.game.phase for pen in pens] == ["watching", "performing"]
        assert [numbers(pen) for pen in pens] == [[0, 1], [0, 1]]
        assert (table.game.paused, pens[1].game.timer.left, table.room.has_recap) == ("restart", 55, True)
        await table.do("resume")
        last_turn = (await table.reach("reveal")).game.last_turn
        assert [(each.first, each.attempt) for each in last_turn] == [(True, None), (False, "KOCHTOPF")]


async def test_a_new_room_of_a_stored_owner_passes_over_the_terms_seen(tmp_path):
    load(tmp_path, 2)
    seen = {
        term for (term,) in query(tmp_path, "SELECT term FROM seen_terms WHERE owner = ?", hash_token(OWNER))
    }
    [mode] = [mode for mode, terms in TERMS.items() if seen == {term.casefold() for term in terms}]
    entries = [{"text": text, "mode": mode} for text in (*TERMS[mode], "Pinguin", "Leiter", "Wolke", "Kran")]
    async with opened(tmp_path) as (_, network):
        table = await seat_table(network, owner=OWNER)
        wish = {"title": "Mehr Wörter", "lang": "de", "entries": entries}
        saved = await table.host.request("POST", "/decks", json=wish)
        await table.do("configure", decks=[saved.json["key"]])
        drawn = set()
        for _ in range(2):
            await table.reach("picking")
            drawn |= {term.text for term in table.performer.seat.terms}
            await table.do("skip")
    assert drawn == {"Pinguin", "Leiter", "Wolke", "Kran"}


@pytest.mark.parametrize("phase", ["lobby", "picking", "performing", "drum_roll", "asking"])
async def test_the_first_releases_lists_and_rooms_get_headwords(tmp_path, phase):
    dump = re.sub(
        r'"text":"([^"]+)","mode"', r'"text":"die \1, -n","mode"', fixture_path(1).read_text("utf-8")
    )
    with database(tmp_path) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + dump)
    words = {term for terms in TERMS.values() for term in terms}

    async with opened(tmp_path) as (server, network):
        table = await seat_again(server, network, phase)
        if table.game and table.game.paused:
            await table.do("resume")
        term = (await table.reach("reveal")).game.last.term
        [(key,)] = query(tmp_path, "SELECT key FROM decks")

        assert term.text == f"die {term.headword}, -n"
        assert {term.played_as for term in (await server.services.library.deck(key)).terms} == words


@pytest.mark.parametrize("phase", ["picking", "performing", "reveal", "finished"])
async def test_a_pile_of_the_first_release_carries_on_with_the_cards_that_it_had_left(tmp_path, phase):
    [(stored, cards)] = query(
        load(tmp_path, 1),
        "SELECT state, body FROM rooms JOIN card_sets ON cards = id WHERE rooms.rowid = ?",
        PHASES.index(phase) + 1,
    )
    left = [json.loads(cards)["cards"][index]["terms"] for index in json.loads(stored)["game"]["pile"]]
    assert left

    async with opened(tmp_path) as (server, network):
        table = await seat_again(server, network, phase)
        assert table.game.pile == len(left)
        await table.do("to_lobby")
        await server.restart()
        table = await seat_again(server, network, phase)
        seen = {term for (term,) in query(tmp_path, "SELECT term FROM seen_terms") if term.islower()}
        unseen = {term["text"] for terms in left for term in terms}
        assert seen == {text.casefold() for texts in TERMS.values() for text in texts if text not in unseen}
        server.chance.die = [left[0][0]["mode"]]
        await table.reach("picking")
        assert [term.text for term in table.performer.seat.terms] == [term["text"] for term in left[0]]


@pytest.mark.parametrize(
    ("blobs", "type"),
    [
        ("SELECT state FROM rooms", RoomState),
        ("SELECT body FROM card_sets", CardSet),
        ("SELECT body FROM decks", Deck),
        ("SELECT CAST('[' || rtrim(body, ',') || ']' AS BLOB) FROM ink", list[Ink]),
    ],
)
def test_what_is_stored_today_is_byte_for_byte_the_current_format(tmp_path, blobs, type):
    stored = [blob for (blob,) in query(load(tmp_path, FORMAT_VERSION), blobs)]
    # A timer's limit is written as 60 until its room has been loaded once, and then as 60.0.
    expected = [re.sub(rb'("limit":\d+),', rb"\1.0,", blob) for blob in stored]

    assert stored
    assert [encode(msgspec.json.decode(blob, type=type)) for blob in stored] == expected


def test_a_new_folder_has_the_tables_of_the_current_format(tmp_path):
    Store(tmp_path / "new", lock_folder).close()
    load(tmp_path, FORMAT_VERSION)

    for question in ("SELECT sql FROM sqlite_schema", "PRAGMA user_version"):
        assert query(tmp_path / "new", question) == query(tmp_path, question)
