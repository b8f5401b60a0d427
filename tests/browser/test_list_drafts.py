"""Nothing that a host has done to a list is lost or changed behind their back."""

import pytest
from playwright.async_api import expect

from tests.browser.party import LAPTOP, PHONE
from tests.browser.texts import ANY, exactly, t
from tests.web.test_lists import FISH, written

MARK = t.myLists.draft
FULL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try { localStorage[`filler${key}`] = "x".repeat(size); } catch { size /= 2; }
    }
}"""


async def with_fish(party, size=PHONE):
    host = await party.guest(size, "lists")
    await host.tap(t.myLists.add)
    await host.field(t.lists.paste).fill("\n".join(FISH))
    await host.tap(t.lists.read)
    await host.field(t.lists.title).fill("Fische")
    await host.sees(t.lists.understood(6))
    return host


async def with_a_correction(party, size=PHONE):
    host = await with_fish(party, size)
    await host.tap(t.lists.save, t.myLists.edit("Fische"))
    await host.field(t.lists.term(1)).fill("Zander")
    await host.close()
    return host


@pytest.mark.parametrize(
    "size", [pytest.param(PHONE, id="phone"), pytest.param(LAPTOP, id="laptop", marks=pytest.mark.slow)]
)
async def test_corrections_are_marked_and_outlast_a_reload_and_a_new_name(party, size):
    host = await with_a_correction(party, size)
    await host.page.reload()
    await host.sees(MARK)
    await host.shot(f"list-draft-{size[0]}")
    await host.tap(t.myLists.more(ANY))
    await host.enter(t.lists.title, "Im Teich")
    await host.tap(t.myLists.edit("Im Teich"))
    await expect(host.field(t.lists.term(1))).to_have_value("Zander")
    await host.tap(t.lists.save)
    await expect(host.page.locator("dialog[open]")).to_have_count(0)
    await expect(host.page.locator(".list-card h2")).to_have_text(["Im Teich"])
    await host.lacks(MARK)


async def test_a_new_list_outlasts_a_reload_and_its_mended_error_goes(party):
    host = await with_fish(party)
    await host.page.reload()
    await host.sees(t.myLists.newDraft)
    await host.shot("phone-new-list-draft")
    await host.tap(t.myLists.add, t.lists.addTerm)
    await expect(host.field(t.lists.title)).to_have_value("Fische")
    await host.close()

    await host.tap(t.myLists.add)
    await host.confirm(t.lists.other)
    await host.field(t.lists.paste).fill("\n".join([*FISH, "Sehr " * 13]))
    await host.tap(t.lists.read, t.lists.save)
    error = host.front.locator(".sticky .problem")
    await expect(error).to_contain_text("60")
    await host.field(t.lists.term(7)).fill("Zander")
    await expect(error).to_have_count(0)


@pytest.mark.slow
async def test_a_correction_changes_no_other_row_and_the_last_star_stays_off(party):
    host = await with_fish(party)
    await host.tap(t.lists.many.open, exactly(t.lists.many.all), t.lists.anyMode, t.lists.many.done)
    await host.sees(f"2 × {t.modes.draw.name}")
    modes = host.front.locator(".entries option[value=dealt]")
    before = await modes.all_inner_texts()
    await host.front.locator(".entries select").first.select_option("mime")
    await host.front.locator(".entries [aria-pressed=true]").click()
    await host.tap(t.lists.save, t.myLists.edit("Fische"))
    await expect(host.text(f"1 × {t.modes.draw.name}")).to_have_text(
        f"1 × {t.modes.draw.name} · 2 × {t.modes.explain.name} · 3 × {t.modes.mime.name}"
    )
    assert (await modes.all_inner_texts())[1:] == before[1:]


@pytest.mark.slow
async def test_a_draft_never_overwrites_what_another_device_has_saved_since(party, network):
    host = await with_a_correction(party)
    secret = await host.page.evaluate("JSON.parse(localStorage['codewort:owner'])")
    headers = {"Authorization": f"Bearer {secret}"}
    [info] = (await network.request("GET", "/api/lists", headers=headers)).json["lists"]
    edited = written([*FISH, "Stör"], "Fische")
    await network.request("POST", f"/api/lists/{info['key']}/revisions/0", headers=headers, json=edited)

    await host.tap(t.myLists.edit("Fische"))
    await host.sees(t.myLists.draftIsOlder)
    await host.shot("phone-older-draft")
    await host.tap(t.lists.save)
    await host.sees("Fische (2)", t.decks.terms(7), t.decks.terms(6))


@pytest.mark.slow
async def test_with_the_storage_full_a_correction_holds_and_leaving_asks_first(party):
    host = await with_fish(party)
    await host.page.evaluate(FULL_STORAGE)
    await host.field(t.lists.term(1)).fill("Ein Zander im Schilf")
    await host.close()
    await host.tap(t.myLists.add)
    await expect(host.field(t.lists.term(1))).to_have_value("Ein Zander im Schilf")
    assert not await host.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


@pytest.mark.slow
async def test_the_lists_are_back_after_the_browser_has_emptied_its_storage(party):
    host = await with_fish(party)
    await host.tap(t.lists.save)
    await host.button(t.myLists.edit("Fische")).wait_for()
    await host.page.evaluate("localStorage.clear()")
    await host.page.reload()
    await host.sees("Fische")


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
async def test_the_lobby_marks_a_draft_too(party, size):
    host = await with_a_correction(party, size)
    await host.page.goto(party.url)
    await host.tap(t.setups.one_phone.name)
    await host.change(t.decks.title)
    await host.sees(MARK)
    await host.shot(f"lobby-draft-{size[0]}")
