"""The browser client of release 1.0.0, built from the repository's history, against today's server."""

import pytest
from playwright.async_api import expect

from codewort.web import pages
from tests.browser.party import TV
from tests.released.building import build_client
from tests.support.table import seat_table

pytestmark = pytest.mark.slow


@pytest.fixture(scope="session")
def released_files(tmp_path_factory):
    return build_client("0a7a828", tmp_path_factory.mktemp("released"))


@pytest.fixture
def upgrade(released_files, monkeypatch):
    """The server hands out the released client until this is called."""
    monkeypatch.setattr(pages, "STATIC", released_files)
    return monkeypatch.undo


async def test_it_plays_a_game_and_its_seats_outlast_the_upgrade(upgrade, party, server):
    phone = await party.host("Mit einem Handy")
    await phone.field("Name der 1. Person").click()
    for name in ("Anna", "Ben", "Cem", "Dana"):
        await phone.page.keyboard.type(f"{name}\n")
    await phone.sees("Name der 5. Person")
    screen = await party.guest(TV, f"r/{party.code}/tv")
    await phone.tap("Spiel starten")
    for team, word in (("Füchse", "Fußball"), ("Wale", "Mädchen")):
        await phone.tap(f"Wir sind die {team}")
        await phone.enter("Euer Codewort", word)

    server.chance.die.append("draw")
    await phone.tap("Würfeln", "Ich bin Anna", "Begriff 1", "Sanduhr umdrehen")
    await expect(screen.page.locator(".easel canvas")).to_be_visible()
    await phone.page.locator("canvas.drawable").click()
    await screen.page.wait_for_function(
        """() => {
            const canvas = document.querySelector(".easel canvas");
            const [red, , , alpha] = canvas.getContext("2d")
                .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
            return alpha > 0 && red < 100;
        }""",
        polling=50,
    )
    await phone.tap("Erraten!")
    await party.drum_roll(phone)
    await screen.sees("Steckt ein S im Wort der Wale?")
    await phone.tap("Weiter", "Codewort nennen")
    await phone.enter("Lösungsvorschlag", "Fußball")
    await screen.sees("Die Wale gewinnen!")
    await phone.sees("Die Wale gewinnen!")

    upgrade()
    devices = (await server.state(party.code)).devices
    for guest in (phone, screen):
        await guest.page.reload()
        await guest.reaches("finished")
    assert (await server.state(party.code)).devices == devices


async def test_it_plays_against_the_computer_up_to_the_last_attempt(upgrade, party, server, network):
    table = await seat_table(network, size=1, advance=server.advance, computer="hard", preset="quick")
    phone = await party.seated_as(table.host)
    await phone.tap("Spiel starten")
    await phone.enter("Euer Codewort", "Fußball")
    server.chance.die.append("explain")
    await phone.tap("Würfeln")
    await phone.reaches("picking")
    while not table.game.computer.naming:
        await table.play_turn(guessed=False)
    await phone.tap("Weiter", "Codewort nennen")
    await phone.enter("Lösungsvorschlag", "Blubberz")
    await phone.sees("Die Wale gewinnen!")
    await phone.tap("Rückblick")
    await phone.sees("nur noch FUSSBALL")


async def test_it_plays_a_game_with_a_time_limit_to_its_end(upgrade, party, server, network):
    table = await seat_table(network, advance=server.advance, time_limit=5)
    await table.reach("preparing")
    await table.advance(5 * 60)
    while table.game.phase != "last_attempt":
        await table.play_turn()
        await table.do("proceed")
    phone = await party.seated_as(table.host)
    await phone.tap("Codewort nennen")
    await phone.enter("Lösungsvorschlag", "Mädchen")
    await phone.sees("Die Wale sind dran")
    await table.do("waive_attempt")
    await phone.sees("Die Füchse gewinnen!")
