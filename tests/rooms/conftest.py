import pytest

from tests.support.decks import KNOWN_DECK


@pytest.fixture
def server_options():
    return {"decks": [KNOWN_DECK]}


@pytest.fixture
def server(server):
    """Team 0 starts, so that Anna performs first and Cem guesses."""
    server.chance.first_team = 0
    return server
