import pytest

from tests.support.decks import KNOWN_DECK


@pytest.fixture
def server_options():
    return {"decks": [KNOWN_DECK]}
