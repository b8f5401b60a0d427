"""The rack, hints and the end of the game."""

import re
import struct

import pytest
from playwright.async_api import expect

from codewort.rules.house import HouseRules
from tests.browser.party import TV, circle
from tests.browser.texts import ANY, either, t


async def earn(table, *rounds):
    """The first team asks for these letters, two a turn, and the second for any."""
    for letters in rounds:
        for picks in (letters, None):
            await table.reach("asking")
            for letter in picks or table.team(1)[0].offer("pick_letter").choices[:2]:
                await table.do("pick_letter", letter=letter)
    await table.reach("preparing")


@pytest.fixture
async def cracking(party, new_table):
    """The foxes have M, A, E, E, D and C of MAEDCHEN, and know that there is no Z."""
    rules = HouseRules(letters_per_term=2, free_letters=True, hints=True)
    table = await new_table(rules={name: getattr(rules, name) for name in rules.__struct_fields__})
    await earn(table, "MA", "ED", "CZ")
    return table


def loose(device):
    return device.view.you.teams[0].loose


async def shuffle(phone, device):
    """Waits until the phone shows the new order, since a tap aimed before that would land on another tile."""
    before = loose(device)
    await phone.tap(t.rack.shuffle)
    await device.until(lambda: loose(device) != before)
    await shows_loose(phone, loose(device))


async def shows_loose(phone, letters):
    tiles = phone.front.locator(".loose .tile:enabled")
    for place, letter in enumerate(letters):
        await expect(tiles.nth(place)).to_have_accessible_name(t.rack.tile(letter))


@pytest.mark.slow
@pytest.mark.parametrize("dragged", [False, True])
async def test_a_tile_under_the_finger_keeps_its_letter_while_a_teammate_shuffles(party, cracking, dragged):
    own, mate = cracking.team(0)
    anna = await party.seated_as(own)
    await anna.tap(t.sheet.title)
    place = loose(mate).index("M")
    await anna.button(t.rack.tile("M")).hover()
    await anna.page.mouse.down()
    while loose(mate)[place] == "M":
        await mate.do("shuffle_rack")
    # Once this letter shows, the shuffle has arrived too.
    await mate.do("move_tile", letter="N", source="pencil", target=7)
    await expect(anna.button(t.rack.slot(8, "N", "pencil"))).to_be_visible()
    if dragged:
        box = await anna.button(t.rack.slot(1, "", "empty")).bounding_box()
        await anna.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    await anna.page.mouse.up()
    await expect(anna.button(t.rack.slot(1, "M", "tile"))).to_be_visible()


@pytest.mark.slow
async def test_a_team_lays_drags_and_pencils_its_rack_together_and_sends_it(party, cracking):
    anna, cem = [await party.seated_as(device) for device in cracking.team(0)]
    rival = await party.seated_as(cracking.team(1)[0])
    for phone in (anna, cem):
        await phone.tap(t.sheet.title)
    await shuffle(anna, cracking.team(0)[0])
    for place, letter in enumerate("MAE", 1):
        await anna.tap(t.rack.tile(letter))
        await expect(anna.button(t.rack.slot(place, letter, "tile"))).to_be_visible()
    await cem.tap(t.rack.tile("C"))
    await anna.button(t.rack.slot(4, "C", "tile")).drag_to(anna.button(t.rack.slot(5, "", "empty")))
    await expect(anna.button(t.rack.slot(5, "C", "tile"))).to_be_visible()
    await anna.button(t.rack.tile("D")).drag_to(anna.button(t.rack.slot(4, "", "empty")))
    await expect(cem.button(t.rack.slot(4, "D", "tile"))).to_be_visible()
    await cem.tap(t.rack.slot(7, "", "empty"), t.rack.tile("E"))
    await expect(anna.button(t.rack.slot(7, "E", "tile"))).to_be_visible()
    await anna.tap(t.rack.slot(6, "", "empty"))
    await anna.shot("phone-rack")
    await anna.front.get_by_role("button", name="H", exact=True).click()
    await expect(cem.button(t.rack.slot(6, "H", "pencil"))).to_be_visible()
    await expect(rival.page.locator(".slots .blank")).to_have_count(8)

    await cem.page.reload()
    await cem.tap(t.sheet.title, t.rack.slot(8, "", "empty"))
    await cem.front.get_by_role("button", name="N", exact=True).click()
    await cem.sees(either(t.sheet.fitting(1), t.sheet.fitting(ANY)))
    await cem.tap(t.rack.attempt("MAEDCHEN"))
    await rival.sees(t.end.cracked(0))


async def test_the_sheet_says_when_all_eight_are_found_and_lists_attempts(party, cracking):
    await cracking.do("attempt", text="Dachemen")
    await earn(cracking, "HN")
    tv = await party.seated_as(await cracking.join(screen=True), TV, screen=True)
    await tv.sees(t.sheet.complete, "DACHEMEN", t.sheet.fitting(3))
    await tv.shot("tv-two-teams")


@pytest.mark.slow
async def test_a_game_ended_early_has_a_recap_that_replays_drawings_and_is_saved(party, server, cracking):
    host = await party.seated_as(cracking.host, reduced_motion="no-preference")
    server.chance.die.append("draw")
    await cracking.reach("performing")
    artist = await party.seated_as(cracking.performer)
    await artist.draw(circle(0.5, 0.5, 0.3))
    await host.sees_ink(*circle(0.5, 0.5, 0.3, steps=4))
    await host.tap(t.host.title)
    await host.confirm(t.host.actions.end_game)
    await host.sees(t.end.leading([0]))
    await host.tap(t.recap.title)
    await host.sees(t.recap.deducible(0, ANY, None), t.recap.honours.best_question.title, t.recap.gallery)
    await host.shot("phone-recap")

    top_is_inked = """inked => {
        const canvas = document.querySelector(".gallery canvas");
        const { data } = canvas.getContext("2d").getImageData(230, 85, 40, 30);
        return data.some((value) => value < 100) === inked;
    }"""
    await host.page.wait_for_function(top_is_inked, arg=True)
    await host.tap(t.recap.replay("Staubsauger"))
    await host.page.wait_for_function(top_is_inked, arg=False)
    await host.page.wait_for_function(top_is_inked, arg=True)

    async with host.page.expect_download() as saving:
        await host.tap(t.recap.save)
    picture = (await (await saving.value).path()).read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert picture.startswith(b"\x89PNG")
    assert width == 1200 < height
    shown = host.front.get_by_role("img", name=t.recap.title)
    await expect(shown).to_have_attribute("src", re.compile("^data:image/png"))
    await expect(shown).to_have_js_property("naturalWidth", width)
    await host.shot("phone-recap-picture")
