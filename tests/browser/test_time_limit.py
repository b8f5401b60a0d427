"""A class with 30 minutes: the teacher's screen, and a device for each team."""

import pytest
from playwright.async_api import expect

from codewort.storage import checkpoints
from tests.browser.audit import Audit
from tests.browser.party import PHONE, TABLET, TV
from tests.browser.texts import t

WORDS = ["Fußball", "Mädchen", "Gebäude", "Erdbeere"]
SECONDS_TO_GET_READY = 170


async def is_chosen(guest, name):
    await expect(guest.button(name)).to_have_attribute("aria-pressed", "true")


async def test_the_lobby_states_one_duration_whether_the_time_is_enough_or_not(party):
    host = await party.host(t.setups.living_room.name)
    sentence = host.page.locator(".plan .sentence")
    await expect(sentence).to_contain_text(t.plan.about(70))
    await host.change(t.timeLimit.minutes(45))
    await host.sees(t.timeLimit.scarce)
    await expect(host.button(t.ways.classic.name)).to_contain_text(t.plan.cardEndsAfter(45))
    await expect(host.button(t.ways.quick.name)).to_contain_text(t.plan.cardAbout(30))
    await expect(sentence).to_have_text(
        f"{t.ways.classic.inSentence}, {t.plan.teams(2)}, {t.plan.endsAfter(45)}"
    )
    await host.shot("timed-phone-lobby")
    await host.tap(t.ways.quick.name)
    await expect(sentence).to_have_text(f"{t.ways.quick.inSentence}, {t.plan.teams(2)}, {t.plan.about(30)}")
    await expect(host.text(t.timeLimit.scarce)).to_have_count(0)

    await host.tap(t.plan.propose, t.settings.title, t.setups.classroom.name)
    await host.close()
    await is_chosen(host, t.timeLimit.minutes(30))
    await is_chosen(host, t.ways.at_once.name)
    await expect(host.front.get_by_role("switch", name=t.guestWords.allow)).not_to_be_checked()


@pytest.mark.slow
async def test_a_timed_class_gets_a_last_round_and_last_attempts_and_the_most_letters_lead(
    party, server, monkeypatch
):
    # Else winding the clock on would write to the disk thousands of times.
    monkeypatch.setattr(checkpoints, "INTERVAL_SECONDS", 60)
    audit = Audit()
    teacher = await party.host(t.setups.classroom.name, TV, way=t.ways.quick)
    teams = [await party.guest(size) for size in (PHONE, TABLET, TABLET, TABLET)]
    for index, device in enumerate(teams):
        await device.enter(t.lobby.yourName, f"Kind {index}a")
        await device.tap(t.lobby.addPerson)
        await device.front.get_by_role("textbox").fill(f"Kind {index}b")
        await device.tap(t.lobby.add)
        await expect(device.page.locator(".names button")).to_have_count(2)
        await device.tap(t.done)
    await teams[0].sees(t.plan.endsAfter(30))
    await audit(teacher, "timed-lobby")
    await teacher.tap(t.lobby.start)
    await teacher.sees(t.timeLimit.left(30))
    for device, word in zip(teams, WORDS, strict=True):
        await device.enter(t.word.field, word)
    await teacher.reaches("preparing")

    await teacher.tap(t.host.title, t.host.actions.pause)
    await teams[0].sees(t.game.paused)
    await server.advance(10 * 60)
    await teacher.tap(t.host.actions.resume)
    await teams[0].sees(t.timeLimit.left(30))
    await teams[0].shot("timed-phone")

    async def play_round(verdicts):
        for device, following, verdict in zip(teams, [*teams[1:], teams[0]], verdicts, strict=True):
            await device.button(t.play.roll).wait_for()
            await server.advance(SECONDS_TO_GET_READY)
            server.chance.die.append("explain")
            await device.tap(t.play.roll, t.play.termNumber(1), t.play.turnHourglass, verdict)
            await party.drum_roll(teacher)
            await following.tap(t.play.proceed)

    await teacher.lacks(t.timeLimit.lastRound)
    await play_round([t.play.giveUp, t.play.guessed, t.play.giveUp, t.play.giveUp])
    for guest in (teacher, *teams):
        await guest.sees(f"{t.timeLimit.lastRound}!", t.timeLimit.thenAll)
    await teacher.shot("timed-last-round")
    await audit(teams[0], "timed-last-round-phone")
    await play_round([t.play.giveUp, t.play.guessed, t.play.giveUp, t.play.giveUp])

    await teacher.sees(t.lastAttempt.whose(0), t.timeLimit.lettersDecide)
    await teams[0].shot("timed-last-attempt-phone")
    await teams[0].tap(t.play.attempt)
    await teams[0].enter(t.word.attemptField, "Kochtopf")
    await teacher.sees(t.lastAttempt.whose(1))
    await teacher.shot("timed-last-attempt")
    for device in teams[1:]:
        await device.confirm(t.lastAttempt.waive)
    for guest in (teacher, *teams):
        await guest.sees(t.end.leading([1]), t.timeLimit.leadingNote)
    await teacher.shot("timed-finished")
    await teams[0].shot("timed-finished-phone")
    await teacher.tap(t.end.rematch)
    await teacher.sees(t.timeLimit.left(30))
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
    await screen.sees(f"{t.timeLimit.lastRound}!")
    for _ in range(3):
        await table.do("skip")

    for guest in (phone, screen):
        await guest.sees(t.timeLimit.oneMore, t.timeLimit.quick)
    await screen.sees(t.timeLimit.left(12))
    await screen.shot("timed-one-more-round")
    await phone.shot("timed-one-more-round-phone")
