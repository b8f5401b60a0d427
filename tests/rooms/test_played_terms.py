"""The table of terms after a game."""

import csv

import pytest

from tests.rooms.test_own_decks import save

WORDS = ["=Summe", "-Eins", "+49 Vorwahl", "@Oma", "'=Text", "=A1;B1"]


@pytest.fixture
def server_options():
    return {}


async def play(table, *seconds):
    """A turn for each: guessed after that many seconds, or with None, by nobody."""
    texts = []
    for taken in seconds:
        await table.reach("performing")
        await table.advance(taken or 0)
        await table.reach("reveal", guessed=taken is not None)
        texts.append(table.game.last.term.text)
    return texts


async def results(table):
    await table.do("end_game")
    return (await table.devices[1].request("GET", "/terms")).json


async def test_the_table_has_every_term_with_its_mode_result_and_seconds_and_no_player(server, table):
    server.chance.die = ["explain", "mime", "draw"]
    texts = await play(table, 12.4, None)
    await table.reach("stealing")
    await table.reach("reveal")
    texts.append(table.game.last.term.text)
    await table.reach("picking")

    assert (await results(table))["terms"] == [
        {"text": text, "headword": text, "mode": mode, "result": result, "seconds": seconds, "hint": None}
        for text, mode, result, seconds in zip(
            texts, ["explain", "mime", "draw"], ["guessed", "missed", "stolen"], [12, None, None], strict=True
        )
    ]


async def test_a_term_that_was_skipped_or_cut_off_is_not_missed(table):
    await table.reach("ready")
    await table.do("skip")
    await table.reach("performing")
    assert await results(table) == {"lang": "de", "terms": [], "missed": [], "fillers": []}


async def test_with_every_term_guessed_there_is_no_list_to_make(table):
    await play(table, 5)
    played = await results(table)
    assert (played["missed"], played["fillers"]) == ([], [])


async def test_the_missed_terms_are_filled_up_to_a_list_with_the_slowest(table):
    texts = await play(table, 5, None, 40, 10, None, 30, 20)
    played = await results(table)

    assert [entry["text"] for entry in played["missed"]] == [texts[1], texts[4]]
    assert [entry["text"] for entry in played["fillers"]] == [texts[2], texts[5], texts[6], texts[3]]
    assert await save(table.host, played["missed"] + played["fillers"])


async def test_the_csv_is_the_hosts_and_keeps_text_as_text(server, table):
    await table.do("configure", decks=[await save(table.host, WORDS)])
    server.chance.die = ["draw", "explain"]
    texts = await play(table, 7, None)
    await table.do("end_game")
    body = (await table.host.request("GET", "/terms.csv")).body

    assert list(csv.reader(body.decode("utf-8-sig").splitlines(), delimiter=";")) == [
        ["Begriff", "Art", "Erraten", "Sekunden"],
        [f"'{texts[0]}", "Zeichnen", "ja", "7"],
        [f"'{texts[1]}", "Erklären", "nein", ""],
    ]
    assert (await table.devices[1].request("GET", "/terms.csv")).status == 403


async def test_there_is_no_table_before_the_end(table):
    await table.reach("performing")
    for path in ("/terms", "/terms.csv"):
        assert (await table.host.request("GET", path)).status == 403


async def test_a_steal_that_the_host_corrected_counts_as_guessed(table):
    await table.reach("stealing")
    await table.reach("reveal")
    await table.do("award", team=table.game.last.team)
    assert (await results(table))["terms"][-1]["result"] == "guessed"


async def test_a_term_that_was_guessed_later_is_not_among_the_missed(table):
    await table.do("configure", decks=[await save(table.host, WORDS)])
    missed = await play(table, *[None] * len(WORDS))
    while (guessed := (await play(table, 5))[0]) not in missed:
        pass
    assert guessed not in [entry["text"] for entry in (await results(table))["missed"]]
