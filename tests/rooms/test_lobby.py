import pytest

from codewort.rules.house import PRESETS
from codewort.table.limits import MAX_PLAYERS
from codewort.table.views.room import house_rules_view


def seating(device):
    return {seat.name: seat.team for seat in device.view.room.seats}


async def test_the_device_that_makes_a_room_is_its_host(network):
    host = await network.create()
    guest = await network.join(host.code.lower())
    assert (host.view.you.host, guest.view.you.host) == (True, False)
    assert guest.code == host.code
    assert guest.token != host.token


async def test_a_token_opens_only_its_own_room(network):
    one, other = await network.create(), await network.create()
    one.token = other.token
    reply = await one.request("GET", "/view")
    assert (reply.status, reply.json["reason"]) == (401, "bad_token")


async def test_a_player_who_names_no_team_joins_the_smallest(network):
    host = await network.create()
    await host.do("sit", name="Anna", team=0)
    await host.do("sit", name="Ben", team=0)
    await host.do("sit", name="Cem")
    await host.do("sit", name="Dana")
    assert seating(host) == {"Anna": 0, "Ben": 0, "Cem": 1, "Dana": 1}


@pytest.mark.parametrize("team", [-1, 2, 10**30])
async def test_nobody_joins_a_team_that_does_not_exist(table, team):
    assert await table.host.refused("sit", name="Zoe", team=team) == "bad_choice"
    assert await table.host.refused("change_team", seat=table.host.seat.id, team=team) == "bad_choice"


async def test_a_name_is_tidied(network):
    host = await network.create()
    await host.do("sit", name="  Jo\u0308rg \n B. ")
    assert list(seating(host)) == ["Jörg B."]


async def test_a_name_must_be_visible_short_and_leave_the_text_around_it_alone(table):
    for name in ("", "   ", "\u200b", "\u3164", "\u0301", "x" * 21, "A\x00B", "Zoe\u202e"):
        assert await table.host.refused("sit", name=name) == "bad_name", ascii(name)


async def test_names_that_look_alike_are_one_name(table):
    for name in ("ANNA", "A nna", "Ａｎｎａ", "An\u200bna", "Anna\ufe0f"):
        assert await table.host.refused("sit", name=name) == "name_taken", ascii(name)


async def test_a_name_may_be_an_emoji_or_in_any_script(table):
    names = ["👩‍🚀", "❤️", "محمد", "李明", "किरण", "करण"]
    for name in names:
        await table.host.do("sit", name=name)
    assert list(seating(table.host))[4:] == names


async def test_a_player_may_respell_their_name_but_not_take_another(table):
    ben = table.devices[1]
    await ben.do("rename", seat=ben.seat.id, name="BEN")
    assert await ben.refused("rename", seat=ben.seat.id, name="anna") == "name_taken"
    assert list(seating(ben)) == ["Anna", "BEN", "Cem", "Dana"]


async def test_a_player_manages_their_own_seat_and_the_host_all(table):
    anna, ben, cem, _ = table.devices
    await ben.do("change_team", seat=ben.seat.id, team=0)
    assert await ben.refused("change_team", seat=cem.seat.id, team=1) == "bad_choice"
    assert await ben.refused("remove", seat=cem.seat.id) == "bad_choice"
    await anna.do("change_team", seat=cem.seat.id, team=1)
    assert seating(anna) == {"Anna": 0, "Ben": 0, "Cem": 1, "Dana": 1}


async def test_shuffled_teams_are_even_and_vary(new_table):
    table, seen = await new_table(3), set()
    await table.host.do("sit", name="Zoe")
    for _ in range(4):
        await table.do("shuffle_teams")
        teams = list(seating(table.host).values())
        assert sorted(map(teams.count, range(3))) == [2, 2, 3]
        seen.add(tuple(teams))
    assert len(seen) > 1


