"""What goes wrong on a real evening, as far as people cause it and not networks."""

import asyncio

from codewort.rules.play.rounds import DRUM_ROLL_SECONDS, STEAL_SECONDS
from codewort.table.messages import Ack
from codewort.words.everyday import everyday_words


async def test_play_goes_on_while_the_hosts_phone_is_locked_and_the_host_can_return(server, table):
    server.chance.first_team = 1
    await table.reach("preparing")
    anna, ben, *_ = table.devices
    await table.drop(anna)
    await table.play_turn()
    await table.advance(180)
    await ben.do("skip")
    assert table.game.played == 2
    await anna.connect()
    await anna.do("pause")
    assert await ben.refused("resume") == "not_allowed"


async def test_the_host_has_a_word_dealt_to_a_team_that_has_left_and_does_not_see_it(table):
    await table.reach("choosing")
    ben, dana = table.team(1)
    await table.host.do("choose_word", text="Fußball")
    await table.drop(ben, dana)
    await table.host.do("deal_word", team=1)
    assert table.phase == "preparing"
    word = (await ben.connect()).view.you.teams[0].code_word
    assert word in everyday_words("de")
    assert word.encode() not in b"".join(table.host.received)


async def test_the_host_can_go_back_to_the_lobby_when_a_team_has_left(table):
    await table.reach("choosing")
    await table.drop(*table.team(1))
    await table.do("to_lobby")
    assert (table.phase, len(table.room.seats)) == ("lobby", 4)


async def test_a_start_with_teams_of_four_and_none_names_the_team_and_loses_nothing(table):
    for device in table.team(1):
        await table.host.do("change_team", seat=device.seat.id, team=0)
    await table.do("configure", preset="quick")
    room = table.room
    refusal = await table.host.send("start")
    assert (refusal.reason, refusal.detail) == ("team_too_small", "1")
    assert (await table.host.connect()).view.room == room


async def test_a_steal_that_is_never_answered_passes_on_and_the_turn_ends(server, new_table):
    server.chance.die = ["draw"]
    table = await (await new_table(3)).reach("stealing")
    await table.drop(*table.team(1), *table.team(2))
    for thief in (1, 2):
        assert table.game.round.guessing == [thief]
        await table.advance(STEAL_SECONDS)
        assert table.game.round.time_up
        await table.do("missed")
        await table.advance(DRUM_ROLL_SECONDS)
    assert (table.phase, table.game.last.outcome) == ("reveal", "missed")


async def test_a_rematch_keeps_a_short_hourglass_and_no_timer_of_the_old_game_fires(new_table):
    table = await (await new_table(rules={"hourglass": 30})).reach("performing")
    await table.advance(20)
    await table.do("end_game")
    await table.reach("performing")
    assert table.game.timer.limit == 30
    version = table.host.view.version
    await table.advance(29)
    assert table.host.view.version == version
    await table.advance(1)
    assert table.game.round.time_up


async def test_guessed_tapped_twice_earns_one_letter(table):
    anna = (await table.reach("performing")).performer
    taps = [anna.command("guessed", team=0) for _ in range(2)]
    first, second = await asyncio.gather(*map(anna.submit, taps))
    await table.advance(DRUM_ROLL_SECONDS)
    assert (type(first), second.reason) == (Ack, "too_late")
    assert len(table.game.teams[0].sheet.answers) == 1


async def test_guessed_on_two_devices_at_once_earns_one_letter(server, new_table):
    server.chance.die = ["mime"]
    table = await (await new_table(typed=True)).reach("performing")
    answers = await asyncio.gather(
        table.performer.send("guessed", team=0), table.guesser.send("guess", text="Elefant")
    )
    await table.advance(DRUM_ROLL_SECONDS)
    assert sum(isinstance(answer, Ack) for answer in answers) == 1
    assert len(table.game.teams[0].sheet.answers) == 1


async def test_a_device_with_no_seat_makes_no_players_move(table):
    await table.reach("preparing")
    for screen in (False, True):
        onlooker = await table.join(screen=screen)
        assert await onlooker.refused("roll") == "not_allowed"
        assert await onlooker.refused("roll", by=table.performer.seat.id) == "not_your_seat"


async def test_a_second_anna_is_asked_for_another_name_and_never_gets_the_first_ones_seat(table):
    second = await table.join()
    await table.drop(table.host)
    assert await second.refused("sit", name=" anna ") == "name_taken"
    await second.do("sit", name="Anna B.")
    assert second.seat.id != (await table.host.connect()).seat.id
