"""In a classroom, the teacher can take whatever a pupil has put on the screens off them again."""

import pytest

from tests.support.table import CODE_WORDS
from tests.web.ink import draw, start_drawing


@pytest.fixture
async def table(new_table):
    return await new_table(setup="classroom", typed=True)


async def all_that_is_shown(table):
    await table.sync()
    shown = [device.received[-1] for device in table.connected]
    for route in ("/view", "/recap", "/terms"):
        shown.append((await table.host.request("GET", route)).body)
    return b"".join(shown).decode()


async def test_a_wrong_attempt_is_hidden_from_the_turn_the_sheet_and_the_recap(table):
    await table.reach("preparing")
    team = table.game.turn.team
    await table.do("attempt", text="Bloedman")

    await table.do("hide_text", text="BLOEDMAN")

    assert table.game.teams[team].sheet.attempts == ("••••••••",)
    assert "BLOEDMAN" not in await all_that_is_shown(table)
    await table.play_turn()
    await table.reach("finished")
    assert "BLOEDMAN" not in await all_that_is_shown(table)


async def test_a_typed_line_is_hidden(table):
    await table.reach("performing")
    await table.do("guess", text="Lehrer sind doof")
    await table.do("hide_text", text="Lehrer sind doof")
    assert "doof" not in await all_that_is_shown(table)


async def test_a_code_word_can_be_hidden_only_once_it_is_shown(table):
    await table.reach("preparing")
    assert await table.host.refused("hide_text", by=None, text=CODE_WORDS[1]) == "not_allowed"

    await table.reach("finished")
    await table.do("hide_text", text=CODE_WORDS[1])

    assert [team.code_word for team in table.game.teams] == [CODE_WORDS[0], "••••••••"]
    assert CODE_WORDS[1] not in (await table.host.request("GET", "/recap")).body.decode()


async def test_a_hidden_drawing_is_no_longer_handed_out(server, table):
    await draw(await start_drawing(server, table), range(2))
    round = table.game.round.id

    await table.do("hide_drawing", round=round)

    assert table.room.hidden_drawings == (round,)
    assert (await table.host.request("GET", f"/drawings/{round}")).json["ink"] == []


async def test_only_a_teacher_hides(new_table, table):
    at_home = await new_table()
    for room in (table, at_home):
        await room.reach("finished")
    assert [bool(device.offer("hide_text")) for device in table.devices] == [True, False, False, False]
    assert not at_home.host.offer("hide_text")


async def test_a_renamed_pupil_cannot_rename_from_another_device(table):
    pupil, mate = table.team(1)
    seat = pupil.seat.id
    await table.host.do("rename", seat=seat, name="Bernd")
    second = await table.join(screen=True)
    await second.do("claim", seat=seat)
    await table.sync()
    await mate.do("admit", request=table.room.requests[0].id)

    assert await second.refused("rename", by=None, seat=seat, name="Ben") == "not_allowed"


async def test_the_name_of_a_pupil_who_has_performed_and_left_is_shown_nowhere(server, table):
    server.chance.first_team = 1
    await table.play_turn()
    pupil = table.device_of(table.game.last.performer)
    await pupil.do("remove", seat=pupil.seat.id)
    await table.do("end_game")
    assert '"Ben"' not in await all_that_is_shown(table)
