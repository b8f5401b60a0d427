"""Slips of the thumb, with the tap guard on. Its rules are tested in client/tests/tap_filter_test.ts."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.party import Guest, Party
from tests.browser.texts import t

DOUBLE_TAP_GAP_MS = 250


class DoubleTapper(Guest):
    """Taps each button, and then the same spot again once the screen has answered."""

    async def tap(self, *names):
        for name in names:
            await self.read(name)
            await self.button(name).scroll_into_view_if_needed()
            spot = await centre(self.button(name))
            before = await self.page.locator("body").inner_text()
            await self.page.touchscreen.tap(*spot)
            await self.page.wait_for_function("before => document.body.innerText !== before", arg=before)
            await self.page.evaluate("letPass", DOUBLE_TAP_GAP_MS)
            await self.page.touchscreen.tap(*spot)


async def centre(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def with_stopped_time(guest, kind=Guest):
    await guest.page.evaluate("stopTime()")
    return kind(guest.page, lifelike=True)


async def play_on_one_phone(party, kind):
    """A game with every kind of step. Returns the actions that the phone sent, and how it ended."""
    actions = []

    async def listen(page):
        def note(frame):
            if command := re.search(r'"action":(\{.*?\})', frame):
                actions.append(command[1])

        page.on("websocket", lambda socket: socket.on("framesent", note))
        page.on("request", lambda request: note(request.post_data or ""))
        page.on("request", lambda request: request.url.endswith("/api/rooms") and actions.append("new room"))

    party.server.chance.first_team = 0
    party.server.chance.die += ["draw", "mime", "mime"]
    phone = await with_stopped_time(await party.guest(path="", prepare=listen, lifelike=True), kind)
    await phone.tap(t.setups.one_phone.name)
    for number, name in enumerate(("Anna", "Ben", "Cem", "Dana"), 1):
        await phone.field(t.lobby.nextName(number)).fill(name)
        await phone.tap(t.lobby.add)
    await phone.tap(t.lobby.start, t.privacy.weAre(0))
    await phone.field(t.word.field).fill("Fußball")
    await phone.tap(t.word.choose, t.privacy.weAre(1))
    await phone.field(t.word.field).fill("Mädchen")
    await phone.tap(t.word.choose, t.play.roll, t.play.termNumber(1), t.play.turnHourglass, t.play.guessed)
    await party.drum_roll(phone)
    await phone.tap(t.play.proceed, t.play.roll, t.play.termNumber(2), "Ben", t.privacy.iAm("Ben"))
    await phone.tap(t.play.turnHourglass, t.teams[1])
    await party.drum_roll(phone)
    await phone.tap(t.play.proceed, t.play.roll, t.play.termNumber(1), t.play.turnHourglass, t.play.giveUp)
    await party.drum_roll(phone)
    await phone.tap(t.play.right)
    await party.drum_roll(phone)
    await phone.tap(t.play.proceed, t.host.title, t.host.actions.skip, t.sure, t.play.attempt)
    await phone.field(t.word.attemptField).fill("Mädchen")
    await phone.tap(t.word.attempt)
    await phone.sees(t.end.cracked(0))
    return actions, await phone.page.locator(".stage").inner_text()


@pytest.mark.slow
async def test_a_game_of_double_taps_is_the_game_of_single_taps(party, start_server, server_options):
    twin_server = await start_server(**server_options)
    twin = Party(party.browser, party.url.replace(str(party.server.port), str(twin_server.port)), twin_server)
    single, double = await asyncio.gather(
        play_on_one_phone(twin, Guest), play_on_one_phone(party, DoubleTapper)
    )
    assert double == single
    assert single[0].count("new room") == 1
    assert len(single[0]) > 20


@pytest.mark.slow
async def test_tapping_a_set_up_again_on_a_slow_line_makes_no_second_room(party):
    phone, held = await party.guest(path=""), asyncio.Queue()
    await phone.page.route("**/api/rooms", held.put)
    await phone.tap(t.setups.one_phone.name, t.setups.one_phone.name, t.setups.living_room.name)
    await (await held.get()).continue_()
    await phone.reaches("lobby")
    assert held.empty()


@pytest.mark.slow
async def test_enter_twice_does_not_overrule_the_dictionarys_warning(party, table):
    await table.reach("choosing")
    phone = await with_stopped_time(await party.seated_as(table.host, lifelike=True))
    await expect(phone.field(t.word.field)).to_have_attribute("autocorrect", "off")
    await phone.enter(t.word.field, "Schlnage")
    await expect(phone.front.locator(".problem")).to_be_visible()
    await phone.page.keyboard.press("Enter")
    await phone.tap(t.menu.title)
    await phone.close()
    await table.sync()
    assert not table.game.teams[0].has_word

    await phone.page.evaluate("letPass(1000)")
    await phone.field(t.word.field).press("Enter")
    await table.host.until(lambda: table.game.teams[0].has_word)


async def test_a_question_survives_a_double_tap_and_is_dropped_with_no_focus_to_lose(party, table):
    await table.reach("preparing")
    # A player who is left alone cannot go on, and is offered to end the game.
    for seat in table.host.view.room.seats:
        if not seat.host:
            await table.do("remove", seat=seat.id)
    host = await with_stopped_time(await party.seated_as(table.host, lifelike=True), DoubleTapper)
    # As in Safari, where a tapped button gets no focus.
    await host.page.evaluate("addEventListener('mousedown', (event) => event.preventDefault())")
    await host.tap(t.host.actions.end_game)
    await expect(host.button(t.sure)).to_be_visible()
    await host.front.get_by_role("heading").first.click()
    await expect(host.button(t.host.actions.end_game)).to_be_visible()
    await table.sync()
    assert table.phase == "preparing"


@pytest.mark.slow
async def test_news_and_the_end_of_the_sand_move_nothing_under_the_performers_thumb(party, server, table):
    server.chance.die.append("draw")
    await table.reach("performing")
    phone = await with_stopped_time(await party.seated_as(table.performer, lifelike=True), DoubleTapper)
    canvas = phone.page.locator("canvas.drawable")
    await phone.draw([(0.2, 0.2), (0.8, 0.8)])
    canvas_box, verdict_box = await canvas.bounding_box(), await phone.button(t.play.guessed).bounding_box()

    for name in ("Emil", "Fee"):
        await (await table.join()).do("sit", name=name, team=0)
    await phone.sees("Emil")
    assert await canvas.bounding_box() == canvas_box
    await phone.shot("phone-news-over-drawing")
    await phone.tap(t.seats.admit)
    await phone.sees("Fee")

    await table.advance(table.game.timer.limit)
    await phone.sees(t.play.inTime)
    await phone.shot("phone-time-up")
    assert await phone.button(t.play.guessed).bounding_box() == verdict_box
    assert [request.name for request in table.room.requests] == ["Fee"]
