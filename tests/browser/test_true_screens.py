"""A screen says what is so, and shows what matters on the devices that people have."""

import re

import pytest
from playwright.async_api import expect

from codewort.table.limits import MAX_NAME_LENGTH
from tests.browser.party import SMALL_PHONE, TV
from tests.browser.test_in_sight import LOW_PHONE, in_sight
from tests.browser.texts import ANY, en, t

pytestmark = pytest.mark.slow


async def test_the_child_switch_is_about_whom_it_names_and_done_seats_whoever_is_typed(party, table):
    phone = await party.seated_as(table.host)
    await phone.page.locator(".lobby").get_by_role("button", name=t.lobby.addPerson).click()
    name = phone.front.get_by_role("textbox")
    await name.fill("Mia")
    await phone.tap(t.lobby.add)
    await phone.flip(t.children["is"]("Mia"))
    await phone.shot("adding-a-child")
    await name.fill("Ole")
    await phone.flip(t.children["is"]("Ole"))
    await phone.tap(t.done)
    await expect(phone.page.locator("dialog[open]")).to_have_count(0)
    await table.sync()
    assert [seat.name for seat in table.room.seats if seat.child] == ["Mia", "Ole"]


async def test_a_returning_guest_gets_their_seat_by_typing_their_name(party, table):
    await table.drop(table.devices[1])
    party.code = table.host.code
    phone = await party.guest()
    await phone.enter(t.lobby.yourName, "ben")
    await phone.tap(t.returning.confirm(ANY))
    await table.host.until(lambda: table.host.view.room.requests)
    await table.do("admit", request=table.host.view.room.requests[0].id)
    await expect(phone.page.locator(".whoami")).to_have_text("Ben")


async def test_a_proposal_goes_when_its_field_is_cleared_or_spoiled(party, table):
    await table.reach("choosing")
    phone = await party.seated_as(table.host)
    field = phone.page.locator(".choosing").get_by_role("textbox")
    proposals = phone.page.locator(".proposals button")
    for spoiled in ("", "Flugzeu", "Flugzeuge"):
        await field.fill("Flugzeug")
        await expect(proposals).to_have_count(1)
        await field.fill(spoiled)
        await expect(proposals).to_have_count(0)


async def test_an_error_goes_when_its_field_changes(party, table):
    await table.reach("preparing")
    phone = await party.seated_as(table.performer)
    await phone.page.locator(".step .options button").first.click()
    field = phone.front.get_by_role("textbox")
    await field.fill("Haus")
    await field.press("Enter")
    await expect(phone.front.locator(".problem")).to_be_visible()
    await field.fill("Haustier")
    await expect(phone.front.locator(".problem")).to_have_count(0)


async def test_the_computer_tells_a_guest_the_rules_and_says_why_it_asks(party, new_table):
    table = await new_table(rules={"letters_per_term": 2, "positions": True})
    await table.do("configure", computer="normal")
    phone = await party.seated_as(table.devices[1])
    await phone.tap(t.example.title)
    await phone.sees(t.computer.steps[2])
    await phone.close()
    await table.reach("preparing")
    for _ in range(table.game.computer.beat):
        await table.play_turn(guessed=False)
    reasons = [re.compile(f"^[A-Z] {re.escape(t.computer.reasons[why])}$") for why in ("missed", "extra")]
    await expect(phone.page.locator(".reasons span")).to_have_text(reasons)
    await phone.shot("computer-says-why")


async def test_a_last_attempt_promises_no_childrens_card(party, new_table):
    table = await new_table(time_limit=15)
    for seat in table.room.seats:
        await table.host.do("set_child", seat=seat.id, child=True)
    await table.reach("preparing")
    phone = await party.seated_as(table.host)
    await phone.sees(t.children.card(ANY))
    await table.advance(15 * 60)
    while table.game.phase != "last_attempt":
        await table.play_turn()
        await table.do("proceed")
    await phone.sees(t.lastAttempt.title)
    await phone.lacks(t.children.card(ANY))


