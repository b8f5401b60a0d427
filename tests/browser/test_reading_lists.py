"""What hosts and guests are told about the terms that they paste or type."""

import pytest
from playwright.async_api import expect

from codewort.decks.limits import MAX_TERM_LENGTH
from tests.browser.party import PHONE
from tests.browser.texts import t

pytestmark = pytest.mark.slow

CARDS = "Deutsch,Englisch;der Topf,pot;die Eule,owl;das Reh,deer;die Gabel,fork;das Glas,glass;der Herd,stove"


async def test_a_host_picks_a_side_and_an_error_goes_once_its_term_is_right(party):
    host = await party.guest(PHONE, "")
    await host.tap(t.myLists.title, t.myLists.add)
    await host.field(t.lists.paste).fill(f"{CARDS};{'x' * (MAX_TERM_LENGTH + 1)},long")
    await host.tap(t.lists.read)
    await host.sees("der Topf, die Eule, das Reh", "pot, owl, deer")
    await host.shot("which-side")
    await host.tap("Deutsch", t.lists.save)
    error = host.front.get_by_role("alert").filter(has_text="xxx")
    await expect(error).to_be_visible()
    await host.shot("term-too-long")
    await host.field(t.lists.term(7)).fill("die Pfanne")
    await expect(error).to_have_count(0)


async def test_a_guest_adds_three_terms_at_once_and_is_told_what_is_wrong_until_it_is_right(party, new_table):
    table = await new_table(guest_words=True)
    guest = await party.seated_as(table.devices[1])
    error = guest.front.locator(".problem")
    await guest.enter(t.guestWords.field, "🦔")
    await expect(error).to_contain_text(t.refusals.empty_text("🦔"))
    await guest.enter(t.guestWords.field, "Igel, Möwe, Hahn, Reh")
    await expect(error).to_contain_text("Topf")
    await guest.shot("guest-too-many")
    await guest.enter(t.guestWords.field, "Igel, Möwe, Hahn")
    await expect(guest.front.locator(".guest-words b")).to_have_text(["Igel", "Möwe", "Hahn"])
    await expect(error).to_have_count(0)
    await guest.shot("guest-three")
