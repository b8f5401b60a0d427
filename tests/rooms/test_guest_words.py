"""Guests add terms in the lobby."""

import pytest
from msgspec.structs import replace

from codewort.decks.limits import MAX_TERM_LENGTH
from codewort.table.limits import MAX_WORDS_PER_GUEST
from codewort.table.messages import encode
from codewort.table.refusal import Refused
from codewort.table.terms import guest_words
from codewort.table.views.view import viewer
from tests.rooms.bare_room import HOST, BareRoom
from tests.rooms.test_own_decks import draw_cards


@pytest.fixture
def server_options():
    return {}


@pytest.fixture
async def table(new_table):
    return await new_table(guest_words=True)


@pytest.fixture
async def classroom(new_table):
    return await new_table(setup="classroom", guest_words=True)


async def add(table, device, *texts):
    for text in texts:
        await device.do("add_word", text=text)
    await table.sync()


def shown(device):
    return [word.text for word in device.view.you.guest_words]


async def turns_with(table, text, count):
    """For each of the next cards that has this term, the team and the performer."""
    turns = []
    for _ in range(count):
        await table.reach("picking")
        if text in [term.text for term in table.performer.seat.terms]:
            turns.append((table.game.turn.team, table.performer))
        await table.do("skip")
    return turns


async def test_nobody_adds_words_unless_the_host_allows_it_nor_in_a_game(new_table, table):
    assert await (await new_table()).host.refused("add_word", text="Igel") == "not_allowed"
    await table.reach("preparing")
    assert await table.host.refused("add_word", text="Igel") == "not_allowed"


async def test_a_word_is_tidied_has_a_headword_and_counts_once(table):
    await add(table, table.host, "  die  Birne, -n* ", "BIRNE")
    [word] = table.host.view.you.guest_words
    assert (word.text, word.headword, table.room.guest_words) == ("die Birne, -n", "Birne", 1)


async def test_several_terms_on_a_line_are_added_together_or_not_at_all(table):
    assert await table.host.refused("add_word", text="Igel, Möwe, Hahn, Reh") == "too_large"
    await add(table, table.host, "Igel", "Igel, Möwe, Hahn")
    assert shown(table.host) == ["Igel", "Möwe", "Hahn"]


def test_an_emoji_alone_is_named_in_the_refusal():
    state = BareRoom(2, seed=1).state
    with pytest.raises(Refused) as caught:
        guest_words.add(state, state.seats[0], "🦔")
    assert (caught.value.reason, caught.value.detail) == ("empty_text", "🦔")


async def test_the_limits_hold_and_a_word_taken_back_makes_room(table):
    ben = table.devices[1]
    assert await ben.refused("add_word", text=" ?! ") == "empty_text"
    assert await ben.refused("add_word", text="x" * (MAX_TERM_LENGTH + 1)) == "malformed"
    await add(table, ben, *(f"Wort{number}x" for number in range(MAX_WORDS_PER_GUEST)))
    first = ben.view.you.guest_words[0].id

    assert await ben.refused("add_word", text="Igel") == "not_allowed"
    assert await table.host.refused("withdraw_word", word=first) == "not_allowed"
    assert await table.host.refused("strike_word", word=first, struck=True) == "not_allowed"
    await ben.do("withdraw_word", word=first)
    await add(table, ben, "Igel")


async def test_all_words_come_up_first_each_once_and_never_for_their_author_to_guess(table):
    authors = {f"Gast{number}x": table.devices[number % 4] for number in range(8)}
    for text, device in authors.items():
        await add(table, device, text)
    came = []
    for _ in range(12):
        await table.reach("picking")
        card = [term.text for term in table.performer.seat.terms]
        assert len(card) == 2
        assert table.guesser not in [authors.get(text) for text in card]
        came.append([text for text in card if text in authors])
        await table.play_turn()

    assert all(came[:6])
    assert sorted(text for texts in came for text in texts) == sorted(authors)


async def test_a_word_that_two_guests_thought_of_is_guessed_by_neither(table):
    ben, cem = table.devices[1:3]
    for device in (ben, cem):
        await add(table, device, "Dachsbau")
    await table.reach("preparing")
    await table.do("name_performer", seat=(table.host, table.devices[3])[table.game.turn.team].seat.id)
    assert await turns_with(table, "Dachsbau", 1) == []


