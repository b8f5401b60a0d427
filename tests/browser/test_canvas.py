"""Drawing, on every kind of screen and with every kind of pointer."""

from datetime import datetime

import pytest
from playwright.async_api import expect

from tests.browser.party import LAPTOP, SMALL_PHONE, circle
from tests.browser.texts import t

CORNERS = [(0.04, 0.04), (0.96, 0.04), (0.04, 0.96), (0.96, 0.96)]


@pytest.fixture
async def drawing(party, server, table):
    server.chance.die.append("draw")
    return await table.reach("performing")


@pytest.mark.slow
async def test_corners_and_a_circle_survive_a_turned_phone_and_a_4k_viewer(party, drawing):
    phone = await party.seated_as(drawing.performer, (360, 640))
    viewer = await party.seated_as(await drawing.join(screen=True), (3840, 2160), screen=True)
    for corner in CORNERS:
        await phone.draw([corner])
    await phone.shot("small-drawing")
    await phone.page.set_viewport_size({"width": 640, "height": 360})
    await phone.page.wait_for_function(
        "() => { const { width, height } = document.querySelector('canvas').getBoundingClientRect();"
        " const box = document.querySelector('.live-canvas-frame');"
        " return width === height && width === Math.min(box.clientWidth, box.clientHeight) }"
    )
    await phone.page.locator("canvas").scroll_into_view_if_needed()
    await phone.draw(circle(0.5, 0.5, 0.3))
    await phone.shot("turned-drawing")
    for guest, (width, height) in ((phone, (640, 360)), (viewer, (3840, 2160))):
        await guest.sees_ink(*CORNERS, *circle(0.5, 0.5, 0.3, steps=8))
        box = await guest.page.locator("canvas").bounding_box()
        assert box["width"] == box["height"]
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]


async def test_touch_pen_and_mouse_all_draw_at_desktop_size_and_nothing_scrolls(party, drawing):
    laptop = await party.seated_as(drawing.performer, (LAPTOP[0], 520), has_touch=True)
    viewer = await party.seated_as(drawing.guesser)
    await expect(laptop.page.locator("canvas.drawable")).to_be_visible()
    await laptop.page.evaluate("addEventListener('scroll', () => window.scrolled = true, true)")
    devtools = await laptop.page.context.new_cdp_session(laptop.page)

    async def column(x):
        return [await laptop.canvas_point(x, y / 10) for y in range(9, 0, -1)]

    for index, (x, y) in enumerate(await column(0.2)):
        touch = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        await devtools.send("Input.dispatchTouchEvent", touch)
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    for pointer, at in (("pen", 0.5), ("mouse", 0.8)):
        points = await column(at)
        kinds = ["mousePressed", *["mouseMoved"] * (len(points) - 2), "mouseReleased"]
        for kind, (x, y) in zip(kinds, points, strict=True):
            event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": 1, "pointerType": pointer}
            await devtools.send("Input.dispatchMouseEvent", event)

    await viewer.sees_ink(*[(x, y) for x in (0.2, 0.5, 0.8) for y in (0.3, 0.8)])
    assert not await laptop.page.evaluate("window.scrolled")


@pytest.mark.slow
async def test_the_countdown_never_moves_the_canvas(party, server, drawing):
    phone = await party.seated_as(
        drawing.performer, SMALL_PHONE, prepare=lambda page: page.clock.install(time=datetime.now())
    )
    await phone.sees_ink((0.5, 0.5), inked=False)
    await phone.page.evaluate("document.fonts.ready")
    await phone.stop_clock()
    boxes = []
    for seconds, shown in ((0, "1:00"), (1, "0:59"), (49, "0:10"), (1, "0:09")):
        await server.advance(seconds)
        await drawing.join()
        await phone.sees(shown)
        boxes.append(await phone.page.locator(".live-canvas-frame").bounding_box())
    assert boxes == boxes[:1] * 4
    await phone.shot("smallest-drawing")


