"""A room that plays against the game."""

import asyncio

import pytest

from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.table.messages import encode
from codewort.table.refusal import Refused
from tests.storage.disk import opened
from tests.support.devices import Device
from tests.support.table import RoomTable, seat_table

HARD = {"computer": "hard", "preset": "quick"}


async def couple(network, server, **settings):
    """Two phones. The second player asks for the computer's team, as a client of the first release may."""
    return await seat_table(network, size=1, advance=server.advance, **HARD | settings)


async def miss_until_the_last_attempt(table):
    await table.reach("preparing")
    while table.game.phase != "last_attempt":
        await table.play_turn(guessed=False)
        await table.do("proceed")


@pytest.mark.parametrize("setup", ["living_room", "one_phone", "call", "classroom"])
async def test_two_players_can_start_in_every_set_up_and_the_game_takes_no_seat(server, network, setup):
    table = await (await couple(network, server, setup=setup)).reach("preparing")
    assert [seat.team for seat in table.room.seats] == [0, 0]
    assert (table.room.settings.teams, len(table.game.teams)) == (2, 2)
    assert len((await server.state(table.code)).devices) == 2


async def test_one_player_cannot_start(server, network):
    table = await couple(network, server)
    await table.host.do("remove", seat=table.room.seats[1].id)
    assert await table.host.refused("start") == "team_too_small"


async def test_teams_merge_for_it_and_part_again_without_it(new_table):
    table = await new_table(teams=3)
    await table.do("configure", computer="easy")
    assert {seat.team for seat in table.room.seats} == {0}
    assert not {"change_team", "shuffle_teams"} & {offer.type for _, offer in table.host.offers()}

    await table.do("configure", setup="classroom")
    assert (table.room.settings.computer, table.room.settings.teams) == ("easy", 2)

    await table.do("configure", teams=3)
    assert (table.room.settings.computer, table.room.settings.teams) == (None, 3)


async def test_the_players_word_must_be_in_the_dictionary(server, network):
    table = await (await couple(network, server)).reach("choosing")
    refusal = await table.host.refused("choose_word", text="Blubberz", overrule=True)
    assert refusal == "unknown_word"


async def test_the_players_word_may_be_an_inflected_form(server, network):
    table = await (await couple(network, server)).reach("choosing")
    await table.do("choose_word", text="Sandalen")
    assert table.phase == "preparing"


async def test_the_tally_counts_these_games_apart_and_the_recap_tells_them(server, network):
    table = await couple(network, server)
    await miss_until_the_last_attempt(table)
    await table.do("waive_attempt")
    recap = (await table.host.request("GET", "/recap")).json
    assert recap["races"][1]["deducible"] == len(recap["turns"]) - 1
    assert all(honour["team"] == 0 for honour in recap["honours"])
    assert table.room.wins == (0, 1)

    await table.reach("preparing")
    assert table.game.teams[1].sheet.answers == ()
    await table.do("attempt", text=(await server.state(table.code)).game.teams[1].code_word)
    assert table.room.wins == (1, 1)

    await table.do("to_lobby")
    await table.do("configure", computer=None)
    assert table.room.wins == (0, 0)


async def test_no_screen_is_sent_a_word_even_when_the_game_is_sure_of_it(server, network):
    table = await couple(network, server, preset="kids")
    screen = await table.join(screen=True)
    await miss_until_the_last_attempt(table)
    ours, its = (team.code_word.encode() for team in (await server.state(table.code)).game.teams)
    assert (await screen.request("GET", "/hints")).json["fitting"][1] == screen.game.computer.fitting == 1
    assert ours not in encode(screen.view)
    assert all(its not in encode(device.view) for device in table.devices)


async def test_it_carries_on_after_a_restart(tmp_path):
    async with opened(tmp_path) as (server, network):
        table = await couple(network, server)
        await table.play_turn(guessed=False)
        await table.reach("drum_roll", guessed=False)
        before = table.game
        tokens = [device.token for device in table.devices]

    async with opened(tmp_path) as (server, network):
        devices = [await Device(network, table.code, token).connect() for token in tokens]
        table = RoomTable(network, devices[0], server.advance)
        table.devices = devices
        assert (table.game.computer, table.game.teams) == (before.computer, before.teams)
        await table.do("resume")
        await miss_until_the_last_attempt(table)
        await table.do("waive_attempt")
        assert (table.game.winners, table.game.last.attempt) == ((1,), "FUSSBALL")


async def test_the_room_goes_on_while_it_thinks(server, network, monkeypatch):
    table = await (await couple(network, server)).reach("drum_roll", guessed=False)
    ask = server.services.dictionary.ask
    asked, answering = asyncio.Event(), asyncio.Event()

    async def ask_slowly(*arguments):
        asked.set()
        await answering.wait()
        return await ask(*arguments)

    monkeypatch.setattr(server.services.dictionary, "ask", ask_slowly)
    server.clock.advance(DRUM_ROLL_SECONDS)
    await asked.wait()
    screen = await table.join(screen=True)
    assert screen.game.phase == "drum_roll"

    answering.set()
    await screen.until(lambda: screen.game.phase == "reveal")
    assert len(screen.game.last.computer_questions) == 1


async def test_it_tries_again_when_the_dictionary_was_busy(server, network, monkeypatch):
    table = await (await couple(network, server)).reach("drum_roll", guessed=False)

    async def refuse(*_):
        raise Refused("busy")

    with monkeypatch.context() as patch:
        patch.setattr(server.services.dictionary, "ask", refuse)
        await table.advance(DRUM_ROLL_SECONDS)
    assert table.phase == "drum_roll"
    await table.advance(1)
    assert len(table.game.last.computer_questions) == 1
