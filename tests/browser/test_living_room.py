"""Six phones in three teams and a TV play the real deck to a win, through the interface alone."""

import pytest
from playwright.async_api import expect

from tests.browser.party import TV, circle
from tests.browser.texts import ANY, t

NAMES = ["Anna", "Ben", "Cem", "Dana", "Emil", "Fee"]
WORDS = ["Fußball", "Mädchen", "Gebäude"]


@pytest.fixture
def server_options():
    """The real deck."""
    return {}


@pytest.mark.slow
async def test_a_whole_game_in_the_living_room(party, server):
    tv = await party.host(t.setups.living_room.name, TV)
    assert await tv.page.evaluate("isSecureContext") is False
    await tv.choose(t.settings.title, "3")
    await tv.sees(t.teams[2])
    await tv.shot("tv-lobby-empty")
    phones = [await party.player(name) for name in NAMES[:5]]
    await tv.tap(t.lobby.start)
    await tv.sees(t.refusals.team_too_small(2))
    phones.append(await party.player(NAMES[5]))
    await tv.sees("Fee")
    await tv.shot("tv-lobby")
    await phones[0].shot("phone-lobby")
    await tv.tap(t.lobby.start)

    await phones[0].enter(t.word.field, "Frühling")
    await phones[0].sees(t.refusals.wrong_length(9))
    await phones[0].enter(t.word.field, "Blorbung")
    await phones[0].sees(t.refusals.unknown_word, t.word.overrule)
    await phones[0].shot("phone-choosing")
    for phone, word in zip(phones[:2], WORDS, strict=False):
        await phone.enter(t.word.field, word)
    await tv.sees(t.game.hasWord(1))
    await tv.shot("tv-choosing")
    await phones[3].shot("phone-chosen")
    await phones[2].enter(t.word.field, WORDS[2])

    await phones[3].tap(t.play.attempt)
    await phones[3].enter(t.word.attemptField, "Erdbeere")
    await tv.sees(t.game.wrongAttempt, "ERDBEERE")
    await tv.shot("tv-wrong-attempt")

    turn, met_open_round = 0, False
    while turn < 4 or not met_open_round:
        mode = ["draw", "explain", "mime"][turn % 3]
        server.chance.die.append(mode)
        met_open_round |= await play_turn(party, tv, phones, turn, mode, stolen=turn == 2)
        turn += 1

    team = turn % 3
    await phones[team].tap(t.sheet.title)
    await phones[team].shot("phone-notes")
    await phones[team].close()
    await phones[team].tap(t.play.attempt)
    await phones[team].enter(t.word.attemptField, WORDS[team - 1].lower())
    for guest in (tv, *phones):
        await guest.sees(t.end.cracked(team))
        for word in ("FUSSBALL", "MAEDCHEN", "GEBAEUDE"):
            await expect(guest.page.locator(".stage").get_by_role("img", name=word)).to_be_visible()
    await tv.shot("tv-finished")
    await phones[0].shot("phone-finished")

    await tv.tap(t.recap.title)
    await tv.sees(t.recap.honours.fastest_term.title, t.recap.gallery)
    await tv.shot("tv-recap")
    await tv.close()
    await tv.tap(t.end.rematch)
    await phones[0].sees(t.word.title)


async def play_turn(party, tv, phones, turn, mode, stolen):
    """Returns whether it was an open round, which is chosen whenever the card has one."""
    team, performer, partner = turn % 3, phones[turn % 6], phones[(turn + 1) % 6]
    mate = phones[(turn + 3) % 6]
    await tv.sees(t.game.performs(NAMES[turn % 6]))
    await tv.shot("tv-preparing")
    await performer.shot("phone-preparing")
    await performer.tap(t.play.roll)

    cards = performer.page.locator("button.card")
    await expect(cards).to_have_count(2)
    await tv.shot(f"tv-picking-{mode}")
    await performer.shot("phone-picking")
    starred = cards.filter(has_text=t.game.openRound)
    is_open = await starred.count() > 0
    card = (starred if is_open else cards).first
    term = await card.locator("b").inner_text()
    earned = t.play.earns([ANY]).search(await card.inner_text())[1][0]
    await card.click()
    if is_open:
        await tv.sees(t.game.openRound)
        await tv.shot("tv-partnering")
        await performer.shot("phone-partnering")
        await performer.tap(NAMES[(turn + 1) % 6])
        await partner.sees(term)
    await performer.sees(t.play.turnHourglass)
    await performer.shot("phone-ready")
    await performer.tap(t.play.turnHourglass)

    await mate.sees(t.play.prompts.guess)
    if mode == "draw":
        await performer.draw(circle(0.5, 0.6, 0.25))
        await (partner if is_open else performer).draw(circle(0.5, 0.22, 0.13))
        for viewer in (tv, mate):
            await viewer.sees_ink((0.5, 0.85), (0.5, 0.09))
    await party.server.advance(7 if turn == 0 else 17)
    for name, guest in (("tv", tv), ("phone-performer", performer), ("phone-guesser", mate)):
        await guest.shot(f"{name}-{mode}")
    for guest in (tv, mate):
        await guest.reaches("performing")
        await guest.lacks(term)

    if stolen:
        await party.server.advance(60)
        await tv.sees(t.game.timeUp)
        await tv.shot("tv-time-up")
        await performer.shot("phone-time-up")
        await performer.tap(t.play.notGuessed)
        await party.drum_roll(tv)
        await tv.sees(t.game.stealing((team + 1) % 3))
        await tv.shot("tv-stealing")
        await performer.shot("phone-stealing")
        await performer.tap(t.play.wrong)
        await party.drum_roll(tv)
        await tv.sees(t.game.stealing((team - 1) % 3))
        await performer.tap(t.play.right)
    else:
        await performer.tap(t.teams[team] if is_open else t.play.guessed)
    await tv.sees(t.game.drumRoll)
    await tv.lacks(term)
    await tv.shot("tv-drum-roll")
    await party.drum_roll(tv)

    await tv.sees(term, t.game.stolen((team - 1) % 3) if stolen else t.game.question([earned], ANY))
    await tv.shot(f"tv-reveal-{turn}")
    await partner.shot("phone-reveal")
    await partner.tap(t.play.proceed)
    return is_open
