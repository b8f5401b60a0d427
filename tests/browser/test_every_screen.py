"""A tour of every screen, with the longest names and terms that the limits allow."""

import pytest
from playwright.async_api import expect

from codewort.decks.deck import Deck
from codewort.decks.limits import MAX_TERM_LENGTH
from codewort.rules.cards import Card, Mode, Term
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.table.limits import MAX_NAME_LENGTH
from tests.browser.audit import Audit
from tests.browser.party import LAPTOP, TV, circle
from tests.browser.texts import ANY, t
from tests.web.ink import draw

TERM = "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen".ljust(MAX_TERM_LENGTH, "m")
CARD = Card(tuple(Term(TERM, mode, star, (TERM,)) for mode in Mode for star in (False, True)))
RULES = {"letters_per_term": 2, "free_letters": True, "positions": True, "hints": True}


def long_name(first):
    return first.ljust(MAX_NAME_LENGTH, "m")


@pytest.fixture
def server_options():
    return {"decks": [Deck("W" * 60, "de", (CARD,) * 12)]}


@pytest.fixture
def audit():
    audit = Audit()
    yield audit
    assert not audit.findings, "\n".join(audit.findings)


@pytest.fixture
async def table(new_table):
    table = await new_table(4, 2, setup="call", rules=RULES)
    for seat in table.room.seats:
        await table.host.do("rename", seat=seat.id, name=long_name(seat.name))
    return table


async def in_dialog(audit, guest, screen, *taps):
    await guest.tap(*taps)
    await audit(guest, screen)
    await guest.close_all()


async def test_the_audit_finds_what_it_looks_for(party):
    audit, phone = Audit(), await party.guest(path="")
    await phone.sees(t.start.join)
    await phone.page.evaluate("""() => {
        document.querySelector("h2").style.cssText = "color: #eee; white-space: nowrap; font-size: 3rem";
        document.querySelector("footer button").style.cssText = "min-height: 0; height: 24px";
    }""")
    await audit(phone, "spoilt")
    for wanted in ("light: color-contrast", "× 24 px", "large: cut off: h2"):
        assert any(wanted in finding for finding in audit.findings), audit.findings


@pytest.mark.slow
async def test_the_pages_before_a_game(party, table, audit):
    party.code = table.code
    for screen, path, text in (
        ("start", "", t.start.how),
        ("rules", "rules", t.rules.houseTitle),
        ("no-room", "r/CFGHK", t.refusals.no_room),
    ):
        phone = await party.guest(path=path)
        await phone.sees(text)
        await audit(phone, screen)
    await phone.page.goto(f"{party.url}r/{table.code}")
    await phone.enter(t.lobby.yourName, long_name("Anna"))
    await phone.sees(t.refusals.name_taken(ANY))
    await audit(phone, "joining")

    host = await party.seated_as(table.host)
    await host.sees(t.lobby.seated)
    await audit(host, "lobby")
    await in_dialog(audit, host, "chooser", t.plan.change)
    await in_dialog(audit, host, "options", t.plan.change, t.settings.title)
    await in_dialog(audit, host, "menu", t.menu.title)
    await in_dialog(audit, host, "seat", "Ben")
    await in_dialog(audit, host, "another", t.lobby.addPerson)
    await host.change(t.decks.title, t.decks.own)
    await audit(host, "paste")
    await host.field(t.lists.paste).fill("\n".join([TERM, TERM, *"abcde"]))
    await host.tap(t.play.proceed)
    await host.sees(t.lists.understood(6))
    await audit(host, "review")
    await host.tap(t.lists.mix)
    await host.sees(t.decks.print)
    await audit(host, "decks")

    await host.page.goto(f"{party.url}lists")
    await host.sees(t.decks.terms(6))
    await audit(host, "lists")
    await in_dialog(audit, host, "list-actions", t.myLists.more(ANY))
    await in_dialog(audit, host, "private-link", t.myLists.link.title)
    await host.tap(t.myLists.edit(ANY))
    await host.flip(t.lists.allFields)
    await audit(host, "headwords")
    await host.tap(t.lists.many.open)
    await audit(host, "many-modes")


@pytest.mark.slow
async def test_a_game_on_a_phone(party, server, table, audit):
    server.chance.die += ["draw", "explain"]
    await table.reach("choosing")
    phone = await party.seated_as(table.host)
    await phone.enter(t.word.field, "Blorbung")
    await phone.sees(t.refusals.unknown_word)
    await audit(phone, "choosing")
    await phone.tap(t.word.overrule)
    await phone.sees(t.game.hasWord(ANY))
    await audit(phone, "chosen")

    async def visit(phase, **how):
        await table.reach(phase, open=True, **how)
        await phone.reaches(phase)
        await audit(phone, f"{phase}-{table.game.mode or 'any'}")

    await visit("preparing")
    await in_dialog(audit, phone, "attempt", t.play.attempt)
    await in_dialog(audit, phone, "performers", t.play.changePerformer)
    await in_dialog(audit, phone, "host", t.host.title)
    for phase in ("picking", "partnering", "ready"):
        await visit(phase)
    await table.reach("performing")
    await phone.draw(circle(0.5, 0.5, 0.3))
    await table.guesser.do("guess", text="m" * 200)
    for phase in ("performing", "drum_roll", "asking", "reveal"):
        await visit(phase)
    await in_dialog(audit, phone, "notes", t.sheet.title, t.rack.slot(8, "", "empty"))

    await table.reach("performing", open=True)
    await table.performer.do("clue", text="m" * 200)
    await visit("performing")
    await table.play_turn()
    server.chance.die += ["mime"]
    await table.reach("performing")
    await table.advance(60)
    await phone.sees(t.game.timeUp)
    await audit(phone, "time-up")
    await table.reach("stealing")
    await (await table.join()).do("sit", name=long_name("Zoe"), team=0)
    await table.do("pause")
    await phone.sees(t.game.paused, t.seats.wantsIn(ANY, 0))
    await audit(phone, "stealing")
    await table.do("resume")
    await visit("finished")
    await phone.tap(t.recap.title)
    await phone.sees(t.recap.gallery)
    await audit(phone, "recap")


