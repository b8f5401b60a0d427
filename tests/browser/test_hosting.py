"""The browser on the host's own computer, and what only it is offered."""

import re

import aiohttp
import pytest
from playwright.async_api import expect
from yarl import URL

from codewort.web.site import Site
from tests.browser.audit import Audit
from tests.browser.chromium import HOST
from tests.browser.party import LAPTOP, PHONE, TV, Party
from tests.browser.texts import ANY, en, t
from tests.hosting.stand_in import CABLE, WIFI
from tests.support.table import NAMES

COUNT_WAKE_LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => lock.released = true };
        locks.push(lock);
        return lock;
    };
"""


@pytest.fixture
def server(laptop):
    return laptop.server


def at(party, url):
    """The same party, for browsers that come by another address."""
    other = Party(party.browser, f"{url}/", party.server)
    other.errors = party.errors
    other.code = party.code
    return other


async def opened_browser(party, laptop, page="", size=LAPTOP, **options):
    """As the server opens it: on 127.0.0.1, with a pass."""
    url = laptop.server.url
    return await at(party, url).guest(size, str(laptop.opening_url(page)).removeprefix(f"{url}/"), **options)


async def room_code(guest):
    await guest.page.wait_for_url(re.compile("/r/"))
    return re.search(r"/r/(\w+)", guest.page.url)[1]


async def come_by_link(laptop, table):
    """Every device of the table asks for its view as it would through the tunnel."""
    laptop.link.open()
    await laptop.link_is("ready")
    for device in table.devices:
        headers = {"Authorization": f"Bearer {device.token}", "X-Forwarded-For": "203.0.113.50"}
        async with aiohttp.request(
            "GET", f"{laptop.server.url}/api/rooms/{table.code}/view", headers=headers
        ) as response:
            assert response.ok


@pytest.mark.slow
async def test_the_lobby_notices_that_nobody_comes_and_its_qr_code_follows_the_help(party, laptop):
    table = await opened_browser(party, laptop, "tv#new", TV, prepare=lambda page: page.clock.install())
    party.code = await room_code(table)
    await table.sees(WIFI.ip, t.hosting.help.title)
    assert "pass" not in table.page.url
    await table.shot("hosting-lobby")

    await table.page.clock.fast_forward(40_000)
    await table.sees(t.hosting.help.nobodyCame)
    await table.shot("hosting-nobody-came")
    await table.tap(t.hosting.help.title)
    async with table.page.expect_response(re.compile("qr.svg")):
        await table.tap(CABLE.ip)
    await expect(table.page.locator(".invite").first).to_contain_text(CABLE.ip)
    await table.text(t.hosting.help.firewall).click()
    await table.sees(f"{laptop.server.port}/tcp")
    await table.shot("hosting-help")
    await table.close()

    laptop.moves_to(WIFI)
    await table.sees(WIFI.ip)

    # It comes from loopback too.
    other = await at(party, laptop.server.url).guest(TV, f"r/{party.code}/tv")
    await other.tap(t.menu.title)
    await other.sees(WIFI.ip)
    for control in (t.hosting.help.title, t.hosting.quit, t.hosting.link.title):
        await other.lacks(control)


@pytest.mark.slow
async def test_the_host_s_browser_recovers_a_room_that_it_is_not_in_and_quits(party, laptop, table):
    await table.reach("ready")
    await table.drop(*table.devices)
    party.code = table.code
    host = await opened_browser(party, laptop)
    phone = await party.guest()

    await phone.sees(t.hosting.comeBack)
    await phone.shot("hosting-come-back")
    await phone.tap("Anna")
    await phone.sees(t.hosting.recover)
    await host.sees(t.hosting.stranded(ANY, "Anna"), t.hosting.leadsForGood)
    await phone.shot("hosting-stranded-phone")
    await host.shot("hosting-stranded")
    await host.tap(t.hosting.recover)
    await expect(phone.page.locator(".whoami")).to_have_text("Anna")

    await host.confirm(t.hosting.quit)
    await host.sees(t.hosting.hasQuit)
    assert laptop.quits == 1
    await laptop.server.stop()
    await phone.sees(t.hosting.hostQuit)
    await phone.shot("hosting-guest-after-quit")

    await laptop.server.start()
    await phone.page.evaluate("dispatchEvent(new Event('online'))")
    await expect(phone.page.locator(".offline")).to_have_count(0)


@pytest.mark.slow
async def test_a_call_says_that_its_link_is_local_until_the_host_has_opened_one(party, laptop, cloudflared):
    cloudflared.program.unlink()
    host = await opened_browser(party, laptop)
    await host.tap(t.setups.call.name)
    await host.sees(t.hosting.onlyLocal.network)
    await host.shot("hosting-call")

    await host.tap(t.hosting.link.title)
    await host.sees(t.hosting.link.downloads)
    await host.shot("hosting-install")
    cloudflared.behave("failing")
    cloudflared.install()
    await host.sees(t.hosting.link.warning, t.hosting.link.needsPort)
    await host.shot("hosting-consent")
    assert laptop.reports == []
    await host.tap(t.hosting.link.open)
    await host.sees(t.hosting.link.starting)
    await host.shot("hosting-starting")
    await laptop.link_is("failed")
    await host.sees(t.hosting.link.troubles.failed, "no route to host")
    await host.shot("hosting-failed")
    cloudflared.behave("ready")
    await host.tap(t.hosting.link.renew)
    await host.sees(t.hosting.link.starting)
    first = await laptop.link_is("ready")
    await host.sees(t.hosting.link.ready)
    await host.shot("hosting-ready")
    await host.confirm(t.hosting.link.renew)
    await host.sees(t.hosting.link.starting)
    assert (await laptop.link_is("ready")).url != first.url
    await host.sees(t.hosting.link.ready)
    await host.close()

    await expect(host.field(t.invite.link)).to_have_value(f"{laptop.link.url}/r/{await room_code(host)}")
    await host.lacks(t.hosting.onlyLocal.network)
    await host.shot("hosting-call-open")


@pytest.mark.slow
async def test_a_rate_limit_is_named_and_offers_no_try_of_its_own(party, laptop, cloudflared):
    cloudflared.behave("rate_limited")
    laptop.link.open()
    await laptop.link_is("failed")
    host = await opened_browser(party, laptop, size=PHONE)

    await host.sees(t.hosting.link.rateLimited)
    await host.shot("hosting-rate-limit")
    await host.tap(t.hosting.link.title)
    await host.sees(t.hosting.link.rateLimited)
    for text in (t.hosting.link.renew, "invalid character", t.hosting.link.troubles.failed):
        await host.lacks(text)


@pytest.mark.slow
@pytest.mark.parametrize("server_options", [{"only_host": "127.0.0.1"}])
async def test_a_server_on_loopback_alone_says_so_and_blames_no_wi_fi(party, laptop):
    laptop.moves_to()
    table = await opened_browser(party, laptop, "tv#new", TV)

    await table.tap(t.hosting.help.title)
    await table.sees(t.hosting.help.onlyHost("127.0.0.1"))
    await table.shot("hosting-only-host")
    for cause in ("network", "networkNote", "firewall", "firewallNote", "hotspot", "hotspotNote"):
        await table.lacks(t.hosting.help[cause])


@pytest.mark.slow
async def test_a_restart_opens_the_running_game_and_not_an_older_table(party, laptop):
    host = await opened_browser(party, laptop, "tv#new")
    await host.reaches("lobby")
    await host.page.goto(laptop.server.url)
    await host.tap(t.computer.entry.name)
    code = await room_code(host)
    await host.enter(t.lobby.nextName(1), "Anna")
    await host.enter(t.lobby.nextName(2), "Ben")
    await host.tap(t.lobby.start)
    await host.reaches("choosing")

    await host.page.goto(str(laptop.opening_url("tv#new")))
    assert await room_code(host) == code


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, TV])
async def test_a_locked_room_whose_host_came_by_the_link_plays_on_after_a_restart(
    party, laptop, cloudflared, table, size
):
    cloudflared.use_proxy(HOST)
    party.code = table.code
    await table.do("lock", locked=True)
    await table.reach("performing")
    await come_by_link(laptop, table)
    computer = await opened_browser(party, laptop, "tv#new", size)
    assert await room_code(computer) != table.code
    await computer.page.goto("about:blank")
    await laptop.restart()

    await computer.page.goto(str(laptop.opening_url()))
    await computer.sees(t.start.resume(table.code), t.hosting.link.gone(table.code))
    await computer.shot(f"hosting-link-gone-{size[0]}")
    await computer.page.goto(str(laptop.opening_url("?running")))
    assert await room_code(computer) == table.code
    await computer.tap(t.hosting.link.renew)
    await computer.sees(t.hosting.link.starting)
    link = await laptop.link_is("ready")
    await computer.sees(t.hosting.link.changed, t.hosting.lockedOut(ANY))
    await expect(computer.field(t.hosting.link.title)).to_have_value(f"{link.url}/r/{table.code}")
    await computer.shot(f"hosting-locked-out-{size[0]}")
    await computer.tap(t.hosting.unlock)
    await expect(computer.button(t.hosting.unlock)).to_have_count(0)
    await computer.reaches("performing")
    if size == TV:
        # A phone scrolls, while a table screen would cut it off.
        await expect(computer.page.locator(".paused")).to_be_in_viewport(ratio=0.9)

    guest = await at(party, link.url).guest(ignore_https_errors=True)
    await guest.sees(t.game.restarted)
    await guest.tap(NAMES[1])
    await guest.sees(t.hosting.askToRecover)
    await guest.lacks("codewort recover")
    await guest.shot("hosting-guest-asks")
    await computer.sees(t.hosting.leadsMeanwhile)
    await computer.shot(f"hosting-stand-in-{size[0]}")
    await computer.tap(t.hosting.recover)
    await expect(guest.page.locator(".whoami")).to_have_text(NAMES[1])
    await laptop.server.advance(60)
    await guest.button(t.host.title).wait_for()

    await computer.tap(t.menu.title)
    await computer.confirm(t.hosting.quit)
    await guest.sees(t.hosting.hostQuitLink)
    await guest.shot("hosting-link-guest-after-quit")


@pytest.mark.slow
async def test_the_host_s_browser_unlocks_a_room_that_keeps_it_out(party, laptop, cloudflared, table):
    await table.do("lock", locked=True)
    await come_by_link(laptop, table)
    laptop.link.renew()
    await laptop.link_is("ready")
    computer = await opened_browser(party, laptop, "?running")

    await computer.sees(t.hosting.link.changed)
    await computer.shot("hosting-kept-out")
    await computer.tap(t.hosting.unlock)
    await computer.reaches("lobby")

    await computer.page.locator(".new-link").get_by_role("button", name=t.close).click()
    await computer.page.reload()
    await computer.tap(t.menu.title)
    await computer.sees(t.hosting.quit)
    await computer.lacks(t.hosting.link.changed)


@pytest.mark.slow
async def test_table_screens_stay_awake_with_and_without_a_secure_context(party, laptop, table):
    party.code = table.code
    await table.reach("ready")
    path = f"r/{table.code}/tv"
    secure = await at(party, laptop.server.url).guest(
        TV, path, prepare=lambda page: page.add_init_script(COUNT_WAKE_LOCKS)
    )
    plain = await party.guest(TV, path)
    held = "count => locks.filter(({ released }) => !released).length === count"

    await plain.page.wait_for_function("() => document.querySelector('video')?.videoWidth > 0")
    assert not await plain.page.evaluate("document.querySelector('video').paused")
    await secure.page.wait_for_function(held, arg=1)
    # The browser takes the lock from a page that is hidden.
    await secure.page.evaluate(
        "locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))"
    )
    await secure.page.wait_for_function(held, arg=1)

    await table.do("end_game")
    await secure.page.wait_for_function(held, arg=0)
    await expect(plain.page.locator("video")).to_have_count(0)


async def test_the_operator_s_pages_are_linked_from_every_page(start_server, party):
    imprint = 'https://party.test/impressum?a="1"&b=2'
    public = await start_server(
        site=Site(imprint_url=URL(imprint), privacy_url=URL("https://party.test/privat"))
    )
    visitor = await at(party, f"http://{HOST}:{public.port}").guest(PHONE, "")

    async def has_links():
        await expect(visitor.front.get_by_role("link", name=t.legal.imprint)).to_have_attribute(
            "href", str(URL(imprint))
        )
        await expect(visitor.front.get_by_role("link", name=t.legal.privacy)).to_be_visible()

    for path in ("rules", "tv", "r/AAAAA", ""):
        await visitor.page.goto(f"http://{HOST}:{public.port}/{path}")
        await has_links()
    await visitor.tap(t.setups.living_room.name)
    await visitor.reaches("lobby")
    await has_links()
    await visitor.tap(t.menu.title)
    await has_links()


@pytest.mark.slow
async def test_a_locked_room_gets_its_seats_back_after_a_new_link_with_two_taps_each(
    party, laptop, cloudflared
):
    cloudflared.use_proxy(HOST)
    laptop.link.open()
    old_link = (await laptop.link_is("ready")).url
    host = await opened_browser(party, laptop, "tv#new", TV)
    party.code = await room_code(host)
    over_https = {"ignore_https_errors": True}
    names = NAMES[:4]
    before = [await at(party, old_link).player(name, **over_https) for name in names]
    await host.shot("hosting-lobby-link")
    await host.flip_option(t.settings.locked.label)
    await host.tap(t.lobby.start)
    await host.reaches("choosing")

    cloudflared.process.kill()
    await laptop.link_is("died")
    await before[0].sees(t.hosting.linkOffline)
    for guest in before:
        await guest.page.context.close()
    await host.sees(t.hosting.link.troubles.died)
    await host.shot("hosting-died")
    await host.tap(t.hosting.link.renew)
    await host.sees(t.hosting.link.starting)
    await laptop.link_is("ready")
    await host.sees(t.hosting.link.changed)
    await host.shot("hosting-new-link")
    new_link = (await host.field(t.hosting.link.title).input_value()).removesuffix(f"/r/{party.code}")
    assert new_link != old_link
    await host.tap(t.hosting.unlock)

    after = []
    for place, name in enumerate(names):
        after.append(await at(party, new_link).guest(**over_https))
        await after[place].tap(name)
        # The host speaks for a team only while nobody of it is there.
        is_first_of_team = place % 2 == 0
        await (host if is_first_of_team else after[place - 1]).tap(t.seats.admit)
        await expect(after[place].page.locator(".whoami")).to_have_text(name)

    await expect(host.text(t.hosting.link.changed)).to_have_count(0)


@pytest.mark.slow
async def test_the_host_s_screens_pass_the_audit(party, laptop, cloudflared):
    audit = Audit()
    host = await opened_browser(party, laptop, size=PHONE)
    await host.sees(t.hosting.quit)
    await audit(host, "hosting-start")
    await host.tap(t.setups.call.name)
    await host.sees(t.hosting.onlyLocal.network)
    await audit(host, "hosting-call")

    table = await opened_browser(party, laptop, "tv#new", LAPTOP, locale="en-GB")
    await table.sees(en.hosting.help.title)
    await audit(table, "hosting-lobby")
    cloudflared.program.unlink()
    await table.tap(en.hosting.help.title)
    for cause in (en.hosting.help.firewall, en.hosting.help.hotspot, en.hosting.link.title):
        await table.text(cause).click()
    await table.sees(en.hosting.link.downloads)
    await audit(table, "hosting-help")

    assert audit.findings == []
