"""A class with 30 minutes: the teacher's screen, and a device for each team."""

import re

import pytest
from playwright.async_api import expect

from codewort.storage import checkpoints
from tests.browser.audit import Audit
from tests.browser.party import PHONE, TABLET, TV

WORDS = ["Fußball", "Mädchen", "Gebäude", "Erdbeere"]
SECONDS_TO_GET_READY = 170


async def is_chosen(guest, name):
    await expect(guest.button(name)).to_have_attribute("aria-pressed", "true")


async def test_the_lobby_asks_for_the_time_and_marks_the_presets_that_fit(party):
    host = await party.host("Im Wohnzimmer")
    await is_chosen(host, "Egal")
    await is_chosen(host, re.compile("Klassisch.*Originalregeln"))
    fitting = host.front.get_by_role("button", name="passt")
    await host.tap("45 Min.")
    await expect(fitting).to_have_text([re.compile("^Flott"), re.compile("^Kinder")])
    await host.sees("Reicht die Zeit nicht")
    await host.tap("Flott")
    await expect(host.text("Reicht die Zeit nicht")).to_have_count(0)
    await host.button("Klassisch").scroll_into_view_if_needed()
    await host.shot("timed-phone-lobby")
    await host.tap(re.compile("^4$"))
    await expect(fitting).to_have_count(0)

    await host.tap("Egal", "Klassisch")
    await is_chosen(host, "Klassisch")
    await host.tap("Optionen", "In der Klasse")
    await host.close()
    await is_chosen(host, "30 Min.")
    await is_chosen(host, "Flott")


@pytest.mark.slow
async def test_a_timed_class_gets_a_last_round_and_last_attempts_and_the_most_letters_lead(
    party, server, monkeypatch
):
    # Else winding the clock on would write to the disk thousands of times.
    monkeypatch.setattr(checkpoints, "INTERVAL_SECONDS", 60)
    audit = Audit()
    teacher = await party.host("In der Klasse", TV)
    await is_chosen(teacher, "Flott")
    await is_chosen(teacher, "30 Min.")
    teams = [await party.guest(size) for size in (PHONE, TABLET, TABLET, TABLET)]
    for index, device in enumerate(teams):
        await device.enter("Wie heißt du", f"Kind {index}a")
        await device.tap("Weitere Person")
        await device.front.get_by_role("textbox").fill(f"Kind {index}b")
        await device.tap("Dazu")
        await expect(device.page.locator(".names button")).to_have_count(2)
        await device.tap("Fertig")
    await teams[0].sees("Flott, Zeitlimit: 30 Min.")
    await audit(teacher, "timed-lobby")
    await teacher.tap("Spiel starten")
    await teacher.sees("noch 30 Min.")
    for device, word in zip(teams, WORDS, strict=True):
        await device.enter("Euer Codewort", word)
    await teacher.reaches("preparing")

    await teacher.tap("Spielleitung", "Pause")
    await teams[0].sees("Pause")
    await server.advance(10 * 60)
    await teacher.tap("Weiterspielen")
    await teams[0].sees("noch 30 Min.")
    await teams[0].shot("timed-phone")

    async def play_round(verdicts):
        for device, following, verdict in zip(teams, [*teams[1:], teams[0]], verdicts, strict=True):
            await device.button("Würfeln").wait_for()
            await server.advance(SECONDS_TO_GET_READY)
            server.chance.die.append("explain")
            await device.tap("Würfeln", "Begriff 1", "Sanduhr umdrehen", verdict)
            await party.drum_roll(teacher)
            await following.tap("Weiter")

    await teacher.lacks("Letzte Runde")
    await play_round(["Aufgeben", "Erraten!", "Aufgeben", "Aufgeben"])
    for guest in (teacher, *teams):
        await guest.sees("Letzte Runde!", "Danach hat jedes Team einen letzten Versuch.")
    await teacher.shot("timed-last-round")
    await audit(teams[0], "timed-last-round-phone")
    await play_round(["Aufgeben", "Erraten!", "Aufgeben", "Aufgeben"])

    await teacher.sees("Die Füchse dürfen noch einmal lösen.", "zählen die meisten Buchstaben")
    await teams[0].shot("timed-last-attempt-phone")
    await teams[0].tap("Codewort lösen")
    await teams[0].enter("Lösungsvorschlag", "Kochtopf")
    await teacher.sees("Die Wale dürfen noch einmal lösen.")
    await teacher.shot("timed-last-attempt")
    for device in teams[1:]:
        await device.confirm("Wir passen")
    for guest in (teacher, *teams):
        await guest.sees("Die Wale liegen vorn", "Die Zeit ist um")
    await teacher.shot("timed-finished")
    await teams[0].shot("timed-finished-phone")
    await teacher.tap("Revanche")
    await teacher.sees("noch 30 Min.")
    assert audit.findings == []


@pytest.mark.slow
async def test_a_class_that_speeds_up_is_told_that_there_is_another_round(
    party, server, new_table, monkeypatch
):
    monkeypatch.setattr(checkpoints, "INTERVAL_SECONDS", 60)
    table = await (await new_table(4, time_limit=15)).reach("preparing")
    phone = await party.seated_as(table.host)
    screen = await party.seated_as(await table.join(screen=True), TV, screen=True)
    await table.advance(200)
    await table.do("skip")
    await screen.sees("Letzte Runde!")
    for _ in range(3):
        await table.do("skip")

    for guest in (phone, screen):
        await guest.sees("Es reicht noch für eine Runde!", "Ihr wart schneller als gedacht.")
    await screen.sees("noch 12 Min.")
    await screen.shot("timed-one-more-round")
    await phone.shot("timed-one-more-round-phone")
