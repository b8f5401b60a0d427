"""Fills and true colours ride on new fields of ink."""

import pytest

from codewort.rooms.limits import MAX_DRAWING_FILLS, MAX_FILL_POINTS
from tests.web.ink import picture, start_drawing, stroke
from tests.web.wire import refusal

TRIANGLE = [0, 0, 900, 0, 0, 900]


async def test_a_fill_reaches_everyone_as_it_was_sent(server, table):
    pen = await start_drawing(server, table)
    fill = stroke(pen, 0, []) | {"rgb": "#f47c20", "fill": [TRIANGLE]}
    await pen.socket.send_json(fill)
    await pen.sync()
    await table.guesser.sync()

    for device in (table.guesser, await table.join()):
        (ink,) = picture(device)
        assert (ink.rgb, ink.fill) == ("#f47c20", (tuple(TRIANGLE),))
        assert (ink.color, ink.points) == (0, ())


@pytest.mark.parametrize(
    "fault",
    [
        {"rgb": "orange"},
        {"fill": [[0, 0, 5, 5]]},
        {"fill": [[*TRIANGLE, 7]]},
        {"fill": [TRIANGLE], "op": "more"},
        {"fill": [TRIANGLE] * (MAX_FILL_POINTS // 3 + 1)},
    ],
)
async def test_a_fill_that_is_out_of_shape_is_refused(server, table, fault):
    pen = await start_drawing(server, table)
    assert refusal(await pen.request("POST", "/ink", json=[stroke(pen, 0) | fault])) == (400, "malformed")


async def test_a_drawing_takes_only_so_many_fills_and_then_still_takes_strokes(server, table):
    pen = await start_drawing(server, table)
    fills = [stroke(pen, n) | {"fill": [TRIANGLE]} for n in range(MAX_DRAWING_FILLS + 1)]
    assert refusal(await pen.request("POST", "/ink", json=fills)) == (409, "drawing_full")
    await pen.request("POST", "/ink", json=[stroke(pen, MAX_DRAWING_FILLS)])
    assert [bool(ink.fill) for ink in picture(await table.join())] == [True] * MAX_DRAWING_FILLS + [False]
