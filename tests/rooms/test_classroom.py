import pytest
from msgspec.structs import replace

from codewort.table.authority import CLASSROOM_GRACE_SECONDS, HOST_GRACE_SECONDS
from codewort.table.limits import MAX_PLAYERS
from codewort.table.refusal import Refused
from codewort.table.seats import seating
from tests.rooms.bare_room import HOST, BareRoom
from tests.support.table import CODE_WORDS, RoomTable


@pytest.fixture
async def classroom(server, network):
    """A teacher's screen, and four tablets with eight pupils each."""
    table = RoomTable(network, await network.create(setup="classroom", screen=True), server.advance)
    for team in range(4):
        tablet = await table.join()
        for number in range(8):
            await tablet.do("sit", name=f"Kind {team}-{number}", team=team)
    await table.sync()
    return table


async def test_a_teacher_runs_the_room_without_playing_or_learning_a_secret(server, classroom):
    server.chance.die = ["mime"]
    await classroom.reach("performing")
    seen = b"".join(classroom.host.received).decode()
    assert not any(secret in seen for secret in (*CODE_WORDS, "Elefant", "Kirche"))
    await classroom.reach("finished")
    assert classroom.room.wins == (0, 1, 0, 0)


async def test_no_pupil_takes_the_role_from_the_teachers_screen(classroom):
    assert await classroom.devices[1].refused("take_host") == "not_allowed"


async def test_the_teacher_may_be_away_longer_before_a_pupil_stands_in(classroom):
    teacher, tablet, *_ = classroom.devices
    await teacher.disconnect()
    await tablet.until(lambda: not tablet.view.room.has_screen)
    await classroom.advance(HOST_GRACE_SECONDS)
    assert not tablet.view.you.host
    await classroom.advance(CLASSROOM_GRACE_SECONDS - HOST_GRACE_SECONDS)
    assert tablet.view.you.host


async def test_a_pupil_who_opts_out_is_neither_performer_nor_partner(table):
    anna, ben, cem, dana = table.devices
    await table.reach("preparing")
    for shy in (anna, ben):
        await shy.do("set_performing", seat=shy.seat.id, performs=False)
    assert await anna.refused("name_performer", by=None, seat=anna.seat.id) == "bad_choice"
    await table.reach("partnering")
    assert table.performer is cem
    assert cem.offer("pick_partner").choices == (dana.seat.id,)


async def test_the_host_cannot_opt_a_pupil_back_in(table):
    seat = table.devices[1].seat.id
    assert await table.host.refused("set_performing", seat=seat, performs=True) == "bad_choice"


@pytest.mark.parametrize("lang", ["de", "en"])
async def test_given_names_replace_typed_ones_and_suffice_for_a_full_room(new_table, lang):
    table = await new_table()
    await table.do("configure", given_names=True, lang=lang)
    for _ in range(MAX_PLAYERS - 4):
        await table.host.do("sit", name="Frech")
    names = {seat.name for seat in table.room.seats}
    assert len(names) == MAX_PLAYERS
    assert names.isdisjoint({"Anna", "Ben", "Frech"})


async def test_only_the_host_changes_a_given_name(new_table):
    table = await new_table(given_names=True)
    pupil = table.devices[1]
    assert await pupil.refused("rename", seat=pupil.seat.id, name="Frech") == "not_allowed"
    await table.host.do("rename", seat=pupil.seat.id, name="Ben")
    assert table.room.seats[1].name == "Ben"


@pytest.fixture
async def lesson(new_table):
    """A small class in the lobby. Its teacher is the host, and plays too."""
    return await new_table(setup="classroom")


def names(table):
    return [seat.name for seat in table.room.seats]


async def test_a_pupil_cannot_undo_the_teachers_rename(lesson):
    teacher, pupil, *_ = lesson.devices
    seat = pupil.seat.id
    await pupil.do("rename", seat=seat, name="Frech")
    await teacher.do("rename", seat=seat, name="Ben")
    assert await pupil.refused("rename", seat=seat, name="Frech") == "not_allowed"
    await pupil.do("remove", seat=seat)
    await pupil.do("sit", name="Frech")
    await lesson.sync()
    assert "Frech" not in names(lesson)


async def test_no_pupil_renames_in_a_locked_classroom(lesson):
    pupil = lesson.devices[1]
    await lesson.do("lock", locked=True)
    assert await pupil.refused("rename", seat=pupil.seat.id, name="Frech") == "not_allowed"


async def test_only_the_teacher_lets_a_new_player_into_a_game(lesson):
    teacher, pupil, _, mate = (await lesson.reach("preparing")).devices
    await pupil.do("sit", name="Frech", team=1)
    [request] = pupil.view.room.requests
    for device in (pupil, mate):
        assert await device.refused("admit", request=request.id) == "not_allowed"
    await teacher.do("admit", request=request.id)
    assert "Frech" in names(lesson)


async def test_a_teacher_who_plays_is_not_shown_a_rivals_word_through_a_second_tab(lesson):
    tab = await (await lesson.reach("preparing")).join()
    await tab.do("sit", name="Zoe", team=1)
    await lesson.do("admit", request=tab.view.room.requests[0].id)
    assert [(own.team, own.code_word) for own in tab.view.you.teams] == [(1, None)]


@pytest.mark.parametrize("locked", [False, True])
async def test_a_removed_pupil_who_asks_again_waits_for_the_teacher_even_at_a_rematch(new_table, locked):
    lesson = await (await new_table(setup="classroom", size=3)).reach("finished")
    teacher, pupil, *_ = lesson.devices
    await teacher.do("remove", seat=pupil.seat.id)
    await pupil.do("sit", name="Ben")
    await lesson.do("lock", locked=locked)
    await lesson.do("start")
    assert "Ben" not in names(lesson)
    assert teacher.offer("admit").choices == (lesson.room.requests[0].id,)


async def test_a_pupil_who_stands_in_has_no_say_in_names(lesson):
    teacher, pupil, *_ = lesson.devices
    await lesson.drop(teacher)
    await lesson.advance(CLASSROOM_GRACE_SECONDS)
    offers = {offer.type: offer.choices for offer in pupil.view.you.offers}
    assert "start" in offers
    assert offers.keys().isdisjoint({"configure", "lock"})
    assert offers["rename"] == offers["remove"] == (pupil.seat.id,)


async def test_the_teachers_role_does_not_go_with_a_seat(lesson):
    teacher, _, mate, _ = lesson.devices
    tab = await lesson.join()
    await tab.do("claim", seat=teacher.seat.id)
    await mate.do("admit", request=tab.view.room.requests[0].id)
    await lesson.sync()
    assert teacher.view.you.host


async def test_a_teacher_whose_device_died_can_recover_even_a_locked_room(lesson):
    await lesson.do("lock", locked=True)
    await lesson.drop(lesson.host)
    assert (await lesson.join()).view.you.may_recover


def test_recovery_makes_a_new_teacher_but_not_of_a_pupil_who_claims_a_seat():
    room = BareRoom(2, seed=0)
    room.state = replace(room.state, settings=replace(room.state.settings, setup="classroom"))
    *_, spectator, screen = room.devices
    present = room.context.present - {HOST}
    room.do(spectator, None, {"type": "claim", "seat": room.state.seats[0].id})
    with pytest.raises(Refused):
        seating.recover(room.state, spectator, present)
    assert seating.recover(room.state, screen, present).host == screen
