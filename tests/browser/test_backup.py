"""Saving all lists to one file, and reading it back."""

from playwright.async_api import expect

from codewort.decks.limits import MAX_BYTES
from tests.browser.party import PHONE
from tests.browser.texts import ANY, t
from tests.web.test_backup import BACKUP, FIXTURE


async def test_lists_move_to_another_phone_in_one_file(party):
    text = t.myLists.backup
    old = await party.guest(PHONE, "lists")
    await old.tap(t.myLists.add)
    large = {"name": "large.json", "mimeType": "application/json", "buffer": BACKUP.ljust(MAX_BYTES + 1)}
    await old.front.get_by_label(t.lists.upload).set_input_files(large)
    await old.sees(t.lists.errors.damaged("backup"))
    await old.page.keyboard.press("Escape")
    await old.page.get_by_label(text.read).set_input_files(FIXTURE)
    await old.sees(text.restored(2, 0), "Pond")
    await old.shot("phone-backup-restored")
    async with old.page.expect_download() as saving:
        await old.tap(text.save)
    saved = await (await saving.value).path()

    new = await party.guest(PHONE, "lists")
    upload = new.page.get_by_label(text.read)
    await upload.set_input_files({"name": "cut.json", "mimeType": "application/json", "buffer": BACKUP[:-40]})
    await new.sees(t.lists.errors.damaged_backup(ANY))
    await new.shot("phone-backup-damaged")
    await upload.set_input_files(saved)
    await new.sees(text.restored(2, 0))
    await upload.set_input_files(saved)
    await new.sees(text.restored(0, 2))
    await expect(new.page.locator(".list-card")).to_have_count(2)
