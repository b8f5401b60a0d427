"""One host plays game after game."""

import pytest

from tests.rooms.test_fresh_terms import OWNER, evening, offered
from tests.rooms.test_own_decks import save

GAMES = 20
GAMES_IN_A_ROOM = 5
# A list may have terms due in one mode only, and every fourth card is a built-in one.
ROLLS = ["draw", "explain", "mime"] * 2
# Every fourth term of a list can be a code word, and the first of them are everyday words as well.
EIGHT_LETTERS = ["Flugzeug", "Erdbeere", *(f"Muster{one}{other}" for one in "abcdefg" for other in "abcdefg")]


@pytest.fixture
def server_options():
    return {}


def list_of(size, name):
    return [f"{name}{place}x" if place % 4 else EIGHT_LETTERS[place // 4] for place in range(size)]


async def deal_words(server, table):
    await table.do("start")
    for team in range(2):
        await table.do("deal_word", team=team)
    return [team.code_word for team in (await server.state(table.code)).game.teams]


@pytest.mark.parametrize("builtin", [[], ["de-standard"]], ids=["alone", "beside a built-in deck"])
@pytest.mark.parametrize("size", [6, *(pytest.param(size, marks=pytest.mark.slow) for size in (12, 25, 200))])
async def test_in_twenty_games_the_list_comes_up_in_each_and_no_code_word_twice(
    server, network, size, builtin
):
    terms = list_of(size, "Wort")
    deck = await save(await network.create(), terms)
    dealt = []
    for game in range(GAMES):
        if game % GAMES_IN_A_ROOM == 0:
            table, _ = await evening(server, network, deck, owner=OWNER)
            await table.do("configure", decks=[deck, *builtin])
        dealt += await deal_words(server, table)
        server.chance.die = list(ROLLS) if builtin else []
        assert set(await offered(table, len(ROLLS))) & set(terms), f"game {game}"
        # One game is ended and followed by a rematch, and the next is left for the lobby.
        await table.do("to_lobby" if game % 2 else "end_game")

    assert len(set(dealt)) == len(dealt) == 2 * GAMES


@pytest.mark.slow
@pytest.mark.parametrize("builtin", [[], ["de-standard"]], ids=["alone", "beside a built-in deck"])
async def test_in_twenty_games_with_several_lists_each_comes_up_every_evening(server, network, builtin):
    lists = [[f"Wort{size}x{place}x" for place in range(size)] for size in (6, 25, 200)]
    host = await network.create()
    decks = [await save(host, terms) for terms in lists]
    for _ in range(GAMES // GAMES_IN_A_ROOM):
        table, _ = await evening(server, network, decks[0], owner=OWNER)
        await table.do("configure", decks=[*decks, *builtin])
        shown = set()
        for _ in range(GAMES_IN_A_ROOM):
            await deal_words(server, table)
            shown.update(await offered(table, len(ROLLS)))
            await table.do("end_game")
        assert [len(terms) for terms in lists if shown.isdisjoint(terms)] == []


async def test_a_rematch_after_a_restart_is_neither_dealt_nor_suggested_the_words_just_shown(server, network):
    table, _ = await evening(server, network)
    await table.reach("finished")
    shown = {team.code_word for team in table.game.teams}
    await server.restart()
    await table.host.connect()
    await table.do("start")

    assert len(shown) == 2
    for team in range(2):
        offers = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                server.chance, "choice", lambda words, offers=offers: offers.extend(words) or words[0]
            )
            await table.host.request("GET", f"/suggestion?team={team}")
        assert offers and shown.isdisjoint(offers)
