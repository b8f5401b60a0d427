"""The parts of `client/tests` that need a real browser: its storage, its tabs and its pointers."""

import pytest
from playwright.async_api import Error

from codewort.rooms.limits import MAX_CONNECTIONS_PER_DEVICE
from tests.browser.party import Guest
from tests.browser.texts import t
from tests.web.ink import picture, start_drawing


@pytest.mark.slow
async def test_strokes_and_a_verdict_outlast_a_stopped_server_a_reload_and_the_pause(party, server, table):
    performer = await party.seated_as(await start_drawing(server, table))
    await performer.reaches("performing")
    room = performer.page.url
    await server.stop()
    await performer.draw([(0.2, 0.5), (0.5, 0.5), (0.8, 0.5)])
    await performer.tap(t.play.guessed)
    await performer.sees(t.delivery.tapOffline)
    await performer.shot("phone-tap-offline")

    async with performer.page.expect_event("load"):
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            await performer.page.reload()
    await server.start()
    await performer.page.goto(room)

    await performer.sees(t.delivery.tapPaused)
    await performer.shot("phone-tap-paused")
    await performer.tap(t.host.actions.resume)
    await performer.reaches("drum_roll")
    viewer = await table.devices[1].connect()
    assert viewer.game.round.verdict.kind == "guessed"
    assert picture(viewer)[-1].points[-2:] == (800, 500)


@pytest.mark.slow
async def test_a_tab_too_many_displaces_the_oldest_which_can_be_brought_back(party, table):
    await table.host.disconnect()
    tabs = [await party.seated_as(table.host)]
    await tabs[0].reaches("lobby")
    for _ in range(MAX_CONNECTIONS_PER_DEVICE):
        tabs.append(Guest(await tabs[0].page.context.new_page()))
        await tabs[-1].page.goto(tabs[0].page.url)
        await tabs[-1].reaches("lobby")

    await tabs[0].sees(t.refusals.too_many_connections)
    await tabs[0].shot("phone-displaced")
    await tabs[0].tap(t.delivery.playHere)

    await tabs[1].sees(t.refusals.too_many_connections)
    await tabs[0].reaches("lobby")


@pytest.mark.slow
async def test_a_stylus_draws_beside_a_resting_palm_which_leaves_no_mark(party, server, table):
    tablet = await party.seated_as(await start_drawing(server, table))
    await tablet.reaches("performing")
    devtools = await tablet.page.context.new_cdp_session(tablet.page)
    x, y = await tablet.canvas_point(0.8, 0.8)
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    await tablet.sees_ink((0.8, 0.8))

    for kind, across in (("mousePressed", 0.2), ("mouseMoved", 0.4), ("mouseReleased", 0.4)):
        x, y = await tablet.canvas_point(across, 0.3)
        stylus = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen", "clickCount": 1}
        await devtools.send("Input.dispatchMouseEvent", stylus)

    await tablet.sees_ink((0.3, 0.3))
    await tablet.sees_ink((0.8, 0.8), inked=False)
