"""Ann plays a short game in Safari's engine, with three players who speak the protocol."""

import pytest

from codewort.decks.deck import Deck
from codewort.rules.cards import Card, Mode, Term
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.table.messages import Ink
from tests.browser.texts import en
from tests.browser.webkit import webkit
from tests.support.table import RoomTable

pytestmark = pytest.mark.slow

CARD = Card((Term("Lighthouse", Mode.DRAW, False, ("light", "house")),))
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
INK_IN_THE_MIDDLE = """
    const canvas = document.querySelector(".live-canvas canvas");
    if (!canvas) return false;
    const middle = canvas.width / 2;
    const [red, , blue, alpha] = canvas.getContext("2d").getImageData(middle, middle, 1, 1).data;
    return alpha > 0 && red + blue < 400;
"""


@pytest.fixture
def server_options():
    return {"decks": [Deck("Known", "en", (CARD,) * 6)]}


@pytest.fixture
async def ann(tmp_path):
    async with webkit(tmp_path) as window:
        yield window


async def test_a_short_game_in_webkit(ann, server, network):
    server.chance.first_team = 0
    await ann.open(server.url)
    await ann.tap(en.setups.call.name)
    await ann.enter(en.lobby.yourName, "Ann")
    await ann.sees("Ann")
    await ann.run(NOTE_ERRORS)
    code = await ann.run("return location.pathname.split('/').pop()")

    bob, cat, dan = [await network.join(code) for _ in range(3)]
    for device, name, team in ((bob, "Bob", 1), (cat, "Cat", 0), (dan, "Dan", 1)):
        await device.do("sit", name=name, team=team)
    table = RoomTable(network, bob, server.advance)
    await ann.sees("Dan")
    await ann.tap(en.lobby.start)
    await ann.enter(en.word.field, "mountain")
    await table.do("choose_word", text="hospital")

    await ann.tap(en.play.roll, "Lighthouse", en.play.turnHourglass)
    await ann.draw_across()
    await ann.until(INK_IN_THE_MIDDLE)
    await cat.until(lambda: any(isinstance(message, Ink) for message in cat.messages))
    assert await ann.run("return errors") == []

    # The seat comes back from the browser's storage, and the drawing from the server.
    await ann.open(f"{server.url}/r/{code}")
    await ann.run(NOTE_ERRORS)
    await ann.until(INK_IN_THE_MIDDLE)
    await cat.do("guess", text="lighthouse")
    await ann.sees(en.game.gotIt(0))
    await table.advance(DRUM_ROLL_SECONDS)
    await ann.sees(en.game.question(["L"], 1))

    await table.do("proceed")
    await table.do("attempt", text="mountain")
    await ann.sees(en.end.cracked(1))
    assert await ann.run("return errors") == []
