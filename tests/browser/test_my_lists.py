"""A host's lists, from the start page."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.party import PHONE
from tests.browser.texts import ANY, t
from tests.rooms.test_own_decks import save

NOTE = "Bitte lernt diese Wörter bis Freitag und bringt eure Hefte wieder mit"
KITCHEN = ["der Topf, ¨-e", "die Gabel, -n", "Der Pate", NOTE, "das Glas", "(sich) bücken", "Pfanne"]
FISH = ["Aal", "Barsch", "Hecht", "Karpfen", "Lachs", "Wels"]


async def test_a_list_is_reviewed_kept_edited_copied_and_deleted_with_no_room(party):
    host = await party.guest(PHONE, "")
    await host.tap(t.myLists.title, t.myLists.add)
    await host.field(t.lists.paste).fill("\n".join(KITCHEN))
    await host.tap(t.lists.read)
    await host.sees(
        t.lists.understood(6),
        f"6 × {t.modeChoice.free} · 1 × {t.lists.starred}",
        t.lists.faults.too_long,
    )
    await expect(host.field(t.lists.headwordOf("die Gabel, -n"))).to_have_value("Gabel")
    await host.shot("phone-vocabulary")
    await host.field(t.lists.headwordOf("Der Pate")).fill("Der Pate")
    await host.field(t.lists.term(4)).fill("pfanne")
    await host.sees(t.lists.faults.doubled, t.lists.understood(6))
    await host.shot("phone-vocabulary-corrected")
    await host.tap(t.lists.save, t.myLists.edit("Topf, Gabel, Der Pate …"))

    await expect(host.field(t.lists.headwordOf("Der Pate"))).to_have_value("Der Pate")
    await host.tap(t.lists.addTerm)
    await host.page.keyboard.type("der Herd")
    await host.tap(t.lists.save, t.myLists.more(ANY))
    await host.shot("phone-list-actions")
    await host.enter(t.lists.title, "Küche")
    await host.tap(t.myLists.more("Küche"), t.myLists.copy)
    await host.sees(f"Küche ({t.myLists.copyEnding})")
    await host.shot("phone-my-lists")
    await host.tap(t.myLists.more("Küche"))
    await host.confirm(t.myLists.delete)
    await expect(host.page.locator(".list-card")).to_have_count(1)
    await host.sees(f"Küche ({t.myLists.copyEnding})", t.decks.terms(7))


@pytest.mark.slow
async def test_the_first_releases_decks_appear_and_follow_the_private_link(party, table):
    remembered = [{"key": key, "title": "Unsere"} for key in ("expired", await save(table.host, FISH))]
    origin = {
        "origin": party.url,
        "localStorage": [{"name": "codewort:decks", "value": json.dumps(remembered)}],
    }
    laptop = await party.guest(PHONE, "lists", storage_state={"cookies": [], "origins": [origin]})
    await laptop.sees("Unsere")
    await laptop.tap(t.myLists.link.title)
    link = await laptop.field(t.myLists.link.title).input_value()
    await expect(laptop.front.get_by_alt_text(t.myLists.link.qr)).to_be_visible()
    await laptop.shot("phone-private-link")

    phone = await party.guest(PHONE, "lists")
    await phone.tap(t.myLists.add)
    await phone.field(t.lists.paste).fill(", ".join(reversed(FISH)))
    await phone.tap(t.lists.read, t.lists.save)
    await phone.sees("Wels, Lachs, Karpfen …")
    await phone.page.goto(link)
    await phone.sees(t.myLists.link.leadsTo(1), t.myLists.link.takesAlong(1))
    await phone.shot("phone-link-offer")
    assert "owner" not in phone.page.url
    await phone.tap(t.myLists.link.take)
    await expect(phone.page.locator(".list-card")).to_have_count(2)

    await laptop.page.evaluate("localStorage.clear()")
    await laptop.page.context.clear_cookies()
    await laptop.page.reload()
    await laptop.tap(t.myLists.link.title)
    await laptop.enter(t.myLists.link.paste, link.replace(party.url, "http://old-address.test/"))
    await laptop.tap(t.myLists.link.take)
    await expect(laptop.page.locator(".list-card h2")).to_have_text(["Wels, Lachs, Karpfen …", "Unsere"])
