"""The same evening on two servers with different secrets: outsiders must receive the same bytes."""

from typing import NamedTuple

from codewort.decks.deck import Deck
from codewort.rules.cards import Card, Mode, Term
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from tests.support.devices import Network
from tests.support.table import seat_table


class Secrets(NamedTuple):
    word: str
    term: Term
    other_term: str
    held_back: list[str]
    talk: list[str]


ONE = Secrets(
    "FUSSBALL", Term("Hausaufgabe", Mode.EXPLAIN, False, ("Haus", "Aufgabe")), "Wetter", ["im Haus"], ["AAAA"]
)
OTHER = Secrets("ERDBEERE", Term("Heimweh", Mode.EXPLAIN, False, ("Heim", "Weh")), "Urlaub", [], ["BB", "CC"])


async def evening(start_server, secrets):
    """What each device has received while a term is explained, by socket and by HTTP."""
    card = Card((secrets.term, Term(secrets.other_term, Mode.EXPLAIN, True, ())))
    server = await start_server(decks=[Deck("Unsere", "de", (card,) * 3)])
    server.chance.first_team = 0
    async with Network(server.url) as network:
        table = await seat_table(network, advance=server.advance, setup="call", preset="kids")
        anna, ben, cem, dana = table.devices
        await table.do("hand_on", seat=ben.seat.id)
        screen, spectator = await table.join(screen=True), await table.join()
        await table.do("start")
        for device in table.devices:
            device.received.clear()
        await anna.do("choose_word", id="1", text=secrets.word)
        await ben.do("choose_word", id="1", text="Mädchen")
        await table.reach("performing")
        for line in secrets.held_back:
            assert await anna.refused("clue", text=line) == "gives_term_away"
        for line in secrets.talk:
            await cem.do("say", text=line)
            await cem.do("set_rack", slots=line.ljust(8, "."))
        await table.do("clue", text="Kinder mögen es nicht")
        await table.do("guess", text="Spinat")
        for number, guess in enumerate(("Hausaufgabe", "Heimweh")):
            await dana.refused("guess", id=f"guess {number}", by=dana.seat.id, text=guess)
        await table.do("guessed", team=0)
        await table.advance(DRUM_ROLL_SECONDS - 0.1)
        devices = {"host": ben, "rival": dana, "screen": screen, "spectator": spectator, "guesser": cem}
        return {name: await heard_by(device, table.game.round.id) for name, device in devices.items()}


async def heard_by(device, round):
    routes = ("/hints", "/recap", f"/drawings/{round}")
    # A host is told the keys of the decks, and those differ between the two servers.
    key = "".join(device.view.you.decks).encode()
    replies = [(await device.request("GET", route)).body for route in (*routes, "/view")]
    return [message.replace(key, b"") for message in (*device.received, *replies)]


async def test_only_the_team_can_tell_the_two_evenings_apart(start_server):
    one, other = await evening(start_server, ONE), await evening(start_server, OTHER)
    assert [name for name in one if one[name] != other[name]] == ["guesser"]
    assert b"Spinat" in one["screen"][-1]


async def evening_at_once(start_server, secrets, attempt):
    """The first team seals an attempt, and later has its term while the second is still explaining."""
    rivals_term = Term("Lampenfieber", Mode.EXPLAIN, False, ("Lampe", "Fieber"))
    server = await start_server(decks=[Deck("Unsere", "de", (Card((rivals_term,)), Card((secrets.term,))))])
    async with Network(server.url) as network:
        table = await seat_table(network, advance=server.advance, setup="call", at_once=True)
        host, rival, guesser, other_rival = table.devices
        screen = await table.join(screen=True)
        devices = {"rival": rival, "other rival": other_rival, "screen": screen}
        await table.do("start")
        await host.do("choose_word", id="1", text=secrets.word)
        await rival.do("choose_word", id="1", text="Mädchen")
        await table.reach("performing")
        assert table.performer_of(0).seat.terms[0].text == secrets.term.text
        await table.performer_of(0).do("guessed", team=0)
        await table.advance(DRUM_ROLL_SECONDS)
        for device in devices.values():
            # The tests number their commands across both evenings.
            device.received[:] = [raw for raw in device.received if b'"type":"ack"' not in raw]
        heard = {name: await heard_by(device, rival.game.round.id) for name, device in devices.items()}

        await table.reach("reveal")
        await table.reach("preparing")
        for device in table.devices:
            device.received.clear()
        await guesser.do("attempt", text=attempt)
        await table.sync()
        sealed = {name: b"".join(device.received) for name, device in (devices | {"own": guesser}).items()}
        return heard, sealed


async def test_when_all_play_at_once_rivals_hear_neither_a_finished_teams_term_nor_its_attempt(start_server):
    one, _ = await evening_at_once(start_server, ONE, "Zitronen")
    other, wrong = await evening_at_once(start_server, OTHER, "Zitronen")
    _, right = await evening_at_once(start_server, OTHER, "Mädchen")
    assert one == other
    assert [name for name in right if right[name] != wrong[name]] == ["own"]


async def test_the_recap_holds_no_term_that_was_on_a_card_but_not_chosen(server, table):
    server.chance.die = ["mime", "draw"]
    await table.play_turn()
    await table.reach("picking")
    await table.do("end_game")
    watcher = await table.join()
    heard = b"".join((*watcher.received, (await watcher.request("GET", "/recap")).body))
    assert b"Elefant" in heard
    assert not any(term in heard for term in (b"Kirche", b"Staubsauger", b"Baumhaus"))
