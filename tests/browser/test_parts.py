"""The client arrives in parts, across a lost connection and an upgrade of the server."""

import re
import shutil

import pytest
from playwright.async_api import expect

from codewort.web import pages
from tests.browser.texts import t

NEWER = "0123456789"


def version_of(folder):
    return (folder / "version.txt").read_text()


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """From its call on, the server has a client of another version, and none of the present one's files."""
    old, newer = version_of(pages.STATIC), tmp_path / "newer"
    newer.mkdir()
    for file in pages.STATIC.iterdir():
        if file.suffix != ".gz":
            contents = file.read_bytes().replace(old.encode(), NEWER.encode())
            (newer / file.name.replace(old, NEWER)).write_bytes(contents)

    def serve_newer():
        monkeypatch.setattr(pages, "STATIC", newer)
        return newer

    return serve_newer


async def with_clock(page):
    await page.clock.install()


async def runs(guest, version):
    await expect(guest.page.locator("meta[name=version]")).to_have_attribute("content", version)


async def comes_back_to_the_tab(guest):
    """Returns once the tab has asked for the server's version, and has had ample time to act on it."""
    async with guest.page.expect_response(re.compile("version.txt")):
        await guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for _ in range(5):
        await guest.page.evaluate("fetch('healthz')")
        await guest.page.clock.fast_forward(1100)


async def has_fetched_ahead(guest):
    await guest.page.wait_for_load_state("networkidle")


async def test_a_guest_takes_a_seat_with_the_first_load_and_the_game_follows_a_lost_connection(party, table):
    party.code = table.code
    document = (pages.STATIC / "index.html").read_text()

    def is_a_later_part(url):
        name = url.rpartition("/")[2]
        return name.endswith((".js", ".css")) and name not in document and not name.startswith("text-de.")

    guest = await party.guest(prepare=lambda page: page.route(is_a_later_part, lambda route: route.abort()))
    await guest.sit("Mia")
    await table.reach("choosing")
    await guest.sees(t.loading)
    await guest.shot("part-missing")

    await guest.page.unroute(is_a_later_part)
    await expect(guest.page.locator("main.play")).to_be_visible()


async def test_a_guests_first_screen_asks_for_no_later_part(party, table):
    party.code, asked = table.code, []

    async def never_fetch_ahead(page):
        page.on("request", lambda request: asked.append(request.url))
        # Only the wait before fetching ahead is this long.
        await page.add_init_script(
            "{ const wait = setTimeout; setTimeout = (run, ms) => ms === 300 ? 0 : wait(run, ms); }"
        )

    guest = await party.guest(prepare=never_fetch_ahead)
    await guest.field(t.lobby.yourName).fill("Mia")
    await guest.page.wait_for_load_state("networkidle")

    assert [url for url in asked if "/static/all-" in url] == []


async def test_the_page_is_outlined_before_any_script_has_arrived(party, table):
    page = await (await party.browser.new_context(viewport={"width": 390, "height": 844})).new_page()
    await page.route("**/*.js", lambda route: route.abort())
    await page.goto(f"{party.url}r/{table.code}")

    await expect(page.get_by_role("img", name="Codewort")).to_be_visible()
    await expect(page.locator(".outline-field")).to_be_visible()


@pytest.mark.slow
async def test_a_game_goes_on_through_an_upgrade_and_the_tab_reloads_between_turns(
    party, table, server, upgrade
):
    old = version_of(pages.STATIC)
    guest = await party.seated_as(table.host, prepare=with_clock)
    name = await guest.page.locator(".whoami b").inner_text()
    await has_fetched_ahead(guest)
    await table.reach("performing")
    await guest.reaches("performing")

    upgrade()
    await comes_back_to_the_tab(guest)
    await guest.tap(t.menu.title, t.rules.title)
    await guest.sees(t.rules.printedTitle)
    await guest.close()
    await guest.close()
    await comes_back_to_the_tab(guest)
    await runs(guest, old)

    await table.reach("preparing")
    await runs(guest, NEWER)
    await expect(guest.page.locator(".whoami b")).to_have_text(name)


async def test_a_tab_does_not_reload_under_typed_text_or_an_open_dialog(party, table, upgrade):
    party.code, old = table.code, version_of(pages.STATIC)
    guest = await party.guest(prepare=with_clock)
    await guest.field(t.lobby.yourName).fill("Mi")
    await has_fetched_ahead(guest)

    upgrade()
    await comes_back_to_the_tab(guest)
    await expect(guest.field(t.lobby.yourName)).to_have_value("Mi")

    await guest.sit("Mia")
    await guest.tap(t.menu.title)
    await comes_back_to_the_tab(guest)
    await runs(guest, old)

    await guest.close()
    await guest.page.clock.fast_forward(3000)
    await runs(guest, NEWER)
    await expect(guest.page.locator(".whoami")).to_have_text("Mia")


async def test_a_part_that_an_upgrade_has_removed_comes_with_a_reload(party, upgrade):
    guest = await party.guest(path="", prepare=with_clock)
    upgrade()

    await guest.tap(t.myLists.title)
    await guest.page.clock.fast_forward(3000)

    await runs(guest, NEWER)
    await guest.sees(t.myLists.none)


async def test_a_tab_reloads_only_once_if_that_brings_the_old_version_again(party, upgrade):
    old = pages.STATIC
    guest = await party.guest(path="", prepare=with_clock)
    # Everything but the version's own file is as before, as behind a proxy that keeps old pages.
    shutil.copytree(old, upgrade(), dirs_exist_ok=True, ignore=shutil.ignore_patterns("version.txt"))
    async with guest.page.expect_event("load"):
        await guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await guest.sees(t.start.tagline)
    await guest.page.evaluate("window.isSamePage = true")

    await comes_back_to_the_tab(guest)

    assert await guest.page.evaluate("window.isSamePage")
