from random import Random

import pytest

from tests.support.moves import random_move
from tests.support.table import CODE_WORDS


async def test_a_table_plays_through_every_phase_to_a_win(server, new_table):
    table = await new_table(3, rules={"free_letters": True})
    server.chance.die = ["draw"] * 20
    for phase in ("choosing", "partnering", "stealing", "asking", "reveal", "finished"):
        await table.reach(phase)
    assert table.game.cracked
    assert [team.code_word for team in table.game.teams] == list(CODE_WORDS[:3])


async def test_a_game_goes_on_after_a_restart(server, table):
    await table.reach("ready")
    terms = table.performer.seat.terms
    await server.restart()
    for device in table.devices:
        await device.connect()
    assert table.performer.seat.terms == terms
    await table.reach("finished")


@pytest.mark.parametrize(("teams", "at_once"), [(2, False), (4, False), (3, True)])
async def test_whatever_a_view_offers_is_accepted(new_table, teams, at_once):
    table, chance = await new_table(teams, setup="call", at_once=at_once), Random(teams)
    await table.reach("choosing")
    played = 0
    for _ in range(120):
        index, seat, action = random_move([device.view for device in table.devices], chance)
        await table.devices[index].do(**action, by=seat)
        await table.advance(1)
        played = max(played, table.game.played)
    assert played > 3
