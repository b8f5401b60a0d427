"""Dialogs come and go, and what was typed in them stays."""

import json

import pytest
from playwright.async_api import expect

from codewort.table.limits import MAX_DECKS_PER_ROOM
from tests.browser.texts import t


async def review(host):
    await host.tap(t.decks.own)
    await host.field(t.lists.paste).fill("Igel\nDachs\nBiber\nOtter\nLuchs\nMarder")
    await host.tap(t.lists.read)


async def test_corrections_outlast_a_drag_past_the_edge_escape_and_back(party, table):
    host = await party.seated_as(table.host)
    room, dialogs = host.page.url, host.page.locator("dialog[open]")
    await expect(host.page.locator("html")).to_have_attribute("translate", "no")
    await host.change(t.decks.title)
    await review(host)
    await host.field(t.lists.term(1)).fill("Seeigel")

    await host.field(t.lists.term(1)).hover()
    await host.page.mouse.down()
    await host.page.mouse.move(100, 2)
    await host.page.mouse.up()
    await expect(dialogs).to_have_count(3)

    for leave in (
        host.page.go_back,
        lambda: host.page.keyboard.press("Escape"),
        lambda: host.page.mouse.click(9, 2),
    ):
        await leave()
        await expect(dialogs).to_have_count(2)
        await host.tap(t.decks.own)
        await expect(host.field(t.lists.term(1))).to_have_value("Seeigel")

    await host.tap(t.lists.alone)
    await expect(dialogs).to_have_count(2)
    await host.tap(t.decks.own)
    await expect(host.field(t.lists.paste)).to_have_value("")
    for left in (2, 1, 0):
        await host.page.go_back()
        await expect(dialogs).to_have_count(left)
    assert host.page.url == room


@pytest.mark.slow
async def test_a_list_that_cannot_be_mixed_in_stays_open_and_says_why(party, table):
    host = await party.seated_as(table.host)
    entries = [
        {"text": text, "mode": None, "open": False} for text in ("Aal", "Bär", "Elch", "Kuh", "Reh", "Wal")
    ]
    keys = []
    for number in range(MAX_DECKS_PER_ROOM):
        deck = {"title": f"Tiere {number}", "lang": "de", "entries": entries}
        reply = await table.host.request("POST", "/decks", json=deck)
        keys.append(json.loads(reply.body)["key"])
    await table.host.do("configure", decks=keys)
    await host.change(t.decks.title)
    await review(host)
    await host.tap(t.lists.mix)
    await host.sees(t.decks.atMost(8), t.lists.understood(6))


@pytest.mark.slow
async def test_the_notes_wait_for_a_roll_and_keep_a_chat_line_when_they_make_way(party, table):
    await table.host.do("allow_chat", allowed=True)
    await table.play_turn()
    phone = await party.seated_as(table.team(1)[0])
    await phone.tap(t.sheet.title)
    line = phone.page.locator(".chat input")
    await line.fill("Vielleicht Fußb")
    await table.reach("preparing")
    await expect(phone.button(t.sheet.yourMove)).to_be_visible()
    await phone.shot("phone-notes-your-move")
    await expect(line).to_be_focused()

    await table.reach("picking")
    await expect(line).to_have_count(0)
    await table.reach("reveal")
    await phone.reaches("reveal")
    await phone.tap(t.sheet.title)
    await expect(line).to_have_value("Vielleicht Fußb")
