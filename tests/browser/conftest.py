import pytest

pytest.register_assert_rewrite("tests.browser.party")

from tests.browser.chromium import HOST, chromium  # noqa: E402
from tests.browser.party import Party  # noqa: E402
from tests.support.decks import KNOWN_DECK  # noqa: E402


@pytest.fixture
def server_options():
    return {"decks": [KNOWN_DECK]}


@pytest.fixture
async def party(server):
    """Browsers for the `server` fixture. A script error or a blocked resource fails the test."""
    server.chance.first_team = 0
    async with chromium() as browser:
        party = Party(browser, f"http://{HOST}:{server.port}/", server)
        yield party
    assert party.errors == []