async def test_colours_eraser_undo_and_clear_reach_the_viewer(party, drawing):
    phone, viewer = await party.seated_as(drawing.performer), await party.seated_as(drawing.guesser)
    await phone.tap(t.ink.colors.blue, t.ink.widths.thick)
    await phone.draw([(0.2, 0.5), (0.5, 0.5), (0.8, 0.5)])
    await viewer.sees_ink((0.3, 0.5), (0.5, 0.5))
    middle = "c => [...c.getContext('2d').getImageData(c.width / 2, c.height / 2, 1, 1).data]"
    assert await viewer.page.locator("canvas").evaluate(middle) == [0x1F, 0x66, 0xC1, 255]

    await phone.tap(t.ink.eraser)
    await phone.draw([(0.5, 0.3), (0.5, 0.5), (0.5, 0.7)])
    await viewer.sees_ink((0.5, 0.5), inked=False)
    await viewer.sees_ink((0.3, 0.5))
    for tool, inked in ((t.ink.undo, True), (t.ink.clear, False), (t.ink.undo, True)):
        await phone.tap(tool)
        await viewer.sees_ink((0.3, 0.5), (0.5, 0.5), inked=inked)


@pytest.mark.slow
async def test_in_an_open_round_each_pen_undoes_only_its_own_stroke(party, server, table):
    server.chance.die.append("draw")
    await table.reach("performing", open=True)
    performer = await party.seated_as(table.performer)
    partner = await party.seated_as(table.device_of(table.game.round.partner))
    await performer.draw([(0.2, 0.3), (0.5, 0.3), (0.8, 0.3)])
    await partner.draw([(0.2, 0.7), (0.5, 0.7), (0.8, 0.7)])
    await performer.sees_ink((0.5, 0.7))
    await performer.shot("phone-open-drawing")
    await performer.tap(t.ink.undo)
    await partner.sees_ink((0.5, 0.3), inked=False)
    await partner.sees_ink((0.5, 0.7))


@pytest.mark.slow
async def test_a_room_that_draws_on_paper_shows_the_hourglass_instead(party, server, new_table):
    table = await new_table(paper=True)
    server.chance.die.append("draw")
    await table.reach("performing")
    phone = await party.seated_as(table.performer)
    await phone.sees(t.modes.draw.doing(["Anna"]), t.modes.draw.yes)
    await expect(phone.page.locator("canvas")).to_have_count(0)


@pytest.mark.slow
async def test_a_quick_scribble_has_no_gaps(party, drawing):
    artist = await party.seated_as(drawing.performer)
    corners = [(0.1 + 0.1 * step, 0.8 if step % 2 else 0.2) for step in range(9)]
    await artist.draw(corners)
    await artist.shot("phone-scribble")
    await artist.sees_ink(*((0.15 + 0.1 * step, 0.5) for step in range(8)))


async def shows_colors(guest, colors):
    """`colors` has one as #rrggbb for each point, which is given in fractions of the canvas."""
    await guest.page.wait_for_function(
        """(colors) => colors.every(([[x, y], color]) => {
            const canvas = document.querySelector(".live-canvas canvas");
            const { data } = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
            return parseInt(color.slice(1), 16) === (data[0] << 16 | data[1] << 8 | data[2]);
        })""",
        arg=[[list(point), color] for point, color in colors.items()],
        polling=50,
    )


@pytest.mark.slow
async def test_a_fill_is_the_same_on_every_screen_and_can_be_erased_and_undone(party, drawing):
    paper, orange, light_blue = "#fffdf8", "#f47c20", "#7ccbf5"
    middle, inside, outside = (0.5, 0.5), (0.5, 0.7), (0.1, 0.1)
    phone = await party.seated_as(drawing.performer, SMALL_PHONE)
    viewer = await party.seated_as(await drawing.join(screen=True), LAPTOP, screen=True)
    await phone.draw(circle(0.5, 0.5, 0.3, steps=12))
    await phone.tap(t.ink.fill, t.ink.colors.lightBlue)
    await phone.draw([outside])
    await phone.tap(t.ink.colors.orange)
    await phone.draw([middle, outside])
    await phone.draw([middle])
    await phone.tap(t.ink.eraser)
    await phone.draw([middle])
    for guest in (phone, viewer):
        await shows_colors(guest, {middle: paper, inside: orange, outside: light_blue})

    await phone.tap(t.ink.undo)
    await shows_colors(viewer, {middle: orange})
    await phone.tap(t.ink.undo)
    await shows_colors(viewer, {middle: paper, inside: paper, outside: light_blue})
