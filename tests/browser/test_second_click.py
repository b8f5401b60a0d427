from codewort.cli.launcher import RUNNING_GAME
from tests.browser.party import LAPTOP
from tests.browser.texts import t


async def test_a_second_double_click_finds_the_running_game_or_else_the_start_page(party):
    host = await party.guest(LAPTOP, RUNNING_GAME)
    await host.tap(t.setups.living_room.name)
    await host.reaches("lobby")
    table = host.page.url

    await host.page.goto(party.url + RUNNING_GAME)

    await host.reaches("lobby")
    assert host.page.url == table
