"""A list with hints and free terms, in a room."""

FRENCH = {
    "la plage": "Strand",
    "l’hôtel": "Hotel",
    "bien que": "obwohl",
    "nager": "schwimmen",
    "souvent": "oft",
    "le lit": "Bett",
}
RUSSIAN = {"кот": "Katze", "дом": "Haus", "хотя": "obwohl", "мир": "Welt", "лес": "Wald", "сок": "Saft"}


async def choose_list(table, lang, meanings, **settings):
    entries = [{"text": text, "hint": hint, "free": True} for text, hint in meanings.items()]
    saved = await table.host.request(
        "POST", "/decks", json={"title": "Kurs", "lang": lang, "entries": entries}
    )
    await table.do("configure", decks=[saved.json["key"]], lang=lang, **settings)


async def test_a_missed_term_keeps_its_hint_and_stays_free(table):
    await choose_list(table, "fr", FRENCH)
    await table.play_turn(guessed=False)
    text = table.game.last.term.text
    await table.do("end_game")
    [missed] = (await table.host.request("GET", "/terms")).json["missed"]
    assert missed == {
        "text": text,
        "mode": None,
        "open": False,
        "headword": None,
        "dealt": None,
        "hint": FRENCH[text],
        "free": True,
    }


async def test_no_term_can_be_mimed_with_miming_off(table):
    await choose_list(table, "fr", FRENCH, mime=False)
    for _ in range(3):
        await table.reach("picking")
        assert {tuple(term.modes) for term in table.performer.seat.terms} == {("draw", "explain")}
        await table.play_turn()


async def test_a_term_in_another_script_is_typed_and_earns_a_free_letter(table):
    await choose_list(table, "other", RUSSIAN, typed=True)
    await table.reach("performing")
    text = table.performer.seat.terms[0].text
    await table.guesser.do("guess", text=next(other for other in RUSSIAN if other != text))
    await table.sync()
    assert table.phase == "performing"
    await table.guesser.do("guess", text=text.upper())
    await table.advance(3)
    assert table.phase == "asking"
