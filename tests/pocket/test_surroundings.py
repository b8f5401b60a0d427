"""Bad surroundings get a plain message, and the game goes on where it can."""

import pytest
from playwright.async_api import expect

from tests.browser.chromium import HOST
from tests.pocket.visits import another_tab, en, enter_names, is_back_in, is_ready, t

pytestmark = pytest.mark.slow

REFUSE = "get() { throw new DOMException('Access is denied.', 'SecurityError') }"
AS_AN_IPHONE = "navigator.standalone = false"
FAIL_WRITES = """() => {
    self.original = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = () => { throw new DOMException("Full", "QuotaExceededError") };
}"""
NOTE_PERSISTING = "navigator.storage.persist = async () => window.hasAskedToPersist = true"


def running(script):
    return lambda page: page.add_init_script(script)


async def is_told(phone, obstacle):
    """In German, and then in English."""
    await phone.sees(t.pocket.obstacles[obstacle].title, t.pocket.obstacles[obstacle].help)
    await phone.shot(f"pocket-{obstacle}")
    await phone.tap("English")
    await phone.sees(en.pocket.obstacles[obstacle].title, en.pocket.obstacles[obstacle].help)


@pytest.mark.parametrize(
    ("script", "obstacle"),
    [
        ("delete window.DecompressionStream", "too_old"),
        ("delete window.WebAssembly", "too_old"),
        ("delete Navigator.prototype.serviceWorker", "storage_blocked"),
        (f"Object.defineProperty(window, 'localStorage', {{ {REFUSE} }})", "storage_blocked"),
        (f"Object.defineProperty(window, 'caches', {{ {REFUSE} }})", "storage_blocked"),
    ],
    ids=["old", "no WebAssembly", "no service workers", "no localStorage", "no caches"],
)
async def test_an_unfit_browser_is_told_so_before_any_download(phones, static_host, script, obstacle):
    phone = await phones.guest(path="", prepare=running(script))
    await is_told(phone, obstacle)
    assert not [path for path in static_host.asked if path.startswith("engine/")]


async def test_a_plain_http_address_is_named_as_the_cause(phones):
    phones.url = phones.url.replace("127.0.0.1", HOST)
    await is_told(await phones.guest(path=""), "not_secure")


async def test_full_storage_is_reported_and_the_game_goes_on_once_there_is_room(phones, static_host):
    quota = {"origin": f"http://127.0.0.1:{static_host.port}"}
    sessions = []

    async def leave_little_room(page):
        sessions.append(await page.context.new_cdp_session(page))
        await sessions[0].send("Storage.overrideQuotaForOrigin", {**quota, "quotaSize": 4_000_000})

    phone = await phones.guest(path="", prepare=leave_little_room)
    await is_told(phone, "storage_full")
    await sessions[0].send("Storage.overrideQuotaForOrigin", quota)
    await phone.tap(en.retry)
    await is_ready(phone, en)

    await phone.tap(en.pocket.teams.name)
    await phone.reaches("lobby")
    # For small writes, Chromium goes by the room that it has measured earlier, so here the failure is staged.
    [engine] = phone.page.workers
    await engine.evaluate(FAIL_WRITES)
    await phone.enter(en.lobby.nextName(1), "Ann")
    await phone.sees(en.refusals.not_saved)
    await engine.evaluate("() => void (IDBDatabase.prototype.transaction = self.original)")
    await phone.enter(en.lobby.nextName(1), "Ann")
    await phone.sees(en.lobby.nextName(2))


async def test_names_are_typed_while_a_broken_download_resumes(phones, static_host):
    static_host.breaks = ".wasm"
    phone = await phones.guest(path="", prepare=running(f"{AS_AN_IPHONE}; {NOTE_PERSISTING}"))
    await phone.sees(t.pocket.stages.interrupted)
    await expect(phone.page.get_by_role("progressbar")).to_be_visible()
    await phone.lacks(t.pocket.stages.running)
    await phone.tap(t.pocket.install.title)
    await phone.sees(*t.pocket.install.steps)
    await phone.shot("pocket-install")
    await phone.close()

    await phone.tap(t.computer.entry.name)
    await enter_names(phone, "Anna", "Zoe")
    await phone.tap(t.pocket.names.remove("Zoe"))
    await phone.enter(t.lobby.nextName(2), "anna")
    await phone.sees(t.refusals.name_taken("anna"))
    await phone.field(t.lobby.nextName(2)).fill("Mia")
    await phone.flip(t.children["is"]("Mia"))
    await phone.tap(t.pocket.names.next)
    await phone.sees(t.pocket.names.soon)
    await phone.shot("pocket-names")

    static_host.breaks = None
    await is_back_in(phone, "lobby")
    await phone.sees("Anna", "Mia", t.computer.levels.normal.line)
    await expect(phone.page.get_by_role("img", name=t.children.child)).to_have_count(1)
    await phone.lacks("Zoe")
    assert await phone.page.evaluate("window.hasAskedToPersist")
    engine = [path for path in static_host.asked if path.startswith("engine/")]
    assert {path.rpartition(".")[2] for path in engine if engine.count(path) > 1} == {"wasm"}


async def test_a_second_tab_may_take_the_game_over(phones):
    first = await phones.guest(path="")
    await is_ready(first)
    await first.tap(t.pocket.teams.name)
    await first.reaches("lobby")
    await enter_names(first, "Anna")

    second = await another_tab(first, first.page.url)
    await is_told(second, "other_tab")
    await first.enter(t.lobby.nextName(2), "Ben")
    await first.sees(t.lobby.nextName(3))
    await second.tap(en.delivery.playHere)
    await first.sees(t.pocket.obstacles.other_tab.title)
    await is_back_in(second, "lobby")
    await second.sees("Anna", "Ben")
