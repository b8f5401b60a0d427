"""All teams play at once. Browsers show the table screen and a few phones, and sockets play the rest."""

import pytest
from playwright.async_api import expect

from codewort.rules.play.attempts import OPENING_SECONDS
from codewort.rules.play.flow import SECONDS_TO_JUDGE, SECONDS_TO_TYPE
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from tests.browser.party import TV, circle
from tests.browser.texts import ANY, en, exactly, t
from tests.support.table import CODE_WORDS

pytestmark = pytest.mark.slow

say = t.atOnce

INKED_BOOTHS = """() => [...document.querySelectorAll(".booth")].map((booth) => {
    const canvas = booth.querySelector("canvas");
    if (!canvas?.width) return false;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((alpha, at) => at % 4 === 3 && alpha && data[at - 3] + data[at - 1] < 400);
})"""


async def sees_drawings(screen, *inked):
    await screen.page.wait_for_function(
        f"(inked) => ({INKED_BOOTHS})().join() === inked.join()", arg=list(inked), polling=100
    )


async def draw_rings(device, rings):
    for n in range(rings):
        points = [round(1000 * each) for point in circle(0.5, 0.5, 0.4 - 0.1 * n) for each in point]
        stroke = {
            "round": device.game.round.id,
            "seat": device.seat.id,
            "n": n,
            "width": 12,
            "points": points,
        }
        await device.socket.send_json({"type": "ink", "op": "start", **stroke})


async def table_screen(party, table, **options):
    return await party.seated_as(
        await table.network.join(table.code, screen=True), TV, screen=True, **options
    )


async def performers_do(table, teams, type, **fields):
    for team in teams:
        await table.sync()
        await table.performer_of(team).do(type, **fields)
    await table.sync()


def booth(screen, team):
    return screen.page.locator(f".booth.team-{team}")


def word_for(table, team):
    return CODE_WORDS[table.game.teams[team].target]


@pytest.fixture
async def school_class(new_table):
    """Twelve pupils in four teams, and a teacher who does not play."""
    table = await new_table(4, 3, setup="classroom", at_once=True)
    await table.host.do("remove", seat=table.host.seat.id)
    await (await table.join()).do("sit", name="Mila", team=0)
    return await table.reach("preparing")


async def test_a_class_of_four_teams_plays_to_a_cracked_word(party, server, school_class):
    table = school_class
    server.chance.die += ["draw", "mime"]
    tv = await party.seated_as(table.host, TV)
    artist = await party.seated_as(table.performer_of(0))
    whale = await party.seated_as(next(each for each in table.team(1) if each is not table.performer_of(1)))

    await artist.sees(say.youPerform)
    await artist.shot("once-between-performer")
    await artist.tap(say.ready)
    await whale.tap(t.play.attempt)
    await whale.field(t.word.attemptField).fill("Kochtopf")
    await performers_do(table, [1, 2], "roll")
    await tv.sees(say.status.typing, say.goesOnIn(ANY))
    await whale.tap(say.handIn)
    await whale.sees(say.ourAttempt("KOCHTOPF"))
    await expect(tv.page.get_by_role("img", name=say.status.sealed)).to_have_count(1)
    await tv.lacks("KOCHTOPF")
    await tv.shot("once-between-tv")
    await whale.shot("once-between-phone")

    await performers_do(table, [3], "roll")
    await tv.sees(say.opening)
    await tv.lacks(t.game.wrongAttempt)
    await tv.shot("once-opening-tv")
    await tv.sees(say.allWrong, t.game.wrongAttempt)
    await table.advance(OPENING_SECONDS)

    await artist.reaches("picking")
    await artist.shot("once-picking-phone")
    await artist.page.locator("button.card").first.click()
    await artist.tap(say.readyToPerform)
    await performers_do(table, [1, 2], "pick_term", index=0)
    await artist.sees(say.waitForOthers)
    await artist.shot("once-ready-phone")
    await tv.shot("once-ready-tv")
    await performers_do(table, [3], "pick_term", index=0)
    await performers_do(table, [1, 2, 3], "turn_hourglass")

    await artist.draw(circle(0.3, 0.3, 0.2))
    await sees_drawings(tv, True, False, False, False)
    for team in (1, 2, 3):
        await draw_rings(table.performer_of(team), team + 1)
    await sees_drawings(tv, True, True, True, True)
    await whale.sees_ink((0.9, 0.5))
    await whale.sees_ink((0.3, 0.1), inked=False)
    await whale.shot("once-guessing-phone")

    for guest in (artist, tv):
        await guest.page.reload()
    await artist.sees_ink((0.3, 0.1))
    await sees_drawings(tv, True, True, True, True)
    await tv.tap(t.host.title, t.host.actions.pause)
    await whale.sees(t.game.paused)
    await tv.shot("once-paused-tv")
    await tv.tap(t.host.actions.resume)

    # What other teams do must not take the term from under the performer's thumb.
    await artist.hold(t.privacy.peek)
    await table.advance(12)
    await performers_do(table, [1], "guessed", team=1)
    await table.advance(DRUM_ROLL_SECONDS)
    await expect(booth(tv, 1)).to_contain_text(say.status.first)
    await whale.sees(say.weGotIt)
    await artist.sees(t.game.teamGuesses(0))
    await expect(artist.page.locator(".held .card")).to_be_visible()
    await artist.let_go()
    await tv.shot("once-drawing-tv")
    await whale.shot("once-watching-phone")

    await tv.tap(t.hiding.title)
    await expect(tv.front.get_by_role("button", name=t.hiding.drawing)).to_have_count(4)
    await tv.tap(t.hiding.drawing)
    await sees_drawings(tv, True, True, True, False)
    await tv.tap(t.host.title)
    await tv.shot("once-host-tv")
    await tv.tap(say.host.foul(3))
    await artist.tap(t.play.guessed)
    await artist.reaches("drum_roll")

    absent = table.performer_of(2)
    await table.drop(absent)
    await tv.sees(t.holdUp.offline(ANY))
    await tv.shot("once-offline-tv")
    await whale.lacks(t.holdUp.offline(ANY))
    await tv.tap(t.game.gotIt(2))
    await expect(booth(tv, 2)).to_contain_text(say.status.guessed)
    await absent.connect()
    await table.advance(DRUM_ROLL_SECONDS)

    await tv.sees(say.reveal)
    for team, letters in enumerate((2, 3, 2, 0)):
        await expect(booth(tv, team).locator(".answer .stamp")).to_have_count(letters)
    await expect(tv.page.get_by_text(say.extra, exact=True)).to_have_count(1)
    await expect(booth(tv, 3)).to_contain_text(t.game.verdicts.foul)
    await expect(whale.page.locator(".replay")).to_have_count(1)
    await tv.shot("once-reveal-tv")
    await whale.shot("once-reveal-phone")

    await table.reach("preparing")
    await performers_do(table, range(4), "roll")
    await performers_do(table, range(4), "pick_term", index=0)
    await performers_do(table, range(4), "turn_hourglass")
    await tv.sees(say.doing.mime)
    await table.advance(20)
    await performers_do(table, [1], "guessed", team=1)
    await table.advance(DRUM_ROLL_SECONDS)
    await tv.shot("once-miming-tv")
    await table.advance(40)
    await tv.sees(t.game.timeUp)
    await table.advance(SECONDS_TO_JUDGE)
    await tv.sees(say.reveal)
    await expect(booth(tv, 1).locator(".answer .stamp")).to_have_count(3)
    await tv.shot("once-reveal-mime-tv")
    await table.do("proceed")

    await whale.tap(t.play.attempt)
    await whale.enter(t.word.attemptField, word_for(table, 1))
    await whale.sees(say.ourAttempt(word_for(table, 1)))
    for team, word in ((0, "Regentag"), (2, word_for(table, 2)), (3, "Kochtopf")):
        await table.performer_of(team).do("attempt", text=word)
    await tv.tap(t.host.title)
    await tv.confirm(say.host.stopWaiting)
    await tv.sees(say.crackedBy([1, 2]))
    await tv.shot("once-cracked-tv")
    await whale.shot("once-cracked-phone")
    await table.advance(OPENING_SECONDS)
    await tv.sees(t.end.cracked(1), say.tieBroken([2]))
    await tv.shot("once-finished-tv")
    await whale.tap(t.recap.title)
    await whale.sees(t.recap.gallery)
    await expect(whale.front.locator(".gallery figure")).to_have_count(3)
    await whale.shot("once-recap-phone")


