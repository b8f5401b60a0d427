"""Children and adults at one table."""

import pytest

from codewort.decks.builtin import builtin_deck
from codewort.rules.computer.levels import PLAYERS_TEAM
from codewort.rules.play.rounds import STEAL_SECONDS
from codewort.words.everyday import childrens_words
from tests.rooms.test_own_decks import WORDS, draw_cards, save


@pytest.fixture
def server_options():
    return {}


def terms_of(deck):
    return {term.text for term in builtin_deck(deck).terms}


async def mark(table, *devices, child=True):
    for device in devices:
        await table.host.do("set_child", seat=device.seat.id, child=child)
    await table.sync()


async def next_card(table):
    [card] = await draw_cards(table, 1)
    return card


async def suggestions(device):
    return {(await device.request("GET", "/suggestion")).json["word"] for _ in range(12)}


async def test_players_mark_themselves_and_the_host_marks_anyone(table):
    anna, ben, cem, _ = table.devices
    await ben.do("set_child", seat=ben.seat.id, child=True)
    await anna.do("set_child", seat=cem.seat.id, child=True)
    await ben.do("sit", name="Mia", child=True)

    assert await ben.refused("set_child", seat=cem.seat.id, child=False) == "bad_choice"
    await table.sync()
    assert [seat.name for seat in table.room.seats if seat.child] == ["Ben", "Cem", "Mia"]
    assert table.room.preset == "classic"


async def test_in_a_classroom_only_the_teacher_marks_a_child(new_table):
    table = await new_table(setup="classroom")
    _, ben, cem, _ = table.devices
    await ben.do("sit", name="Mia", team=1, child=True)
    assert await ben.refused("set_child", seat=ben.view.you.seats[0].id, child=True) == "not_allowed"
    await mark(table, cem)
    assert [seat.name for seat in table.room.seats if seat.child] == ["Cem"]


async def test_shuffling_spreads_the_children_over_the_teams(table):
    await mark(table, *table.team(0))
    for _ in range(8):
        await table.do("shuffle_teams")
        assert sorted(seat.team for seat in table.room.seats if seat.child) == [0, 1]


@pytest.mark.parametrize(("lang", "deck"), [("de", "de-kinder"), ("en", "en-kids")])
async def test_a_child_gets_the_childrens_cards_and_hourglass_and_the_adults_keep_theirs(
    new_table, lang, deck
):
    table = await new_table(lang=lang, size=4)
    child = table.devices[2]
    await mark(table, child)
    performed = set()
    for _ in range(4):
        await table.reach("picking")
        performer = table.performer
        card = {term.text for term in performer.seat.terms}
        assert card <= terms_of(deck if performer is child else f"{lang}-standard")
        await table.reach("performing")
        with_child = child.seat.id in (performer.seat.id, table.game.round.partner)
        assert table.game.timer.limit == (90 if with_child else 60)
        performed.add(performer)
    assert child in performed


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize(
    ("size", "children", "deck"),
    [(2, 1, "de-kinder"), (3, 1, "de-kinder"), (4, 1, "de-standard"), (4, 2, "de-kinder")],
)
async def test_an_adult_draws_a_childrens_card_if_half_of_the_guessers_are_children(
    new_table, size, children, deck, at_once
):
    table = await new_table(size=size, at_once=at_once)
    await table.reach("preparing")
    adults = {table.device_of(device.view.game.turn.performer) for device in table.devices}
    performer = table.device_of(table.host.view.game.turn.performer)
    guessers = [device for device in table.team(performer.seat.team) if device is not performer]
    await mark(table, *guessers[:children])
    assert table.room.childrens_cards == ([performer.seat.team] if deck == "de-kinder" else [])
    for adult in adults:
        await adult.do("roll")
    await table.sync()

    for adult in adults:
        card = {term.text for term in adult.seat.terms}
        assert card and card <= terms_of(deck if adult is performer else "de-standard")


async def test_children_guess_the_hosts_own_list(table):
    await table.do("configure", decks=[await save(table.host, WORDS)])
    await table.reach("preparing")
    await mark(table, *(device for device in table.devices if device is not table.performer))
    assert await next_card(table) <= set(WORDS)