async def test_the_players_of_a_dropped_team_are_spread_over_the_others(new_table):
    table = await new_table(3)
    await table.do("configure", teams=2)
    assert list(seating(table.host).values()) == [0, 1, 0, 0, 1, 1]


async def test_a_room_seats_forty(network):
    host = await network.create()
    for number in range(MAX_PLAYERS):
        await host.do("sit", name=f"P{number}")
    assert await host.refused("sit", name="Zoe") == "room_full"


async def test_everyone_sees_who_is_connected_and_whether_there_is_a_table_screen(table):
    assert not table.room.has_screen
    await table.join(screen=True)
    await table.drop(table.devices[1])
    assert table.room.has_screen
    assert [seat.connected for seat in table.room.seats] == [True, False, True, True]


@pytest.mark.parametrize(
    ("setup", "teams", "typing"),
    [("living_room", 2, False), ("one_phone", 2, False), ("call", 2, True), ("classroom", 4, False)],
)
async def test_a_set_up_is_a_bundle_of_settings(network, setup, teams, typing):
    made, changed = await network.create(setup=setup), await network.create(setup="call")
    await changed.do("configure", setup=setup)
    settings = made.view.room.settings
    assert (settings.teams, settings.typed, settings.chat) == (teams, typing, typing)
    assert changed.view.room.settings == settings


async def test_configure_changes_only_what_it_names(table):
    await table.do("configure", paper=True, preset="quick")
    await table.do("configure", mime=False)
    settings = table.room.settings
    assert (settings.paper, settings.mime) == (True, False)
    assert settings.rules == house_rules_view(PRESETS["quick"])


async def test_named_settings_refine_the_set_up_they_come_with(table):
    await table.do("configure", setup="classroom", teams=3, typed=True)
    assert (table.room.settings.teams, table.room.settings.typed) == (3, True)


async def test_a_room_has_a_preset_only_while_its_rules_match_one(table):
    assert table.room.preset == "classic"
    await table.do("configure", rules={"hourglass": None})
    assert table.room.preset is None
    await table.do("configure", rules={"letters_per_term": 2, "positions": True})
    assert table.room.preset == "quick"


@pytest.mark.parametrize("server_options", [{}])
async def test_the_built_in_deck_follows_preset_and_language(table):
    for change, deck in [
        ({"preset": "kids"}, "de-kinder"),
        ({"lang": "en"}, "en-kids"),
        ({"lang": "de"}, "de-kinder"),
        ({"preset": "classic"}, "de-standard"),
        ({"decks": ["de-knifflig"]}, "de-knifflig"),
        ({"preset": "quick"}, "de-knifflig"),
    ]:
        await table.do("configure", **change)
        assert table.host.view.you.decks == (deck,), change


async def test_a_group_without_cameras_takes_mime_off_the_die(new_table):
    table = await (await new_table(mime=False)).reach("choosing")
    assert table.game.faces == ("draw", "explain")


async def test_teams_names_and_settings_are_fixed_once_the_game_starts(table):
    await table.reach("choosing")
    anna, ben, *_ = table.devices
    assert await anna.refused("change_team", seat=anna.seat.id, team=1) == "not_allowed"
    assert await anna.refused("shuffle_teams") == "not_allowed"
    assert await anna.refused("configure", teams=3) == "not_allowed"
    assert await ben.refused("rename", seat=ben.seat.id, name="Elefant") == "not_allowed"


async def test_the_lobby_is_told_of_decks_presets_and_the_address_to_join(server, table):
    info = (await table.host.request("GET", "")).json
    assert info["join_url"] == f"{server.url}/r/{table.code}"
    assert {"de-standard", "de-kinder", "de-knifflig", "en-standard"} < {d["key"] for d in info["decks"]}
    minutes = {preset["name"]: preset["minutes"] for preset in info["presets"]}
    assert all(minutes["quick"][teams] < minutes["classic"][teams] for teams in "234")
