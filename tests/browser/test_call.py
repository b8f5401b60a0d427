"""Four laptops on a call play in English, with typed guesses and a team chat."""

import pytest
from playwright.async_api import expect

from codewort.decks.deck import Deck
from codewort.rules.cards import Card, Mode, Term
from tests.browser.party import LAPTOP, circle
from tests.browser.texts import en, t

CARD = Card(
    (
        Term("Lighthouse", Mode.DRAW, False, ("light", "house")),
        Term("Elephant", Mode.EXPLAIN, False, ("elephant",)),
        Term("Juggling", Mode.MIME, False, ("juggle",)),
    )
)


@pytest.fixture
def server_options():
    return {"decks": [Deck("Known", "en", (CARD,) * 6)]}


@pytest.mark.slow
async def test_a_whole_game_over_a_call(party, server):
    english = {"locale": "en-GB"}
    ann = await party.host(en.setups.call.name, LAPTOP, way=en.ways.classic, **english)
    await ann.sit("Ann")
    link = await ann.field(en.invite.link).input_value()
    assert link == f"{party.url}r/{party.code}"
    bob, cat, dan = [await party.player(name, LAPTOP, **english) for name in ("Bob", "Cat", "Dan")]
    await ann.shot("call-lobby")
    await ann.flip_option(en.settings.mime.label)
    await ann.tap(en.lobby.start)

    await cat.enter(en.chat.field, "how about mountain")
    await ann.sees("how about mountain")
    await ann.shot("call-choosing")
    await ann.enter(en.word.field, "mountain")
    await bob.enter(en.word.field, "Hospital")
    await bob.reaches("preparing")
    await bob.lacks("how about mountain")
    await expect(bob.page.get_by_role("img", name=en.settings.mime.label)).to_have_count(0)

    server.chance.die += ["draw", "explain", "draw"]
    await ann.tap(en.play.roll, "Lighthouse", en.play.turnHourglass)
    await ann.draw(circle(0.5, 0.5, 0.3))
    await cat.sees_ink((0.5, 0.8))
    await ann.sees(en.chat.silenced)
    await expect(bob.field(en.typing.guess)).to_have_count(0)
    await cat.enter(en.typing.guess, "a ring")
    await cat.enter(en.typing.guess, "houses")
    await dan.sees("a ring", en.typing.nod)
    await ann.shot("call-drawing")
    await cat.shot("call-guessing")
    await cat.enter(en.typing.guess, "the light-houses")
    await dan.sees(en.game.gotIt(0))
    await party.drum_roll(dan)
    await cat.sees(en.game.question(["L"], 1), en.game.found(1))

    await bob.tap(en.play.proceed, en.play.roll, "Elephant", en.play.turnHourglass)
    await bob.enter(en.typing.clue, "big grey elephants have one")
    await expect(bob.page.locator("mark")).to_have_text("elephants")
    await bob.shot("call-held-back")
    await bob.enter(en.typing.clue, "big, grey, has a trunk")
    await dan.sees("big, grey, has a trunk")
    await dan.lacks("elephants")
    await dan.enter(en.typing.guess, "jumbo")
    await bob.tap(en.typing.accept("jumbo"))
    await party.drum_roll(dan)
    await dan.sees(en.game.gotIt(1), "Elephant")

    await cat.tap(en.play.proceed, en.play.roll, "Lighthouse", en.play.turnHourglass, en.play.giveUp)
    await party.drum_roll(dan)
    await dan.enter(en.typing.steal, "tower")
    await expect(bob.field(en.typing.steal)).to_have_count(0)
    await cat.sees(en.play.stealAnswerAsk("tower"))
    await bob.sees(en.game.judging("Cat"))
    await cat.shot("call-steal-asked")
    await cat.tap(en.play.wrong)
    await party.drum_roll(dan)
    await dan.sees(en.game.verdicts.missed, "Lighthouse")

    await dan.tap(en.play.proceed, en.play.attempt)
    await dan.enter(en.word.attemptField, "mountain")
    for guest in (ann, bob, cat, dan):
        await guest.sees(en.end.cracked(1))
    await ann.shot("call-finished")


@pytest.mark.slow
async def test_each_device_has_its_own_language_and_the_room_has_the_words(party):
    host = await party.host(t.setups.living_room.name)
    guest = await party.guest(locale="en-US")
    await guest.sees(en.lobby.yourName)
    await guest.tap(en.menu.title, "Deutsch")
    await guest.close()
    await guest.sees(t.lobby.yourName)
    await guest.page.reload()
    await guest.sees(t.lobby.yourName)
    await expect(guest.page.locator("html")).to_have_attribute("lang", "de")
    await host.tap(t.menu.title, "English", en.rules.title)
    await host.sees(en.rules.rulingsTitle)
    await host.close()
    await host.close()
    await host.sees(f"({en.languages.names.de})")
