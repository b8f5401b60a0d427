"""A client that announces no protocol gets what releases 1.0.0 and 1.1.0 promised."""

import math

import msgspec
import pytest

from codewort.api.older_clients.ink import with_stand_ins
from codewort.api.older_clients.scribble import MOST_POINTS, scribble_in
from codewort.table.messages import Ink
from tests.released import messages_1_1
from tests.released.reading import read_message
from tests.rooms.test_time_limit import reach_the_last_attempts
from tests.support.decks import KNOWN_DECK
from tests.support.devices import Device
from tests.support.table import seat_table
from tests.web.ink import picture, start_drawing, stroke

TRIANGLE = (0, 0, 900, 0, 0, 900)


@pytest.fixture
def server_options():
    return {"decks": [KNOWN_DECK]}


async def older(device):
    """The same device, as an older client."""
    return await Device(device.network, device.code, device.token, protocol=None).connect()


@pytest.fixture
async def ending(server, network):
    table = await seat_table(network, advance=server.advance, time_limit=5)
    await reach_the_last_attempts(table)
    return table


async def test_the_last_attempt_is_preparing_with_a_flag_by_socket_poll_and_request(ending):
    today = ending.team(ending.game.turn.team)[0]
    old = await older(today)
    await old.sync()
    pushed = next(raw for raw in old.received if raw.startswith(b'{"type":"view"'))
    polled = msgspec.json.encode((await old.request("GET", "/poll")).json["messages"][0])
    fetched = (await old.request("GET", "/view")).body

    for raw in (pushed, polled, fetched):
        view = read_message(raw, messages_1_1)
        assert (view.game.phase, view.game.last_attempt) == ("preparing", True)
        assert {"name_performer", "attempt"} <= {offer.type for offer in view.you.seats[0].offers}
    game = (await today.request("GET", "/poll")).json["messages"][0]["game"]
    assert game["phase"] == "last_attempt" and "last_attempt" not in game
    assert today.offer("name_performer") is None


async def test_the_added_offer_is_accepted_from_whoever_was_made_it(ending):
    for _ in range(2):
        team = ending.game.turn.team
        today = ending.team(team)[0]
        old, rival = await older(today), await older(ending.team(1 - team)[0])
        seat = old.offer("name_performer").choices[0]

        await old.do("name_performer", seat=seat)
        posted = await old.request("POST", "/commands", json=old.command("name_performer", seat=seat))
        assert posted.status == 200
        assert await old.refused("name_performer", seat=rival.seat.id) == "not_allowed"
        assert await old.refused("name_performer", seat=seat, moment=0) == "too_late"
        for device in (today, rival):
            assert await device.refused("name_performer", by=device.seat.id, seat=seat) == "not_allowed"
        await ending.do("waive_attempt")
    assert ending.game.phase == "finished"


async def test_a_doubtful_clue_gives_the_term_away(server, new_table):
    server.chance.die = ["explain"]
    table = await (await new_table(setup="call")).reach("performing", open=False)
    old = await older(table.performer)
    clue = {"text": "Nichts für Hausmeister"}

    assert await table.performer.refused("clue", **clue) == "doubtful_clue"
    assert await old.refused("clue", **clue) == "gives_term_away"
    posted = await old.request("POST", "/commands", json=old.command("clue", **clue))
    assert (posted.status, posted.json["reason"]) == (409, "gives_term_away")


async def test_ink_has_stand_ins_live_on_connecting_and_when_fetched(server, table):
    pen = await start_drawing(server, table)
    watching = await older(table.guesser)
    await pen.socket.send_json(stroke(pen, 0, []) | {"rgb": "#f47c20", "fill": [TRIANGLE]})
    await pen.sync()
    await watching.sync()
    fetched = (await watching.request("GET", f"/drawings/{pen.game.round.id}")).json["ink"]

    for (ink,) in (picture(watching), picture(await older(watching)), msgspec.convert(fetched, list[Ink])):
        assert (ink.color, ink.rgb, ink.fill) == (4, "#f47c20", (TRIANGLE,))
        assert len(ink.points) > 200


def test_the_stand_ins_that_an_older_client_has_sent_are_kept():
    ink = Ink(1, 1, 0, "start", color=3, width=20, points=(9, 9), rgb="#f47c20", fill=(TRIANGLE,))
    assert with_stand_ins(ink) == ink


@pytest.mark.parametrize(("rgb", "color"), [("#f3cfa2", 4), ("#9794a1", 0), ("#ff0000", 1), ("#00aa22", 3)])
def test_a_colour_gets_the_nearest_of_the_eight(rgb, color):
    assert with_stand_ins(Ink(1, 1, 0, "start", rgb=rgb)).color == color


def circle(radius):
    angles = (math.tau * step / 60 for step in range(60))
    return tuple(round(500 + radius * wave(angle)) for angle in angles for wave in (math.cos, math.sin))


def test_a_scribble_colours_most_of_the_area_in_and_crosses_no_edge():
    width, coordinates = scribble_in((circle(300), circle(100)))
    points = list(zip(coordinates[::2], coordinates[1::2], strict=True))

    assert all(100 + width / 4 < math.dist(point, (500, 500)) < 300 - width / 4 for point in points)
    assert max(map(math.dist, points, points[1:])) < width
    for place in ((300, 500), (700, 500), (500, 300), (500, 700)):
        assert min(math.dist(point, place) for point in points) < width / 2


@pytest.mark.parametrize(
    "ring", [(5, 5, 5, 5, 5, 5), (0, 0, 1000, 0, 1000, 1), (0, 0, 1000, 0, 1000, 1000, 0, 1000), circle(8)]
)
def test_a_scribble_is_valid_ink_whatever_the_shape(ring):
    ink = with_stand_ins(Ink(1, 1, 0, "start", fill=(ring,)))
    assert msgspec.json.decode(msgspec.json.encode(ink), type=Ink) == ink
    assert len(ink.points) <= 2 * MOST_POINTS


def test_a_zigzag_that_would_be_slow_to_colour_gets_no_scribble():
    teeth = [coordinate for x in range(0, 1000, 10) for coordinate in (x, 0, x + 5, 500)]
    assert scribble_in(((*teeth, 1000, 1000, 0, 1000),))[1] == ()
