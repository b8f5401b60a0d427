"""Backups and the licences need no connection."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.party import Guest
from tests.pocket.visits import is_ready, t
from tests.web.test_backup import FIXTURE

pytestmark = pytest.mark.slow

CARRIED = {
    "msgspec": "Jim Crist-Harif",
    "charset-normalizer": "MIT License",
    "python-calamine": "- calamine",
    "The dictionary": "Open Database License",
    "libraries and font": "SIL Open Font License",
    "Pyodide, and": "Python Software Foundation",
}


async def test_licences_are_one_tap_away_and_a_servers_backup_is_read_and_saved(phones, static_host):
    phone = await phones.guest(path="")
    await is_ready(phone)
    await static_host.stop()

    async with phone.page.context.expect_page() as opening:
        await phone.page.get_by_role("link", name=t.legal.licences).click()
    licences = Guest(await opening.value)
    for work, words in CARRIED.items():
        title = licences.page.locator("summary", has_text=work)
        await expect(licences.page.locator("details", has=title)).to_contain_text(words)
    await licences.page.locator("summary", has_text="The dictionary").click()
    await licences.shot("pocket-licences")
    await licences.page.close()

    text = t.myLists.backup
    await phone.tap(t.myLists.title)
    await phone.page.get_by_label(text.read).set_input_files(FIXTURE)
    await phone.sees(text.restored(2, 0))
    await phone.shot("pocket-backup")
    async with phone.page.expect_download() as saving:
        await phone.tap(text.save)
    saved = json.loads((await (await saving.value).path()).read_bytes())
    assert [one["title"] for one in saved["lists"]] == ["Küche 🍳", "Pond"]
