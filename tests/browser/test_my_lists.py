"""A host's lists, from the start page."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.party import PHONE
from tests.rooms.test_own_decks import save

NOTE = "Bitte lernt diese Wörter bis Freitag und bringt eure Hefte wieder mit"
KITCHEN = ["der Topf, ¨-e", "die Gabel, -n", "Der Pate", NOTE, "das Glas", "(sich) bücken", "Pfanne"]
FISH = ["Aal", "Barsch", "Hecht", "Karpfen", "Lachs", "Wels"]


async def test_a_list_is_reviewed_kept_edited_copied_and_deleted_with_no_room(party):
    host = await party.guest(PHONE, "")
    await host.tap("Meine Listen", "Neue Liste")
    await host.field("Begriffe eintippen").fill("\n".join(KITCHEN))
    await host.tap("Weiter")
    await host.sees(
        "6 Begriffe erkannt", "2 × Zeichnen · 2 × Erklären · 2 × Darstellen · 1 × Stern", "Zu lang"
    )
    await expect(host.field("Stichwort für „die Gabel, -n“")).to_have_value("Gabel")
    await host.shot("phone-vocabulary")
    await host.field("Stichwort für „Der Pate“").fill("Der Pate")
    await host.field("Begriff 4").fill("pfanne")
    await host.sees("Steht schon weiter oben", "6 Begriffe erkannt")
    await host.shot("phone-vocabulary-corrected")
    await host.tap("Speichern", "„Topf, Gabel, Der Pate …“ bearbeiten")

    await expect(host.field("Stichwort für „Der Pate“")).to_have_value("Der Pate")
    await host.tap("Begriff ergänzen")
    await host.page.keyboard.type("der Herd")
    await host.tap("Speichern", "Mehr zu")
    await host.shot("phone-list-actions")
    await host.enter("Name der Liste", "Küche")
    await host.tap("Mehr zu „Küche“", "Kopie anlegen")
    await host.sees("Küche (Kopie)")
    await host.shot("phone-my-lists")
    await host.tap("Mehr zu „Küche“")
    await host.confirm("Liste löschen")
    await expect(host.page.locator(".list-card")).to_have_count(1)
    await host.sees("Küche (Kopie)", "7 Begriffe")


@pytest.mark.slow
async def test_the_first_releases_decks_appear_and_follow_the_private_link(party, table):
    remembered = [{"key": key, "title": "Unsere"} for key in ("expired", await save(table.host, FISH))]
    origin = {
        "origin": party.url,
        "localStorage": [{"name": "codewort:decks", "value": json.dumps(remembered)}],
    }
    laptop = await party.guest(PHONE, "lists", storage_state={"cookies": [], "origins": [origin]})
    await laptop.sees("Unsere")
    await laptop.tap("Privater Link")
    link = await laptop.field("Privater Link").input_value()
    await expect(laptop.front.get_by_alt_text("QR-Code")).to_be_visible()
    await laptop.shot("phone-private-link")

    phone = await party.guest(PHONE, "lists")
    await phone.tap("Neue Liste")
    await phone.field("Begriffe eintippen").fill(", ".join(reversed(FISH)))
    await phone.tap("Weiter", "Speichern")
    await phone.sees("Wels, Lachs, Karpfen …")
    await phone.page.goto(link)
    await phone.sees("Dieser Link führt zu einer Liste", "Die Liste aus diesem Browser kommt dazu.")
    await phone.shot("phone-link-offer")
    assert "owner" not in phone.page.url
    await phone.tap("Hier verwenden")
    await expect(phone.page.locator(".list-card")).to_have_count(2)

    await laptop.page.evaluate("localStorage.clear()")
    await laptop.page.context.clear_cookies()
    await laptop.page.reload()
    await laptop.tap("Privater Link")
    await laptop.enter("Link einfügen", link.replace(party.url, "http://old-address.test/"))
    await laptop.tap("Hier verwenden")
    await expect(laptop.page.locator(".list-card h2")).to_have_text(["Wels, Lachs, Karpfen …", "Unsere"])
