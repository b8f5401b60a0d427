"""What the screens say and offer when someone is missing, turned down or not to be shown."""

from datetime import datetime

import pytest
from playwright.async_api import expect

from codewort.table.authority import HOST_GRACE_SECONDS
from tests.browser.party import TV
from tests.browser.texts import ANY, t


def own_clock(page):
    return page.clock.install(time=datetime.now())


@pytest.mark.slow
async def test_screens_name_a_missing_performer_and_the_stand_in_is_prompted(party, server, table):
    server.chance.die.append("draw")
    anna, ben, *_ = (await table.reach("performing")).devices
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    phone = await party.seated_as(ben)
    await phone.reaches("performing")
    await table.drop(anna)
    for guest in (tv, phone):
        await guest.sees(t.holdUp.offline("Anna"))
    await server.advance(HOST_GRACE_SECONDS)
    await tv.sees(t.holdUp.hostCanHelp("Ben"))
    await phone.sees(t.host.standingIn)
    await tv.shot("tv-missing")
    await phone.shot("phone-missing")
    await phone.confirm(t.host.actions.skip)
    await tv.sees("Staubsauger")


async def test_a_host_who_has_given_up_their_seat_can_join_and_is_told_the_answer(party, table):
    await table.host.do("remove", seat=table.host.seat.id)
    await (await table.join()).do("sit", name="Emil")
    guest = await party.seated_as(table.devices[1])
    await guest.sees(t.lobby.waitForHost(t.holdUp.theHost))
    await table.reach("preparing")
    host = await party.seated_as(table.host)
    await host.tap(t.seats.joinLate, t.teams[1])
    await host.enter(t.lobby.yourName, "Anna")
    await guest.tap(t.seats.decline)
    await host.sees(t.notices.declined(["Anna"]))
    await host.shot("phone-declined")
    await host.close()
    await host.page.reload()
    await host.reaches("preparing")
    await host.lacks(t.notices.declined([ANY]))


@pytest.mark.slow
async def test_a_takeover_leaves_the_table_screen_by_itself(party, table):
    ben, dana = (await table.reach("preparing")).team(1)
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True, prepare=own_clock)
    await table.drop(ben, dana)
    spare = await table.join()
    for lost in (ben, dana):
        await spare.do("claim", seat=lost.seat.id)
    await table.do("admit", request=spare.view.room.requests[0].id)
    await tv.sees(t.notices.host_gave_seat(["Ben", "Dana"]))
    await tv.page.clock.run_for(13_000)
    await expect(tv.page.locator(".banner")).to_have_count(0)


@pytest.mark.slow
async def test_a_latecomers_name_stays_off_the_projector_until_the_teacher_asks(party, network):
    teacher = await network.create(setup="classroom", screen=True)
    pupil = await network.join(teacher.code)
    await pupil.do("sit", name="Frech")
    await teacher.do("remove", seat=pupil.seat.id)
    await pupil.do("sit", name="Frech")
    projector = await party.seated_as(teacher, TV, screen=True)
    await projector.sees(t.seats.wantsIn(t.someone, 0))
    await projector.lacks("Frech")
    await projector.shot("class-request")
    await projector.tap(t.seats.showName)
    await projector.sees(t.seats.wantsIn("Frech", 0))


@pytest.mark.slow
async def test_a_new_phone_shows_how_to_recover_a_game_that_has_lost_its_only_one(party, network):
    lost = await network.create(setup="one_phone")
    for name in ("Anna", "Ben", "Cem", "Dana"):
        await lost.do("sit", name=name)
    await lost.do("start")
    await lost.disconnect()
    new = await network.join(lost.code)
    phone = await party.seated_as(new)
    await phone.tap(t.seats.joinLate, t.seats.claim, t.seats.claimAll)
    await new.until(lambda: len(new.view.room.requests) == 4)
    await expect(phone.page.locator(".command")).to_have_text(f"codewort recover {new.code} {new.id}")
    await phone.shot("phone-recover")


@pytest.mark.slow
async def test_a_child_who_is_added_from_the_menu_is_in_at_once(party, table):
    parent = await party.seated_as((await table.reach("preparing")).devices[1])
    await parent.tap(t.menu.title, t.lobby.addPerson)
    await parent.enter(t.lobby.nextName(5), "Kim")
    await parent.sees(t.notices.seated(["Kim"]))
