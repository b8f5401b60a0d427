"""Rooms whose terms are in a language that the screens do not have."""

from string import ascii_uppercase

import pytest

from codewort import spell
from codewort.words.everyday import everyday_words
from tests.support.table import seat_table

FEW = ["hund", "katt", "häst", "yxa", "äpple", "kanelbulle", "sjö", "fönster", "björn", "skola", "öl", "bil"]
EIGHT_LETTERS = [
    "lördagen",
    "kyckling",
    "flygplan",
    "sommaren",
    "apelsins",
    "fotbolls",
    "glasögon",
    "barnvagn",
]


@pytest.fixture
def server_options():
    return {}


async def save(host, lang, texts):
    wanted = {"title": "Kurs", "lang": lang, "entries": [{"text": text} for text in texts]}
    return (await host.request("POST", "/decks", json=wanted)).json["key"]


async def other_table(server, network, texts, **settings):
    table = await seat_table(network, advance=server.advance, lang="other", **settings)
    await table.do("configure", decks=[await save(table.host, "other", texts)])
    return await table.reach("choosing")


async def test_a_french_team_may_hide_a_q_and_be_asked_for_it(server, network):
    table = await seat_table(network, advance=server.advance, lang="fr", rules={"free_letters": True})
    await table.reach("choosing")
    for team in (0, 1):
        await table.team(team)[0].do("choose_word", text="Question")

    await table.reach("asking")
    [choices] = {o.choices for d in table.connected for _, o in d.offers() if o.type == "pick_letter"}
    await table.do("pick_letter", letter="Q")

    assert "".join(choices) == ascii_uppercase
    assert [(question.letter, question.count) for question in table.game.last.questions] == [("Q", 1)]


async def test_a_spanish_code_word_is_spelled_and_named_without_its_accents(server, network):
    table = await (await seat_table(network, advance=server.advance, lang="es")).reach("choosing")
    for team in (0, 1):
        await table.team(team)[0].do("choose_word", text="pingüino")

    await table.do("attempt", text="Pinguino")

    assert [team.code_word for team in table.game.teams] == ["PINGUINO"] * 2


@pytest.mark.parametrize("lang", ["fr", "es"])
async def test_the_computer_plays_and_the_recap_is_told(server, network, lang):
    table = await seat_table(network, advance=server.advance, lang=lang, computer="hard")
    await table.reach("choosing")
    await table.host.do("choose_word", text=everyday_words(lang)[0])
    await table.play_turn()
    await table.do("end_game")

    assert (await table.host.request("GET", "/recap")).json["lang"] == lang
    assert (await table.host.request("GET", "/suggestion")).json["word"].isascii()


async def test_the_built_in_deck_follows_the_language_there_and_back(table):
    decks = []
    for lang in ("fr", "other", "es", "de"):
        await table.do("configure", lang=lang)
        decks.append(table.host.view.you.decks)

    assert decks == [("fr-learner",), (), ("es-learner",), ("de-standard",)]


async def test_another_language_needs_a_list_and_has_no_computer(server, network):
    table = await seat_table(network, advance=server.advance, lang="other")

    assert await table.host.refused("start") == "no_terms"
    assert await table.host.refused("configure", computer="easy") == "not_allowed"
    assert (await table.host.request("GET", "/kit.pdf")).json["reason"] == "no_terms"
    await table.do("configure", lang="fr", computer="easy")
    await table.do("configure", lang="other")
    assert table.room.settings.computer is None


async def test_another_language_warns_of_no_word_and_suggests_none_that_it_lacks(server, network):
    table = await other_table(server, network, FEW, preset="kids")

    assert table.host.offer("choose_word").typed_only
    assert "deal_word" not in {offer.type for _, offer in table.host.offers()}
    assert (await table.host.request("GET", "/suggestion")).json["reason"] == "not_allowed"
    assert (await table.host.request("GET", "/hints")).json["reason"] == "not_allowed"
    for team in (0, 1):
        await table.team(team)[0].do("choose_word", text="Yxskaftå")
    await table.play_turn()
    await table.do("end_game")
    assert (await table.host.request("GET", "/recap")).status == 200


async def test_another_language_deals_code_words_from_its_list(server, network):
    table = await other_table(server, network, FEW + EIGHT_LETTERS)

    suggested = (await table.host.request("GET", "/suggestion")).json["word"]
    await table.do("deal_word", team=0)

    assert {suggested, table.host.view.you.teams[0].code_word} <= {
        spell(word, "other") for word in EIGHT_LETTERS
    }


async def test_an_older_client_hears_of_no_deck_or_list_in_a_language_that_it_lacks(network):
    owner = {"Authorization": f"Bearer {'s' * 43}"}
    for lang in ("en", "fr"):
        wanted = {"title": lang, "lang": lang, "entries": [{"text": text} for text in FEW]}
        await network.request("POST", "/api/lists", headers=owner, json=wanted)
    room = f"/api/rooms/{(await network.create()).code}"

    async def languages(path, field, **options):
        return {one["lang"] for one in (await network.request("GET", path, **options)).json[field]}

    assert await languages("/api/lists", "lists", headers=owner) == {"en"}
    assert await languages("/api/lists?protocol=2", "lists", headers=owner) == {"en", "fr"}
    assert await languages(room, "decks") == {"de", "en"}
    assert await languages(f"{room}?protocol=2", "decks") == {"de", "en", "fr", "es"}