async def test_a_request_during_a_drawing_spares_the_bar_and_takes_a_double_tap(party, table):
    party.server.chance.die = ["draw"]
    await table.reach("performing")
    phone = await party.seated_as(table.host, (375, 667), lifelike=True)
    late = await table.join()
    await late.do("sit", name="Emil", team=0)
    await phone.read(t.seats.admit)
    await phone.shot("request-in-a-drawing")
    for button in await phone.page.locator(".bar > .icon-button").all():
        await button.click(trial=True, timeout=5000)
    sheet = await phone.page.locator(".notes-button").bounding_box()
    answer = await phone.page.locator(".banner .button").last.bounding_box()
    x, y = max(sheet["x"], answer["x"]) + 8, answer["y"] + 6
    assert y < sheet["y"] + sheet["height"], "the answer lies over the sheet's button"
    await phone.stop_clock()
    await phone.page.mouse.click(x, y)
    await expect(phone.page.locator(".news .banner")).to_have_count(0)
    await phone.page.mouse.click(x, y)
    assert await phone.page.locator("dialog[open]").count() == 0


async def test_an_open_dialog_repeats_the_stand_ins_notice(party, table):
    await table.reach("preparing")
    phone = await party.seated_as(table.devices[1])
    await phone.tap(t.sheet.title)
    await table.drop(table.host)
    await table.advance(120)
    await in_sight(phone.front.locator(".page-notices p"))
    await phone.shot("stand-in-in-a-dialog")


async def test_an_open_dialog_repeats_that_a_tap_waits(party, server, table):
    await table.reach("preparing")
    phone = await party.seated_as(table.performer)
    await phone.reaches("preparing")
    await server.stop()
    await phone.tap(t.play.roll, t.sheet.title)
    await expect(phone.front.locator(".page-notices")).to_contain_text(t.delivery.tapOffline)
    await server.start()


async def test_a_free_letter_is_chosen_beside_the_sheet_and_the_rack_keeps_the_focus(party, new_table):
    table = await (await new_table(rules={"free_letters": True})).reach("asking")
    phone = await party.seated_as(table.host, LOW_PHONE)
    await phone.reaches("asking")
    await phone.shot("free-letter")
    await in_sight(phone.page.locator(".centre .found-letters"), phone.button(re.compile("^Z$")))
    await table.do("pick_letter", letter="E")
    await expect(phone.page.locator(".unseen", has_text=t.game.found(2)).first).to_be_attached()
    await phone.lacks(f"{t.game.found(2)}.")
    await table.reach("preparing")
    await phone.tap(t.sheet.title)
    tiles = phone.front.locator(".loose .tile:enabled")
    await expect(tiles).to_have_count(2)
    await tiles.first.press("Enter")
    await expect(tiles).to_have_count(1)
    await expect(tiles).to_be_focused()


@pytest.mark.parametrize("teams", [2, 4])
async def test_a_low_phone_shows_the_standings_before_the_roll_and_the_rematch(party, new_table, teams):
    table = await (await new_table(teams)).reach("preparing")
    phones = [await party.seated_as(device, LOW_PHONE) for device in (table.performer, table.guesser)]
    for number, phone in enumerate(phones):
        await phone.reaches("preparing")
        await phone.shot(f"low-standings-{teams}-{number}")
        await in_sight(phone.page.locator(".standings"), phone.page.locator(".step"))
    await table.reach("finished")
    await phones[0].button(t.end.rematch).wait_for()
    await phones[0].shot(f"low-finish-{teams}")
    await in_sight(phones[0].button(t.end.rematch))


async def test_the_tvs_lobby_shows_ten_names_in_three_teams(party, new_table):
    table = await new_table(3, 1)
    for number in range(7):
        await table.host.do("sit", name=f"Maximiliane {number}"[:MAX_NAME_LENGTH], team=number % 3)
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    await expect(tv.page.locator(".name")).to_have_count(10)
    await tv.shot("tv-ten-in-three")
    await in_sight(*await tv.page.locator(".name").all())


async def test_a_sheets_score_and_a_tables_heading_stay_on_their_line(party, table):
    await table.play_turn()
    laptop = await party.seated_as(table.host, (1280, 720))
    await laptop.reaches("reveal")
    await laptop.shot("laptop-sheets")
    for header in await laptop.page.locator(".rivals .sheet > header").all():
        name, score = [await header.locator(part).bounding_box() for part in ("h2", ".score")]
        assert score["x"] >= name["x"] + name["width"] - 1

    await table.reach("performing")
    phone = await party.seated_as(table.performer, SMALL_PHONE, locale="en-GB")
    await phone.reaches("performing")
    await phone.shot("small-verdicts")
    await table.do("end_game")
    await phone.tap(en.played.title)
    heading = phone.front.get_by_role("columnheader", name=en.played.columns[2])
    lines = """cell => {
        const range = new Range();
        range.selectNode(cell.firstChild);
        return range.getClientRects().length;
    }"""
    assert await heading.evaluate(lines) == 1
    await phone.shot("small-terms")
