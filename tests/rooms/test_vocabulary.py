"""A host's term is played by its headword, and shown as it was written."""

import pytest

from codewort.decks.dealing import assign
from codewort.decks.deck import Entry
from codewort.rooms.lookups import ClueQuery, GuessQuery
from codewort.rooms.tokens import hash_token
from tests.rooms.test_own_decks import save
from tests.storage.disk import query

NOUNS = ["die Gabel, -n", "das Glas, ¨-er", "die Gurke", "der Grill", "das Gewürz(1)", "die Gans, die Gänse"]


@pytest.fixture
def server_options():
    return {}


def term(text, headword=None):
    return assign([Entry(text, headword=headword)])[0]


async def test_a_noun_earns_the_letter_of_its_headword(table):
    await table.do("configure", decks=[await save(table.host, NOUNS)])
    await table.reach("picking")
    assert [(card.text in NOUNS, card.earns) for card in table.performer.seat.terms] == [(True, "G")] * 2

    last = (await table.reach("reveal")).game.last
    assert (last.term.text in NOUNS, last.questions[0].letter) == (True, "G")


@pytest.mark.parametrize(
    ("text", "lang", "right", "wrong"),
    [
        (
            "die Gabel, -n",
            "de",
            ["Gabel", "die Gabel", "Gabeln", "die Gabel, -n"],
            ["die", "n", "Gabel, Topf"],
        ),
        ("(sich) kämmen", "de", ["kämmen", "sich kämmen"], ["sich"]),
        ("to swim", "en", ["swim", "to swim"], ["to", "to sing"]),
    ],
)
def test_a_guess_may_be_the_headword_or_the_term_as_it_was_learnt(text, lang, right, wrong):
    assert [
        guess for guess in right + wrong if GuessQuery(guess, term(text), lang).look_up().correct
    ] == right


def test_a_note_is_no_part_of_the_term_and_gives_nothing_away():
    bench = term("die Bank (im Park)")
    assert not GuessQuery("Park", bench, "de").look_up().is_part
    assert ClueQuery("im Park steht die Bank", bench, "de").look_up().giveaways == ("Bank",)


def test_a_headword_of_the_hosts_choice_stands():
    assert term("Der Pate", "Der Pate").played_as == "Der Pate"


async def test_a_room_keeps_only_the_hash_of_its_hosts_secret(server, network):
    secret = "s" * 32
    host = await network.create(owner=secret)
    assert (await server.state(host.code)).owner == hash_token(secret)
    assert secret.encode() not in query(server.folder, "SELECT state FROM rooms")[0][0]
    assert (await network.request("POST", "/api/rooms", json={"owner": "short"})).status == 400
