"""What goes wrong with networks, clocks and servers on a real evening, as a browser lives it."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.line import Line
from tests.browser.party import TV
from tests.browser.texts import t

STROKE = [(0.2, 0.5), (0.5, 0.5), (0.8, 0.5)]
OTHER_STROKE = [(0.2, 0.8), (0.5, 0.8), (0.8, 0.8)]


@pytest.fixture
async def line(party, server):
    async with Line(server.port) as line:
        party.url = line.url
        yield line


def own_clock(ahead=0):
    return lambda page: page.clock.install(time=datetime.now() + timedelta(seconds=ahead))


async def drawing_turn(table, server):
    server.chance.die.append("draw")
    await table.reach("performing")
    return await table.join(screen=True)


@pytest.mark.slow
async def test_a_hanging_websocket_gives_way_to_polling_within_four_seconds(party, server, table, line):
    server.chance.die.append("draw")
    await table.reach("preparing")
    line.hangs_upgrades = True
    performer = await party.seated_as(table.performer, prepare=stopped_clock)
    await performer.page.clock.run_for(500)
    await line.upgrade_seen.wait()
    await performer.page.clock.run_for(3500)
    await expect(performer.page.locator(".frame")).to_have_attribute("data-phase", "preparing")
    await performer.page.clock.resume()

    mate = await party.seated_as(table.guesser)
    await performer.tap(t.play.roll, "Staubsauger", t.play.turnHourglass)
    await performer.draw(STROKE)
    await mate.sees_ink((0.5, 0.5))
    await performer.tap(t.play.guessed)
    await party.drum_roll(mate)
    await mate.sees("Staubsauger")


async def stopped_clock(page):
    await page.clock.install(time=0)
    await page.clock.pause_at(1000)


@pytest.mark.slow
async def test_a_silent_connection_is_replaced_with_term_time_and_drawing(party, server, table, line):
    screen = await drawing_turn(table, server)
    performer = await party.seated_as(table.performer, prepare=own_clock())
    tv = await party.seated_as(screen, TV, screen=True, prepare=own_clock())
    await performer.draw(STROKE)
    await tv.sees_ink((0.5, 0.5))

    line.silence()
    await performer.draw(OTHER_STROKE)
    await server.advance(20)
    for guest in (performer, tv):
        await guest.page.clock.run_for(13_000)
    await tv.sees_ink((0.5, 0.5), (0.5, 0.8))
    await expect(performer.page.get_by_role("timer")).to_have_text(re.compile(r"0:(40|[123]\d)"))
    await performer.hold(t.privacy.peek)
    await performer.sees("Staubsauger")


async def test_a_command_whose_answer_was_lost_is_sent_again_and_counts_once(party, table, line):
    host = await party.seated_as(table.host, prepare=own_clock())
    await host.tap(t.lobby.addPerson)
    line.silence(upstream=False)
    await host.enter(t.lobby.nextName(5), "Kim")
    await table.host.until(lambda: len(table.room.seats) == 5)
    await host.page.clock.run_for(13_000)
    await host.enter(t.lobby.nextName(6), "Lea")
    await host.sees("Anna, Kim, Lea")
    await expect(host.page.locator(".problem")).to_have_count(0)


@pytest.mark.slow
async def test_after_a_restart_everyone_is_back_with_the_turn_paused(party, server, table):
    screen = await drawing_turn(table, server)
    performer = await party.seated_as(table.performer)
    tv = await party.seated_as(screen, TV, screen=True)
    await performer.draw(STROKE)
    await tv.sees_ink((0.5, 0.5))
    await server.advance(15)

    await server.stop()
    await performer.sees(t.delivery.offline)
    await performer.shot("phone-offline")
    await server.start()
    await tv.sees(t.game.restarted, "0:45")
    await tv.sees_ink((0.5, 0.5))
    await tv.shot("tv-restarted")
    await performer.tap(t.host.actions.resume)
    await performer.draw(OTHER_STROKE)
    await tv.sees_ink((0.5, 0.5), (0.5, 0.8))


@pytest.mark.slow
async def test_a_tap_made_offline_takes_effect_when_the_server_is_back(party, server, table):
    await table.reach("preparing")
    performer = await party.seated_as(table.performer)
    await performer.reaches("preparing")
    await server.stop()
    await performer.sees(t.delivery.offline)
    await performer.tap(t.play.roll)
    await server.start()
    await performer.reaches("picking")


@pytest.mark.slow
async def test_a_phone_five_minutes_fast_shows_the_same_time_as_the_table(party, server, table):
    screen = await drawing_turn(table, server)
    phone = await party.seated_as(table.guesser, prepare=own_clock(ahead=300))
    tv = await party.seated_as(screen, TV, screen=True, prepare=own_clock())
    for guest, ahead in ((phone, 300), (tv, 0)):
        await guest.reaches("performing")
        await guest.stop_clock(ahead)
    await server.advance(17)
    await table.join()
    for guest in (phone, tv):
        await guest.sees("0:43")
        await guest.page.clock.run_for(3200)
        await guest.sees("0:40")


async def test_a_reload_keeps_the_seat(party, table):
    await table.reach("picking")
    performer = await party.seated_as(table.performer)
    await performer.page.reload()
    await performer.sees(t.play.pickTerm)


@pytest.mark.slow
async def test_a_latecomer_watches_until_a_member_lets_them_in(party, table):
    await table.reach("preparing")
    party.code = table.code
    member, late = await party.seated_as(table.team(1)[0]), await party.guest()
    await late.tap(t.seats.joinLate, t.teams[1])
    await late.enter(t.lobby.yourName, "Zoe")
    await late.sees(t.seats.teamAgrees(1))
    await member.sees(t.seats.wantsIn("Zoe", 1))
    await member.shot("phone-admit")
    await member.tap(t.seats.admit)
    await late.tap(t.sheet.title)
    await late.hold(t.privacy.holdWord)
    await expect(late.page.get_by_role("img", name="MAEDCHEN")).to_be_visible()


@pytest.mark.slow
async def test_every_screen_says_so_when_the_host_gives_a_seat_back(party, table):
    await table.reach("preparing")
    party.code = table.code
    await table.drop(*table.team(1))
    host, phone = await party.seated_as(table.host), await party.guest()
    tv = await party.guest(TV, f"r/{table.code}/tv")
    await phone.tap(t.seats.joinLate, t.seats.claim, "Ben")
    await host.tap(t.seats.admit)
    await expect(phone.page.locator(".whoami")).to_have_text("Ben")
    for guest in (host, phone, tv):
        await guest.sees(t.notices.host_gave_seat(["Ben"]))
    await tv.shot("tv-takeover")