@pytest.mark.slow
async def test_the_phones_of_a_guesser_and_a_rival(party, server, table, audit):
    server.chance.die += ["draw"]
    await table.reach("choosing")
    await table.host.do("propose_word", text="Wegwisch")
    guesser = await party.seated_as(table.team(0)[1])
    await guesser.sees("WEGWISCH")
    await audit(guesser, "proposals")
    await table.reach("preparing")
    rival = await party.seated_as(table.team(1)[0])
    for phase in ("preparing", "performing"):
        await table.reach(phase)
        for name, phone in (("guesser", guesser), ("rival", rival)):
            await phone.reaches(phase)
            await audit(phone, f"{name}-{phase}")


@pytest.mark.slow
async def test_a_phone_that_is_passed_round(party, network, audit):
    device = await network.create(setup="one_phone")
    for name in ("Anna", "Ben", "Cem", "Dana"):
        await device.do("sit", name=long_name(name))
    phone = await party.seated_as(device)
    await phone.sees(t.lobby.whoPlays)
    await audit(phone, "names")
    await phone.tap(t.lobby.start)
    await phone.sees(t.privacy.toTeam(ANY))
    await audit(phone, "to-team")
    for word in ("Fußball", "Mädchen"):
        await phone.tap(t.privacy.weAre(ANY))
        await phone.enter(t.word.field, word)
    await phone.sees(t.privacy.takeIt)
    await audit(phone, "to-performer")
    await phone.tap(t.play.roll)
    await phone.button(t.privacy.holdCard).focus()
    await phone.page.keyboard.down("Space")
    await phone.sees(TERM)
    await audit(phone, "held")


@pytest.mark.slow
@pytest.mark.parametrize("seat", ["tv", "laptop"])
async def test_a_game_on_a_wide_screen(party, server, table, audit, seat):
    server.chance.die += ["draw", "mime"]
    if seat == "tv":
        screen = await party.guest(TV, "tv")
        await screen.sees(t.start.tvAsk)
        await audit(screen, "tv-entry")
        screen = await party.seated_as(await table.join(screen=True), LAPTOP, screen=True)
    else:
        screen = await party.seated_as(table.host, LAPTOP, locale="en-GB")
    for phase in ("lobby", "choosing", "preparing", "picking", "ready", "performing", "reveal", "stealing"):
        await table.reach(phase, open=phase in ("ready", "performing"))
        if phase == "preparing":
            await table.do("attempt", text="Wegwisch")
        await screen.reaches(phase)
        await audit(screen, f"{seat}-{phase}")
    await table.reach("finished")
    await screen.reaches("finished")
    await audit(screen, f"{seat}-finished")
    for act in (t.recap.acts.awards, t.recap.acts.race) if seat == "tv" else ():
        await screen.tap(act)
        await audit(screen, f"tv-{act}")
    await screen.page.locator(".step button").first.click()
    await expect(screen.page.locator(".gallery, .recap .main:enabled").first).to_be_visible()
    await audit(screen, f"{seat}-recap")


@pytest.mark.slow
@pytest.mark.parametrize("on_tv", [False, True])
async def test_a_game_played_all_at_once(party, server, table, audit, on_tv):
    await table.do("configure", at_once=True, rules=RULES)
    server.chance.die += ["draw"]
    await table.reach("preparing")
    if on_tv:
        guest = await party.seated_as(await table.network.join(table.code, screen=True), TV, screen=True)
    else:
        guest = await party.seated_as(table.host)

    async def look(screen, text):
        await guest.sees(text)
        await audit(guest, f"at-once-{'tv' if on_tv else 'phone'}-{screen}")

    for team in range(4):
        await table.performer_of(team).do("attempt", text="W" * 8)
    await table.performer_of(1).do("roll")
    await look("between", t.atOnce.goesOnIn(ANY))
    await table.reach("opening")
    await look("opened", t.atOnce.allWrong)
    await table.reach("ready")
    await table.performer_of(0).do("turn_hourglass")
    await look("ready", t.atOnce.goesOnIn(ANY))
    await table.reach("performing")
    for team in range(4):
        await draw(table.performer_of(team), range(2))
    await table.team(1)[1].do("guess", text="m" * 200)
    await table.performer_of(0).do("guessed", team=0)
    await table.advance(DRUM_ROLL_SECONDS)
    await look("watching", t.atOnce.status.first)
    await table.reach("asking")
    await look("asking", t.atOnce.asking)
    await table.reach("reveal")
    await look("reveal", t.atOnce.reveal)
