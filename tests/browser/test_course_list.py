"""A teacher pastes a French course list, and the class plays it."""

import pytest
from playwright.async_api import expect

from tests.browser.party import LAPTOP, SMALL_PHONE, TV
from tests.browser.texts import ANY, exactly, t

MEANINGS = {
    "les vacances (f.)": "die Ferien",
    "la plage": "der Strand",
    "l’hôtel (m.)": "das Hotel",
    "le chocolat": "die Schokolade",
    "une valise": "ein Koffer",
    "bien que": "obwohl",
    "se baigner": "baden (im Meer, im See oder im Schwimmbad)",
    "pourtant": "trotzdem",
    "nager": "schwimmen",
    "souvent": "oft",
    "parce que": "weil",
    "partir": "abfahren, weggehen",
}
PASTED = "\n".join(f"{term} – {meaning}" for term, meaning in MEANINGS.items())


async def paste(teacher, text):
    await teacher.change(t.decks.title, t.decks.own)
    await teacher.field(t.lists.paste).fill(text)
    await teacher.tap(t.lists.read, t.lists.column(1))


async def choose_words(table):
    await table.do("start")
    for team, word in enumerate(("CHOCOLAT", "VACANCES")):
        await table.team(team)[-1].do("choose_word", text=word, overrule=True)


@pytest.mark.slow
async def test_from_the_pasted_list_to_the_reveal(party, new_table):
    table = await new_table()
    teacher = await party.seated_as(table.host)
    await paste(teacher, PASTED)
    await expect(teacher.front.get_by_label(t.lists.language)).to_have_value("fr")
    await expect(teacher.field(t.lists.headwordOf("la plage"))).to_have_value("plage")
    await teacher.sees(f"12 × {t.modeChoice.free}", t.lists.roomWillSwitch(t.languages.names.fr))
    await teacher.shot("course-review")
    await teacher.field(t.lists.hintOf("souvent")).fill("häufig")
    await teacher.shot("course-rows")
    await teacher.tap(t.lists.many.open, t.lists.many.withArticle)
    await teacher.front.get_by_role("checkbox", name="les vacances").uncheck()
    await teacher.shot("course-many")
    await teacher.tap(exactly(t.modes.draw.name))
    await teacher.sees(f"4 × {t.modes.draw.name}")
    await teacher.tap(exactly(t.lists.many.all), exactly(t.modeChoice.free), t.lists.many.done, t.lists.alone)
    await table.host.until(lambda: table.room.settings.lang == "fr")
    await teacher.shot("course-chosen")
    await teacher.page.close()

    await choose_words(table)
    await table.reach("picking")
    screen = await party.seated_as(await table.join(screen=True), TV, screen=True)
    pupil = await party.seated_as(table.performer, SMALL_PHONE)
    term = table.performer.seat.terms[0]
    assert term.hint == (MEANINGS | {"souvent": "häufig"})[term.text]
    await screen.sees(t.modeChoice.picking(ANY))
    await pupil.sees(t.hints.show)
    await expect(pupil.page.locator(".term-hint")).to_have_count(0)
    await pupil.tap(t.hints.show)
    await pupil.sees(term.hint)
    await pupil.shot("course-pick")
    await screen.shot("course-pick-tv")
    await pupil.page.locator("button.card").first.click()
    await pupil.sees(t.modeChoice.ask)
    await pupil.shot("course-mode")
    await pupil.tap(exactly(t.modes.draw.name))
    await pupil.reaches("ready")
    await pupil.shot("course-ready")
    await table.reach("performing")
    await pupil.draw([(0.2, 0.2), (0.8, 0.8)])
    await screen.sees_ink((0.5, 0.5))
    await expect(screen.page.locator(".term-hint")).to_have_count(0)
    await table.reach("reveal")
    await screen.sees(term.hint)
    assert table.game.last.questions[0].letter == term.headword[0].upper()
    await screen.shot("course-reveal-tv")
    await pupil.shot("course-reveal")

    await table.do("end_game")
    teacher = await party.seated_as(table.host)
    await teacher.tap(t.played.title)
    await teacher.sees(term.hint)
    await teacher.shot("course-terms")


@pytest.mark.slow
async def test_a_class_plays_a_list_in_another_script_all_at_once(party, new_table):
    table = await new_table(setup="classroom", at_once=True)
    teacher = await party.seated_as(table.host, LAPTOP)
    words = {"кот": "Katze", "дом": "Haus", "хотя": "obwohl", "мир": "Welt", "лес": "Wald", "сок": "Saft"}
    await paste(teacher, "\n".join(f"{term}\t{meaning}" for term, meaning in words.items()))
    await teacher.sees(t.lists.otherScript)
    await teacher.shot("script-review")
    await teacher.tap(t.lists.alone)
    await table.host.until(lambda: table.room.settings.lang == "other")
    await teacher.page.close()

    await choose_words(table)
    await table.reach("picking")
    screen = await party.seated_as(await table.join(screen=True), TV, screen=True)
    await screen.sees(t.modeChoice.free)
    await screen.shot("script-pick-tv")
    for team, mode in enumerate(("draw", "mime")):
        assert table.performer_of(team).seat.terms[0].earns == ""
        await table.performer_of(team).do("pick_term", index=0, mode=mode)
    await table.reach("performing")
    await screen.sees(t.modeChoice.allPerform)
    await expect(screen.page.locator(".live-canvas")).to_have_count(1)
    await screen.shot("script-performing-tv")
    await table.reach("asking")
    await table.reach("reveal")
    await screen.sees(*(words[played.term.text] for played in table.game.last_turn))
    await screen.shot("script-reveal-tv")