@pytest.mark.parametrize(("hourglass", "seconds"), [(30, 90), (90, 90), (120, 120), (None, None)])
async def test_a_childs_hourglass_is_never_shorter_than_the_rooms(new_table, hourglass, seconds):
    table = await new_table(rules={"hourglass": hourglass})
    await table.reach("ready")
    await mark(table, table.performer)
    await table.reach("performing")

    timer = table.game.timer
    assert (timer.limit if timer else None) == table.room.childrens_hourglass == seconds


async def test_a_child_as_partner_brings_the_longer_hourglass_but_a_steal_stays_short(new_table, server):
    table = await new_table()
    await table.reach("preparing")
    server.chance.die += ["draw"] * 50
    await table.reach("partnering")
    partner = table.device_of(table.performer.offer("pick_partner").choices[0])
    await mark(table, partner)

    assert (await table.reach("performing")).game.timer.limit == 90
    assert (await table.reach("stealing")).game.timer.limit == STEAL_SECONDS


async def test_a_mark_counts_from_the_next_roll_and_can_be_taken_off(table):
    await table.reach("picking")
    card = table.performer.seat.terms
    await mark(table, *table.devices)
    assert table.performer.seat.terms == card
    await table.do("skip")

    assert await next_card(table) <= terms_of("de-kinder")
    await mark(table, *table.devices, child=False)
    assert await next_card(table) <= terms_of("de-standard")


async def test_a_child_who_comes_late_draws_childrens_cards(table):
    await table.reach("preparing")
    mia = await table.join()
    await mia.do("sit", name="Mia", team=table.game.turn.team, child=True)
    await table.sync()
    await table.do("admit", request=table.room.requests[0].id)
    await table.do("name_performer", seat=mia.seat.id)

    assert await next_card(table) <= terms_of("de-kinder")


@pytest.mark.parametrize(
    ("builtin", "preset", "plays_own"),
    [
        ([], "classic", False),
        (["de-standard"], "classic", False),
        (["de-standard"], "kids", False),
        (["de-kinder"], "classic", True),
        ([], "kids", True),
    ],
)
async def test_a_child_plays_the_hosts_list_only_in_a_room_for_children(table, builtin, preset, plays_own):
    await table.do("configure", preset=preset, decks=[await save(table.host, WORDS), *builtin])
    await mark(table, *table.devices)

    terms = set().union(*await draw_cards(table, 3))

    assert bool(terms & set(WORDS)) == plays_own
    assert terms <= terms_of("de-kinder") | set(WORDS)


async def test_whoever_keeps_or_cracks_a_word_with_a_child_is_suggested_childrens_words(new_table):
    table = await new_table(teams=3)
    cracked, with_child, other = table.devices[:3]
    await mark(table, with_child)
    await table.reach("choosing")
    known = set(childrens_words("de"))

    assert table.game.teams[1].target == 0
    assert await suggestions(cracked) <= known
    assert await suggestions(with_child) <= known
    assert await suggestions(other) - known


@pytest.mark.parametrize("lang", ["de", "en"])
async def test_the_kids_preset_deals_childrens_words_even_with_a_rule_bent(new_table, lang):
    table = await new_table(teams=4, lang=lang, preset="kids")
    await table.do("configure", rules={"hourglass": None})
    await table.reach("choosing")
    for team in range(4):
        await table.do("deal_word", team=team)

    dealt = {device.view.you.teams[0].code_word for device in table.devices}
    assert dealt | await suggestions(table.host) <= set(childrens_words(lang))


async def test_the_computer_hides_a_word_that_children_know_from_a_child(table, server):
    await table.do("configure", computer="easy")
    await mark(table, table.host)
    for _ in range(6):
        await table.do("start")
        await table.do("deal_word", team=PLAYERS_TEAM)
        game = (await server.state(table.code)).game
        assert {team.code_word for team in game.teams} <= set(childrens_words("de"))
        await table.do("to_lobby")