@pytest.mark.parametrize("teams", [2, 3])
async def test_in_a_call_the_screen_shows_what_each_team_draws_and_types(party, server, new_table, teams):
    rules = {"letters_per_term": 2, "free_letters": True}
    table = await new_table(teams, 2, setup="call", at_once=True, rules=rules)
    server.chance.die += ["draw"]
    await table.reach("performing")
    tv = await table_screen(party, table, locale="en-GB")
    guessers = [next(d for d in table.team(n) if d is not table.performer_of(n)) for n in range(teams)]
    phone = await party.seated_as(guessers[0], locale="en-GB")
    for team in range(teams):
        await draw_rings(table.performer_of(team), team + 2)
    await sees_drawings(tv, *[True] * teams)

    await phone.field(en.typing.guess).fill("Autorei")
    await guessers[1].do("guess", text="Zielscheibe")
    await expect(booth(tv, 1)).to_contain_text("Zielscheibe")
    await performers_do(table, [1], "guessed", team=1)
    await expect(phone.page.locator(".roster .team-1")).to_contain_text(en.atOnce.status.guessed)
    await phone.page.keyboard.type("fen\n")
    await expect(booth(tv, 0)).to_contain_text("Autoreifen")
    await tv.shot(f"once-call-{teams}-tv")
    await phone.shot(f"once-call-{teams}-phone")

    await table.advance(1)
    await table.reach("asking")
    await phone.tap(exactly("E"))
    await expect(booth(tv, 0).locator(".answer .stamp")).to_have_count(1)
    await expect(booth(tv, 1)).to_contain_text(en.atOnce.status.asking)
    await tv.shot(f"once-asking-{teams}-tv")
    await phone.shot(f"once-asking-{teams}-phone")


async def test_a_team_of_one_sits_out_and_shares_the_win_at_the_last_attempt(party, new_table):
    table = await new_table(3, 2, at_once=True, time_limit=5)
    await table.reach("preparing")
    alone, leaver = table.team(2)
    await leaver.do("remove", seat=leaver.seat.id)
    await leaver.disconnect()
    phone = await party.seated_as(alone)
    await phone.sees(say.alone)
    await table.reach("performing")
    await phone.sees(say.weSitOut)
    await phone.shot("once-alone-phone")

    await table.advance(5 * 60)
    await table.reach("last_attempt", guessed=False)
    await phone.sees(t.lastAttempt.title, say.lastNote)
    await phone.shot("once-last-phone")
    await phone.tap(t.play.attempt)
    await phone.enter(t.word.attemptField, word_for(table, 2))
    await phone.sees(say.goesOnIn(ANY))
    await table.team(0)[0].do("attempt", text=word_for(table, 0))
    await table.advance(SECONDS_TO_TYPE)
    await table.advance(OPENING_SECONDS)
    await phone.sees(t.timeLimit.allWin([0, 2]), say.tieShared)
