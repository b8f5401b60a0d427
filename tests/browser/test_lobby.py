"""Getting in, and bringing one's own words."""

import io

import pytest
from playwright.async_api import expect
from pypdf import PdfReader

from tests.browser.party import TV
from tests.browser.texts import ANY, exactly, t

TERMS = ["Klassenfahrt", "<img src=x>", "=Käsekuchen", "Luftgitarre", "Omas Dackel", "Zeltlager"]


@pytest.fixture
def server_options():
    """The real deck."""
    return {}


async def test_a_guest_joins_by_typing_the_code(party, table):
    phone = await party.guest(path="")
    await phone.shot("phone-start")
    await phone.enter(t.roomCode, "zzzzz")
    await phone.sees(t.refusals.no_room)
    await phone.enter(t.roomCode, f" {table.code.lower()}")
    await phone.enter(t.lobby.yourName, " anna ")
    await phone.sees(t.refusals.name_taken(ANY))
    await expect(phone.field(t.lobby.yourName)).to_have_value(" anna ")
    await phone.sit("Anna B.")
    await expect(phone.page.locator(".warning")).to_have_count(0)
    await table.do("change_team", seat=table.room.seats[-1].id, team=1)
    await table.do("change_team", seat=table.room.seats[0].id, team=1)
    await phone.sees(t.lobby.uneven([1, 4]))


async def test_the_lobby_counts_who_is_missing_and_then_points_to_the_start(party):
    host = await party.host(t.setups.one_phone.name, way=t.ways.classic)
    next_step = host.page.locator(".button.main")
    await host.sees(t.lobby.missing(4))
    for name in ("Anna", "Ben", "Cem"):
        await host.enter(t.lobby.nextName(ANY), name)
        await host.sees(name)
    await host.sees(f"{t.lobby.missing(1)} {t.computer.instead}")
    await expect(next_step).to_have_text([t.lobby.add])
    await host.enter(t.lobby.nextName(ANY), "Dana")
    await expect(next_step).to_have_text([t.lobby.start])
    await expect(next_step).to_be_in_viewport()


@pytest.mark.slow
async def test_a_tv_opens_the_table_with_only_arrows_and_ok(party, table):
    tv = await party.guest(TV, "tv")
    await expect(tv.page.locator(".keypad button").first).to_be_focused()
    await tv.shot("tv-entry")
    letters = await tv.page.locator(".keypad button").all_inner_texts()
    at = 0
    for letter in table.code:
        steps = letters.index(letter) - at
        for _ in range(abs(steps)):
            await tv.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        await tv.page.keyboard.press("Enter")
        at += steps
    await tv.sees(t.lobby.joinIn, "Anna", t.invite.wifi)
    await tv.shot("tv-guest-lobby")


@pytest.mark.slow
async def test_the_page_that_the_server_opens_makes_a_room_and_finds_it_again(party):
    tv = await party.guest(TV, "tv#new")
    await tv.sees(t.lobby.joinIn)
    room = tv.page.url
    await tv.page.goto(f"{party.url}tv#new")
    await expect(tv.page).to_have_url(room)

    party.code = room.split("/")[-2]
    phone = await party.player("Anna")
    await phone.tap(t.host.take)
    await tv.sees(t.lobby.waitForHost("Anna"))


@pytest.mark.slow
async def test_pasted_terms_are_corrected_played_exported_and_kept(party, server, table):
    host = await party.seated_as(table.host)
    await host.change(t.decks.title, t.decks.own)
    await host.field(t.lists.paste).fill("# Insider\n" + "\n".join([*TERMS, "Tipfehler", "zeltlager"]))
    await host.tap(t.lists.read)
    await host.sees(
        t.lists.understood(7),
        t.lists.duplicates(1),
        f"{t.lists.line(1)}: # Insider ({t.lists.skips.comment})",
    )
    await host.shot("phone-review")
    await host.tap(t.lists.drop("Tipfehler"))
    await host.field(t.lists.title).fill("Insider")
    await host.front.get_by_label(t.lists.modeOf("Klassenfahrt")).select_option(t.modes.draw.name)
    await host.field(t.lists.term(1)).fill("Klassenfahrten")
    await host.tap(t.lists.alone)
    await table.host.until(lambda: table.room.deck_titles == ("Insider",))
    await host.sees(t.decks.print)
    await host.shot("phone-decks")

    async with host.page.expect_download() as saving:
        await host.tap(t.decks.export("Insider"))
    exported = await (await saving.value).path()
    async with host.page.expect_download() as saving:
        await host.tap("PDF, A4")
    pdf = PdfReader(io.BytesIO((await (await saving.value).path()).read_bytes()))
    assert any("Omas Dackel" in page.extract_text() for page in pdf.pages)

    server.chance.die.append("draw")
    await table.reach("picking")
    await host.sees("Klassenfahrten")

    await host.page.goto(party.url)
    await host.tap(t.setups.one_phone.name)
    await host.change(t.decks.title)
    await host.flip("Insider")
    await host.tap(t.decks.own)
    await host.front.get_by_label(t.lists.upload).set_input_files(exported)
    await host.sees(t.lists.understood(6))
    fields = await host.front.get_by_role("textbox", name=exactly(t.lists.term(ANY))).all()
    assert {await field.input_value() for field in fields} == {"Klassenfahrten", *TERMS[1:]}


@pytest.mark.slow
async def test_the_lobby_asks_which_column_holds_the_terms(party, table):
    host = await party.seated_as(table.host)
    await host.change(t.decks.title, t.decks.own)
    upload = host.front.get_by_label(t.lists.upload)
    await upload.set_input_files(
        {"name": "foto.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n\0\0"}
    )
    await host.sees(t.lists.errors.not_a_list(ANY))
    rows = "".join(
        f"{term},Nomen,leicht\n" for term in ("Igel", "Dachs", "Biber", "Otter", "Luchs", "Marder")
    )
    await upload.set_input_files({"name": "tiere.csv", "mimeType": "text/csv", "buffer": rows.encode()})
    await host.sees(t.lists.errors.ambiguous_column())
    await host.shot("phone-columns")
    await host.tap(t.lists.column(1), t.lists.mix)
    await table.host.until(lambda: table.room.deck_titles == ("tiere", "Standard"))
