"""A room in which all teams perform at once: its settings, its devices, and who is sent which ink."""

import pytest

from codewort.rules.play.attempts import OPENING_SECONDS
from codewort.table.messages import Drawing, Ink
from tests.support.table import CODE_WORDS, seat_table
from tests.web.ink import draw


@pytest.fixture
async def table(server, network):
    return await seat_table(network, teams=3, advance=server.advance, at_once=True)


def rounds_with_ink(device):
    pieces = [each for message in device.messages if isinstance(message, Drawing) for each in message.ink]
    return {piece.round for piece in (*pieces, *device.messages) if isinstance(piece, Ink)}


async def test_it_brings_two_letters_a_term_and_counts_only_whatever_the_preset(table):
    rules = table.room.settings.rules
    assert (rules.letters_per_term, rules.positions) == (2, False)
    await table.do("configure", preset="kids")
    assert (table.room.settings.rules.positions, table.room.settings.rules.hints) == (False, True)
    await table.do("configure", rules={"hourglass": None})
    assert (table.room.settings.rules.letters_per_term, table.room.settings.rules.hourglass) == (1, 120)


@pytest.mark.parametrize("other", [{"computer": "easy"}, {"setup": "one_phone"}])
async def test_it_gives_way_to_a_later_choice_that_cannot_go_with_it(table, other):
    await table.do("configure", **other)
    assert not table.room.settings.at_once
    await table.do("configure", at_once=True)
    assert (table.room.settings.at_once, table.room.settings.computer) == (True, None)


async def test_it_does_not_start_while_rivals_share_a_device(table):
    await table.host.do("sit", name="Zoe", team=1)
    assert await table.host.refused("start") == "shared_device"


async def test_no_device_takes_a_rival_in_during_the_game(table):
    await table.reach("preparing")
    assert await table.host.refused("sit", name="Zoe", team=1) == "other_team"


async def test_taps_made_in_one_view_all_count_in_any_order(table):
    await table.reach("performing")
    pens = [table.performer_of(team) for team in range(3)]
    commands = [pen.command("guessed", team=team) for team, pen in enumerate(pens)]
    for pen, command in zip(pens, commands, strict=True):
        await pen.submit(command)
        await table.advance(4)
    assert [played.outcome for played in table.game.last_turn] == ["guessed"] * 3
    assert [played.first for played in table.game.last_turn] == [True, False, False]


async def test_a_second_tap_of_the_same_team_is_too_late(table):
    await table.reach("picking")
    performer = table.performer_of(1)
    moment = performer.game.moment
    await performer.do("pick_term", index=0)
    assert await performer.refused("pick_term", by=performer.seat.id, moment=moment, index=1) == "too_late"


async def test_ink_goes_to_the_own_team_and_to_devices_without_a_seat(server, table):
    screen = await table.join(screen=True)
    server.chance.die = ["draw"]
    await table.reach("performing")
    pens = [table.performer_of(team) for team in range(3)]
    for pen in pens:
        await draw(pen, range(2))
    late_screen = await table.join(screen=True)
    await table.sync()

    rounds = [pen.game.round.id for pen in pens]
    guessers = [next(device for device in table.team(team) if device not in pens) for team in range(3)]
    assert [rounds_with_ink(guesser) for guesser in guessers] == [{round} for round in rounds]
    assert rounds_with_ink(screen) == rounds_with_ink(late_screen) == set(rounds)


async def test_a_typed_guess_is_judged_against_the_own_teams_term(table):
    await table.do("configure", setup="call", decks=["de-standard"])
    await table.reach("performing")
    pens = [table.performer_of(team) for team in range(2)]
    guesser = next(device for device in table.team(1) if device not in pens)
    await guesser.do("guess", text=pens[0].seat.terms[0].text)
    assert guesser.game.phase == "performing"
    await guesser.do("guess", text=pens[1].seat.terms[0].text)
    await table.sync()
    assert [each.step for each in table.game.at_once.performances] == [
        "performing",
        "drum_roll",
        "performing",
    ]


async def test_a_game_is_played_to_a_cracked_word_and_has_its_recap(table):
    await table.play_turn()
    game = (await table.reach("finished")).game
    recap = (await table.host.request("GET", "/recap")).json
    assert (game.winners, game.teams[2].code_word) == ((0,), CODE_WORDS[2])
    assert [turn["outcome"] for turn in recap["turns"]] == ["guessed"] * 3 + ["won"]


async def test_a_teacher_can_hide_an_attempt_only_once_it_is_open_and_it_still_wins(table):
    await table.do("configure", setup="classroom", teams=3)
    await table.reach("preparing")
    await table.team(1)[0].do("attempt", text=CODE_WORDS[0])
    await table.sync()
    assert "hide_text" not in [offer.type for _, offer in table.host.offers()]

    await table.do("skip")
    await table.do("hide_text", text=CODE_WORDS[0])
    opened = table.game.at_once.performances[1]
    assert (opened.attempt, opened.right) == ("••••••••", True)
    await table.advance(OPENING_SECONDS)
    assert table.game.winners == (1,)


async def test_a_latecomer_holds_up_nothing_and_performs_in_the_next_turn(table):
    await table.play_turn()
    await table.reach("performing")
    late = await table.join()
    await late.do("sit", name="Zoe", team=1)
    await table.sync()
    await table.team(1)[0].do("admit", request=table.room.requests[0].id)
    await table.sync()
    assert (late.game.phase, late.game.turn.team, late.seat.terms) == ("performing", 1, [])
    await table.reach("preparing")
    assert table.performer_of(1) is late


async def test_a_game_that_ends_because_the_awaited_players_leave_counts_in_the_tally(table):
    await table.do("configure", time_limit=5)
    await table.reach("performing")
    await table.performer_of(0).do("guessed", team=0)
    await table.advance(300)
    await table.reach("last_attempt")
    await table.team(0)[0].do("waive_attempt")
    for seat in table.room.seats:
        if seat.team != 0:
            await table.host.do("remove", seat=seat.id)
    assert (table.game.phase, table.game.winners, table.room.wins[0]) == ("finished", (0,), 1)


async def test_a_wait_ends_with_the_leaving_of_the_performer_who_began_it(table):
    await table.reach("ready")
    performer = table.performer_of(1)
    await performer.do("turn_hourglass")
    await table.host.do("remove", seat=performer.seat.id)
    assert (table.phase, table.game.at_once.wait) == ("ready", None)


async def test_a_turn_of_all_teams_counts_once_in_the_view_and_in_the_recaps_race(table):
    for _ in range(2):
        await table.play_turn()
    assert table.game.played == 2
    await table.do("end_game")
    races = (await table.host.request("GET", "/recap")).json["races"]
    assert [len(race["found"]) for race in races] == [3] * 3
    assert [race["found"][-1] for race in races] == [len(team.found) for team in table.game.teams]
