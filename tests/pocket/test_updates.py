"""A new release takes over only between games, whole, and with what the old one has stored."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

from tests.browser.party import PATIENCE_MS
from tests.pocket.visits import another_tab, enter_names, is_back_in, is_ready, t

pytestmark = pytest.mark.slow

CLIENT = Path(__file__).parents[2] / "client"
LATER_NOTICE = "A later release."
IS_KEPT = """async (files) => {
    const kept = await Promise.all(files.map(({ hash }) => caches.match(`kept/${hash}`)));
    return kept.map(Boolean);
}"""
UNTIL_ALL_ARE_KEPT = f"""async (files) => {{
    const deadline = Date.now() + {PATIENCE_MS};
    while ((await ({IS_KEPT})(files)).includes(false)) {{
        if (Date.now() > deadline) throw new Error("The release has not arrived.");
        await new Promise((resolve) => setTimeout(resolve, 100));
    }}
}}"""


@pytest.fixture
def later_site(pocket_site, tmp_path):
    site = shutil.copytree(pocket_site, tmp_path / "later")
    (site / "licences.html").write_text(LATER_NOTICE)
    subprocess.run([find_deno_bin(), "task", "-q", "build", "--pocket", site], cwd=CLIENT, check=True)
    return site


def release_of(site):
    return json.loads((site / "release.json").read_text(encoding="utf-8"))


async def versions_in(phone):
    """The page's own version, and the one among the files that it is given."""
    served = await phone.page.evaluate("fetch('static/version.txt').then((answer) => answer.text())")
    return {served, await phone.page.locator("meta[name=version]").get_attribute("content")}


async def publish(site, host, phone):
    """Returns once the phone has fetched the site, though not the engine's files, which are the same."""
    host.folder = site
    host.asked.clear()
    await phone.page.evaluate("dispatchEvent(new Event('online'))")
    needed = [file for file in release_of(site)["files"] if not file["later"]]
    await phone.page.evaluate(UNTIL_ALL_ARE_KEPT, needed)
    assert not [path for path in host.asked if path.startswith("engine/")]


async def test_a_new_release_waits_for_the_end_of_the_game(phones, static_host, pocket_site, later_site):
    old, new = release_of(pocket_site), release_of(later_site)
    phone = await phones.guest(path="")
    await is_ready(phone)
    await phone.tap(t.computer.entry.name)
    await phone.reaches("lobby")
    await enter_names(phone, "Anna", "Ben")
    await phone.tap(t.lobby.start)
    await phone.reaches("choosing")

    # The app is closed in mid-game, which is when a browser would let a new service worker take over.
    await publish(later_site, static_host, phone)
    await phone.page.close()
    phone = await another_tab(phone, static_host.url)
    await is_ready(phone)
    await phone.tap(t.pocket.resume)
    await phone.reaches("choosing")
    assert await versions_in(phone) == {old["version"]}

    await static_host.stop()
    await phone.tap(t.host.title)
    await phone.confirm(t.host.actions.to_lobby)
    await phone.reaches("lobby")
    async with phone.page.expect_event("load"):
        await phone.tap(t.menu.title, t.toStart)
    await phone.tap(t.pocket.resume)
    await is_back_in(phone, "lobby")
    await phone.sees("Anna", "Ben")
    assert await versions_in(phone) == {new["version"]}
    assert await phone.page.evaluate("fetch('licences.html').then((answer) => answer.text())") == LATER_NOTICE
    outdated = [file for file in old["files"] if file["hash"] not in {each["hash"] for each in new["files"]}]
    assert outdated
    assert not any(await phone.page.evaluate(IS_KEPT, outdated))

    # A game that is never finished holds a release up only until the next game is begun.
    await phone.tap(t.lobby.start)
    await phone.reaches("choosing")
    await static_host.start()
    await publish(pocket_site, static_host, phone)
    await phone.tap(t.menu.title, t.toStart, t.pocket.teams.name)
    await is_back_in(phone, "lobby")
    assert await versions_in(phone) == {old["version"]}


@pytest.fixture
def site_with_newer_words(pocket_site, tmp_path):
    site = shutil.copytree(pocket_site, tmp_path / "later")
    for path in (site / "engine/later").glob("words-*"):
        path.write_bytes(path.read_bytes() + b"newer")
        path.rename(path.with_name(f"{path.name.rpartition('-')[0]}-0123456789.bin"))
    subprocess.run([find_deno_bin(), "task", "-q", "build", "--pocket", site], cwd=CLIENT, check=True)
    return site


async def test_a_language_that_was_fetched_comes_with_the_next_release(
    phones, static_host, site_with_newer_words
):
    phone = await phones.guest(path="")
    await is_ready(phone)
    await phone.tap(t.pocket.teams.name)
    await is_back_in(phone, "lobby")
    await phone.choose(t.decks.title, t.languages.names.fr)

    static_host.folder = site_with_newer_words
    await phone.page.evaluate("dispatchEvent(new Event('online'))")

    french = [file for file in release_of(site_with_newer_words)["files"] if "words-fr" in file["path"]]
    assert len(french) == 1
    await phone.page.evaluate(UNTIL_ALL_ARE_KEPT, french)
    assert not [path for path in static_host.asked if "words-es" in path]
