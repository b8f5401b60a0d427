"""On a host's own computer, their lists do not depend on what a browser keeps."""

import pytest

from tests.browser.test_hosting import opened_browser
from tests.browser.texts import t
from tests.web.test_lists import FISH


@pytest.fixture
def server(laptop):
    return laptop.server


async def test_the_browser_that_the_server_opens_finds_the_lists_with_no_storage_or_cookie(party, laptop):
    before = await opened_browser(party, laptop, "lists")
    await before.tap(t.myLists.add)
    await before.field(t.lists.paste).fill("\n".join(FISH))
    await before.tap(t.lists.read, t.lists.save)
    await before.sees("Aal, Barsch, Hecht …")

    after = await opened_browser(party, laptop, "lists")
    await after.sees("Aal, Barsch, Hecht …")