async def test_a_word_that_cannot_avoid_its_authors_comes_all_the_same(table):
    for device in table.devices:
        await add(table, device, "Dachsbau")
    assert len(await turns_with(table, "Dachsbau", 3)) == 1


async def test_against_the_computer_a_word_waits_for_its_author_to_perform(new_table):
    table = await new_table(guest_words=True)
    await table.do("configure", computer="normal")
    await add(table, table.devices[1], "Dachsbau")
    await table.reach("preparing")
    assert await turns_with(table, "Dachsbau", 1) == []
    await table.reach("preparing")
    await table.do("name_performer", seat=table.devices[1].seat.id)
    assert await turns_with(table, "Dachsbau", 1) == [(0, table.devices[1])]


async def test_a_word_that_has_come_up_is_gone_and_one_that_has_not_waits_for_the_next_game(table):
    await add(table, table.devices[1], "Dachsbau", "Fuchsbau")
    while not (await draw_cards(table, 1))[0] & {"Dachsbau", "Fuchsbau"}:
        pass
    assert shown(table.devices[1]) == []
    await table.do("to_lobby")
    [left] = shown(table.devices[1])
    assert len(await turns_with(table, left, 2)) == 1


async def test_words_go_with_their_author_and_rest_while_the_host_has_them_off(table):
    await add(table, table.devices[1], "Dachsbau")
    await add(table, table.devices[2], "Fuchsbau")
    await table.devices[1].do("remove", seat=table.devices[1].seat.id)
    await table.devices[1].do("sit", name="Ben", team=1)
    await table.sync()
    assert table.room.guest_words == 1
    await table.do("configure", guest_words=False)
    assert await turns_with(table, "Fuchsbau", 2) == []


async def test_a_teacher_sees_all_words_and_a_struck_one_is_not_played(classroom):
    teacher, pupil = classroom.devices[:2]
    await add(classroom, pupil, "Dachsbau", "Unfug")
    rude = teacher.view.you.guest_words[1]
    await classroom.do("strike_word", word=rude.id, struck=True)

    assert (shown(teacher), rude.seat) == (["Dachsbau", "Unfug"], pupil.seat.id)
    assert [word.struck for word in pupil.view.you.guest_words] == [False, True]
    assert await pupil.refused("withdraw_word", word=rude.id) == "bad_choice"
    came = set().union(*await draw_cards(classroom, 4))
    assert came & {"Dachsbau", "Unfug"} == {"Dachsbau"}


async def test_a_locked_classroom_takes_no_more_words(classroom):
    await classroom.do("lock", locked=True)
    assert await classroom.devices[1].refused("add_word", text="Unfug") == "not_allowed"


async def test_a_host_cannot_read_the_words_by_calling_the_room_a_classroom(table):
    await add(table, table.devices[1], "Dachsbau")
    await table.do("configure", setup="classroom")
    await table.do("configure", setup="living_room")

    assert b"Dachsbau" not in b"".join(table.host.received)
    assert shown(table.devices[1]) == ["Dachsbau"]


def with_other_words(state, device, teacher):
    """Every word that the device may not know is swapped for another."""
    own = {seat.id for seat in state.seats if seat.device == device}

    def swapped(word):
        if word.author in own or device == teacher:
            return word
        return replace(word, term=replace(word.term, text="Anderes", headword="Anderes", parts=()))

    return replace(state, guest_words=tuple(map(swapped, state.guest_words)))


@pytest.mark.parametrize(("setup", "teacher"), [("call", None), ("classroom", HOST)])
def test_a_view_is_the_same_whatever_the_others_have_written(setup, teacher):
    room = BareRoom(2, seed=1)
    room.do(HOST, None, {"type": "to_lobby"})
    room.do(HOST, None, {"type": "configure", "setup": setup, "teams": 2, "guest_words": True})
    for seat in room.state.seats:
        room.do(seat.device, seat.id, {"type": "add_word", "text": f"Gast{seat.id}x"})
    swaps = 0
    for _ in range(40):
        for device in room.devices:
            twin = with_other_words(room.state, device, teacher)
            if twin.game:
                # Nor may an author learn that their word is the one being performed.
                twin = replace(twin, game=replace(twin.game, pile=replace(twin.game.pile, guests_used=())))
            swaps += twin != room.state
            real, swapped = (encode(viewer(state, room.context)(device)) for state in (room.state, twin))
            assert real == swapped
        room.step()

    assert swaps
    assert room.state.game.pile.guests_used
