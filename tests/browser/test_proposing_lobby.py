"""The lobby proposes a way to play, stays small, and keeps the host's choice."""

import pytest
from playwright.async_api import expect

from tests.browser.party import PHONE, TV
from tests.browser.texts import t

MOST_CONTROLS = 10
CONTROLS = "main :is(button, input, select, textarea, a[href], summary):not(.names *), .bar button"


@pytest.fixture
def server_options():
    """The real deck."""
    return {}


async def arrive(party, network, names):
    for name in names:
        await (await network.join(party.code)).do("sit", name=name)


async def is_small(guest):
    assert await guest.page.locator(CONTROLS).filter(visible=True).count() <= MOST_CONTROLS


async def needs_no_scrolling(guest):
    assert await guest.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


async def proposes(guest, *parts):
    await expect(guest.page.locator(".plan .sentence")).to_have_text(", ".join(parts))


@pytest.mark.parametrize(
    ("size", "scheme"),
    [
        (TV, "light"),
        pytest.param(TV, "dark", marks=pytest.mark.slow),
        pytest.param(PHONE, "light", marks=pytest.mark.slow),
        pytest.param(PHONE, "dark", marks=pytest.mark.slow),
    ],
)
async def test_the_proposal_follows_who_has_come_and_the_lobby_stays_small(party, network, size, scheme):
    host = await party.host(t.setups.living_room.name, size, color_scheme=scheme)
    names = [
        f"{name} {letter}."
        for letter in "BKS"
        for name in ("Anna", "Ben", "Cem", "Dana", "Emil", "Fee", "Gustav", "Hanna", "Ida")
    ]
    if size == PHONE:
        await host.sit(names[0])
    against_the_computer = (t.ways.computer.inSentence, t.plan.about(20))
    at_once = (t.ways.at_once.inSentence, t.plan.teams(4), t.plan.about(20))
    classic = (t.ways.classic.inSentence, t.plan.teams(2), t.plan.about(70))
    seated = int(size == PHONE)
    for players, parts in {
        2: against_the_computer,
        3: against_the_computer,
        7: classic,
        20: at_once,
        26: at_once,
    }.items():
        await arrive(party, network, names[seated:players])
        seated = players
        await expect(host.page.locator(".name")).to_have_count(players)
        await proposes(host, *parts)
        await is_small(host)
        await expect(host.button(t.lobby.start)).to_be_in_viewport(ratio=1)
        await host.shot(f"proposal-{size[0]}-{scheme}-{players}")
    await host.change()
    await host.sees(t.plan.proposed)
    await host.shot(f"proposal-{size[0]}-{scheme}-chooser")


async def test_a_couple_on_one_phone_needs_no_scrolling(party):
    phone = await party.host(t.setups.one_phone.name)
    await phone.enter(t.lobby.nextName(1), "Anna")
    await phone.enter(t.lobby.nextName(2), "Ben")
    await proposes(phone, t.ways.computer.inSentence, t.plan.about(20))
    await phone.shot("proposal-couple")
    await is_small(phone)
    await needs_no_scrolling(phone)
    await phone.change()
    await expect(phone.button(t.ways.classic.name)).to_contain_text(t.plan.needsPlayers(4))
    await phone.shot("proposal-couple-chooser")
    await phone.close()
    await phone.choose(t.ways.kids.name)
    await proposes(phone, t.ways.computer.inSentence, t.plan.withRules.kids, t.plan.about(20))


async def test_a_couple_with_a_phone_each_needs_no_scrolling_and_is_asked_for_terms(party):
    host = await party.host(t.setups.living_room.name)
    await host.sit("Anna")
    guest = await party.player("Ben")
    for name, phone in {"host": host, "guest": guest}.items():
        await proposes(phone, t.ways.computer.inSentence, t.plan.about(20))
        await phone.shot(f"proposal-couple-{name}")
        await is_small(phone)
        await needs_no_scrolling(phone)
    await guest.sees(t.guestWords.title)
    await host.tap(t.guestWords.field)
    await host.enter(t.guestWords.field, "Igel")
    await guest.sees(t.guestWords.count(1))
    await host.close()
    await host.change()
    await host.flip(t.guestWords.allow)
    await expect(guest.text(t.guestWords.title)).to_have_count(0)
    await host.sees(t.plan.proposed)


@pytest.mark.slow
async def test_the_hosts_choice_is_kept_for_the_next_evening_until_they_go_back(party, network):
    async def next_evening(players):
        await tv.page.goto(party.url)
        await tv.tap(t.setups.living_room.name)
        await tv.sees(t.lobby.joinIn)
        party.code = tv.page.url.split("/")[-2]
        await arrive(party, network, [f"Gast {letter}" for letter in "ABCDEFGHIJKL"[:players]])
        await expect(tv.page.locator(".name")).to_have_count(players)

    tv = await party.guest(TV, "")
    await next_evening(4)
    await tv.choose(t.ways.kids.name)
    await next_evening(12)
    await tv.sees(t.ways.at_once.inSentence)
    await next_evening(5)
    await proposes(tv, t.ways.kids.inSentence, t.plan.teams(2), t.plan.about(35))
    await tv.sees("Einfach")
    await tv.change(t.plan.forget)
    await tv.close()
    await tv.sees(t.ways.classic.inSentence)
    await next_evening(5)
    await tv.sees(t.ways.classic.inSentence, "Standard")
