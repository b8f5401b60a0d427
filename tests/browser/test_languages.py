"""A device loads the texts of one language only."""

from tests.browser.texts import en, t


async def test_another_language_is_fetched_when_chosen_also_after_a_try_that_failed(party):
    asked = []

    async def note_requests(page):
        page.on("request", lambda request: asked.append(request.url))

    guest = await party.guest(path="", prepare=note_requests)
    await guest.sees(t.setups.living_room.name)
    assert {url.rpartition("/")[2].partition(".")[0] for url in asked if "/text-" in url} == {"text-de"}

    await guest.page.context.set_offline(True)
    await guest.tap("English")
    await guest.sees(t.unreachable, t.setups.living_room.name)

    await guest.page.context.set_offline(False)
    await guest.tap("English")
    await guest.sees(en.setups.living_room.name)
