"""Hints on the way to the end, then the recap, the tally and the rematch."""

import asyncio

import pytest

from codewort.rooms import insights
from codewort.rules.sheet import Sheet
from codewort.rules.views.game import SheetView
from codewort.words.solver import count_fitting
from tests.support.devices import Device


async def test_hints_are_off_in_classic(table):
    await table.reach("preparing")
    assert (await table.host.request("GET", "/hints")).status == 403


async def test_hints_count_the_words_that_fit_each_sheet_and_are_the_same_for_all(server, new_table):
    table = await new_table(preset="kids")
    server.chance.die = ["mime"]
    await table.play_turn()
    [reply] = {await device.request("GET", "/hints") for device in table.devices}
    informed, blank = reply.json["fitting"]
    assert 0 < informed == count_fitting(table.game.teams[0].sheet, "de") < blank
    assert blank == count_fitting(Sheet(), "de")


async def test_there_is_no_recap_before_the_end(table):
    await table.play_turn()
    assert (await table.host.request("GET", "/recap")).status == 403


async def test_the_recap_tells_the_race_and_gives_the_honours(server, table):
    server.chance.die = ["mime", "draw"]
    await table.reach("performing")
    await table.advance(7)
    await table.reach("reveal")
    await table.reach("stealing")
    await table.reach("finished")
    recap = (await (await table.join()).request("GET", "/recap")).json
    assert [turn["outcome"] for turn in recap["turns"]] == ["guessed", "stolen", "won"]
    assert [race["found"] for race in recap["races"]] == [[0, 2, 2, 2], [0, 0, 0, 0]]
    assert {h["kind"]: (h["team"], h["text"], h["figure"]) for h in recap["honours"]} == {
        "fastest_term": (0, "Elefant", 7),
        "hunch": (0, recap["turns"][-1]["attempt"], 2),
        "best_question": (0, "E", 2),
    }

    older = Device(table.network, table.code, table.host.token, protocol=None)
    older_recap = (await older.request("GET", "/recap")).json
    assert [honour["kind"] for honour in older_recap["honours"]] == ["fastest_term", "best_question"]


async def test_the_recap_names_the_turn_after_which_only_one_word_fitted(new_table):
    table = await new_table(rules={"free_letters": True, "letters_per_term": 2, "positions": True})
    for pair in ("EN", "MD", "CH"):
        await table.reach("asking")
        for letter in pair:
            await table.do("pick_letter", letter=letter)
        await table.reach("preparing")
        await table.do("skip")
    await table.do("end_game")
    races = (await table.host.request("GET", "/recap")).json["races"]
    assert races[0]["deducible"] in (3, 5)
    assert races[1]["deducible"] is None


async def test_a_drawing_can_be_replayed_after_the_game(server, table):
    server.chance.die = ["draw", "draw"]
    await table.reach("performing")
    ink = {"type": "ink", "round": table.game.round.id, "seat": table.performer.seat.id, "n": 0}
    ink |= {"op": "start", "points": [1, 2, 3, 4]}
    await table.performer.request("POST", "/ink", json=[ink])
    await table.play_turn()
    await table.reach("finished")
    assert (await table.host.request("GET", f"/drawings/{ink['round']}")).json["ink"] == [ink]


async def test_the_tally_counts_each_game_once_across_rematches(server, table):
    for first_team in (0, 1, 1):
        server.chance.first_team = first_team
        await table.reach("choosing")
        await table.reach("finished")
        await table.do("lock", locked=True)
        await table.advance(100)
    await table.do("to_lobby")
    assert table.room.wins == (1, 2)


async def test_a_game_that_is_ended_early_goes_to_the_team_with_most_letters(server, table):
    server.chance.die = ["mime"]
    await table.play_turn()
    await table.do("end_game")
    assert (table.game.winners, table.game.cracked, table.room.wins) == ((0,), False, (1, 0))
    assert all(team.code_word for team in table.game.teams)


async def test_a_rematch_goes_on_with_the_same_pile_and_fresh_sheets(server, table):
    await table.play_turn()
    await table.reach("finished")
    pile = (await server.state(table.code)).game.pile
    await table.do("start")
    assert (await server.state(table.code)).game.pile == pile.for_next_game()
    assert [(team.has_word, team.sheet) for team in table.game.teams] == [
        (False, SheetView((), "........", ()))
    ] * 2


async def test_other_decks_bring_a_new_pile(table):
    await table.play_turn()
    await table.do("to_lobby")
    await table.do("configure", decks=["de-standard", "de-kinder"])
    assert (await table.reach("choosing")).game.pile == 220


async def test_a_game_that_is_ended_with_all_teams_level_is_not_tallied(table):
    await table.reach("preparing")
    await table.do("end_game")
    assert (table.game.winners, table.room.wins) == ((0, 1), (0, 0))


async def test_the_solver_is_asked_once_however_many_devices_want_the_hints(new_table, monkeypatch):
    asked = []
    monkeypatch.setattr(insights, "count_fitting", lambda sheet, lang: asked.append(sheet) or len(asked))
    table = await (await new_table(preset="kids")).reach("preparing")

    replies = await asyncio.gather(*(device.request("GET", "/hints") for device in table.devices * 3))

    assert {tuple(reply.json["fitting"]) for reply in replies} == {(1, 2)}
    await table.play_turn()
    assert (await table.host.request("GET", "/hints")).json["fitting"] == [3, 4]


async def test_a_player_who_has_left_keeps_their_name_until_the_next_game_has_ended(new_table):
    table = await (await new_table(size=3)).reach("reveal")
    leaver = next(s for s in table.room.seats if s.id == table.game.last.performer)
    await table.device_of(leaver.id).do("remove", seat=leaver.id)
    await table.do("end_game")
    assert [(seat.id, seat.name) for seat in table.room.former_seats] == [(leaver.id, leaver.name)]
    await table.reach("preparing")
    assert len(table.room.former_seats) == 1
    await table.do("end_game")
    await table.do("to_lobby")
    assert table.room.former_seats == []


async def test_a_name_that_the_teacher_removed_is_not_kept(new_table):
    table = await (await new_table(size=3, setup="classroom")).reach("reveal")
    await table.host.do("remove", seat=table.game.last.performer)
    assert table.room.former_seats == []


@pytest.mark.parametrize("change", [{"type": "shuffle_teams"}, {"type": "configure", "teams": 3}])
async def test_the_tally_starts_anew_when_the_players_are_dealt_anew(table, change):
    await table.reach("finished")
    await table.do("to_lobby")
    await table.do("configure", preset="quick")
    assert sum(table.room.wins) == 1

    await table.do(**change)

    assert sum(table.room.wins) == 0
