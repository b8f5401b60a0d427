"""The browser client of release 1.1.0 against today's server. Its texts are literal, as they never change."""

import pytest

from tests.browser.party import TV
from tests.browser.test_canvas import shows_colors
from tests.browser.test_released_client import upgrade as upgrade
from tests.released.building import build_client
from tests.rooms.test_course_lists import FRENCH, choose_list
from tests.rooms.test_time_limit import reach_the_last_attempts
from tests.support.table import seat_table
from tests.web.ink import start_drawing, stroke

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def released_files(tmp_path_factory):
    return build_client("f1ba6f2", tmp_path_factory.mktemp("released"))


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
    await phone.tap("Würfeln", "Begriff 1", "Sanduhr umdrehen")
    await phone.draw([(0.2, 0.2), (0.5, 0.5), (0.8, 0.8)])
    await screen.sees_ink((0.5, 0.5))
    await phone.tap("Erraten!")
    await party.drum_roll(phone)
    await screen.sees("Steckt ein S im Wort der Wale?")
    await phone.tap("Weiter", "Codewort lösen")
    await phone.enter("Lösungsvorschlag", "Fußball")
    await screen.sees("Die Wale gewinnen!")

    upgrade()
    devices = (await server.state(party.code)).devices
    for guest in (phone, screen):
        await guest.page.reload()
        await guest.reaches("finished")
    assert (await server.state(party.code)).devices == devices


async def test_it_makes_a_last_attempt(upgrade, party, server, network):
    table = await seat_table(network, advance=server.advance, time_limit=5)
    await reach_the_last_attempts(table)
    phone = await party.seated_as(table.host)
    await phone.sees("Letzter Versuch!")
    await phone.tap("Codewort lösen")
    await phone.enter("Lösungsvorschlag", "Mädchen")
    await phone.sees("Die Wale dürfen noch einmal lösen.")
    rival = await party.seated_as(table.team(1)[0])
    await rival.confirm("Wir passen")
    await phone.sees("Die Füchse gewinnen!")


async def test_it_shows_a_fill_of_today_in_its_true_colour(upgrade, party, server, table):
    pen = await start_drawing(server, table)
    viewer = await party.seated_as(table.guesser)
    await pen.socket.send_json(stroke(pen, 0, []) | {"rgb": "#f47c20", "fill": [[0, 0, 900, 0, 0, 900]]})
    await shows_colors(viewer, {(0.2, 0.2): "#f47c20", (0.8, 0.8): "#fffdf8"})


async def test_it_explains_a_free_term_whatever_the_die_shows(upgrade, party, server, table):
    await choose_list(table, "fr", FRENCH)
    server.chance.die.append("mime")
    await table.reach("picking")
    phone = await party.seated_as(table.performer)
    await phone.sees("Erklären!")
    plain = next(term for term in table.performer.seat.terms if not term.open)
    await phone.tap(plain.text, "Sanduhr umdrehen", "Erraten!")
    await party.drum_roll(phone)
    await phone.reaches("reveal")
    await table.sync()
    assert table.game.last.term.mode == "explain"
