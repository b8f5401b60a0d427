"""A family on one phone."""

from playwright.async_api import expect

from tests.browser.texts import t


async def test_a_child_sits_down_with_the_adults_and_gets_its_own_card_and_hourglass(party, server):
    phone = await party.host(t.setups.one_phone.name)
    await phone.flip(t.children["is"]())
    await phone.shot("children-sit")
    for place, name in enumerate(("Mia", "Papa", "Oma", "Ole"), start=1):
        await phone.enter(t.lobby.nextName(place), name)
    await phone.tap("Ole")
    await phone.flip(t.children["is"]())
    await phone.shot("children-seat")
    await phone.close()
    await expect(phone.page.get_by_role("img", name=t.children.child, exact=True)).to_have_count(2)
    await phone.shot("children-lobby")
    await phone.tap(t.lobby.start)

    for team, word in enumerate(("Fußball", "Mädchen")):
        await phone.tap(t.privacy.weAre(team))
        await phone.sees(t.children.cracks)
        await phone.shot("children-word")
        await phone.enter(t.word.field, word)

    await phone.sees(t.children.card("Mia"))
    await phone.shot("children-preparing")
    server.chance.die += ["explain"]
    await phone.tap(t.play.roll, t.play.termNumber(1))
    await phone.sees(t.children.time(90))
    await phone.shot("children-ready")
