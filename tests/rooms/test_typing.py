"""Code words, guesses and clues, judged by the real dictionary."""

import pytest

from codewort import spell
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.words.everyday import everyday_words


@pytest.fixture
def perform(server, new_table):
    async def reach(mode, phase="performing", teams=2, open=False):
        server.chance.die = [mode]
        return await (await new_table(teams, setup="call")).reach(phase, open=open)

    return reach


def lines(table):
    return [(line.kind, line.text) for line in table.game.round.lines]


@pytest.mark.parametrize(("text", "reason"), [("Blarfunk", "unknown_word"), ("Häusern", "inflected_word")])
async def test_a_team_may_overrule_the_dictionarys_warning(table, text, reason):
    anna = (await table.reach("choosing")).host
    assert await anna.refused("choose_word", text=text) == reason
    await anna.do("choose_word", text=text, overrule=True)
    assert anna.view.you.teams[0].code_word == spell(text)


async def test_an_impossible_code_word_is_refused_with_its_cause_whatever_the_team_says(table):
    anna = (await table.reach("choosing")).host
    for text, cause in [
        ("Frühling", ("wrong_length", "9")),
        ("Xylophon", ("forbidden_letter", "X, Y")),
        ("Fußbal1", ("not_a_letter", "1")),
    ]:
        refusal = await anna.send("choose_word", text=text, overrule=True)
        assert (refusal.reason, refusal.detail) == cause


async def test_code_words_are_checked_and_suggested_in_the_rooms_language(new_table):
    anna = (await (await new_table(lang="en", decks=["en-standard"])).reach("choosing")).host
    assert await anna.refused("choose_word", text="Gebäude") == "unknown_word"
    await anna.do("choose_word", text="Notebook")
    assert (await anna.request("GET", "/suggestion")).json["word"] in everyday_words("en")


@pytest.mark.parametrize("text", ["der ELEFANT", "Elefanten", "Elefand"])
async def test_the_server_judges_a_right_guess_and_it_cannot_be_taken_back(perform, text):
    table = await perform("mime")
    await table.do("guess", text=text)
    assert await table.performer.refused("take_back", by=table.performer.seat.id) == "not_allowed"
    await table.advance(DRUM_ROLL_SECONDS)
    assert (table.game.last.credited, table.game.teams[0].found) == (0, "EE")


async def test_a_wrong_guess_is_seen_by_all_and_the_performer_can_accept_it(perform):
    table = await perform("mime", open=True)
    await table.team(1)[1].do("guess", text="Kirsche")
    await table.sync()
    assert (table.phase, lines(table)) == ("performing", [("guess", "Kirsche")])
    await table.do("accept_guess", line=table.game.round.lines[0].id)
    await table.advance(DRUM_ROLL_SECONDS)
    assert table.game.last.credited == 1


@pytest.mark.parametrize(("mode", "part", "kind"), [("draw", "Staub", "nod"), ("explain", "Haus", "guess")])
async def test_a_part_of_the_term_gets_the_nod_only_in_draw(perform, mode, part, kind):
    table = await perform(mode)
    await table.do("guess", text=part)
    assert lines(table) == [(kind, part)]


async def test_only_those_who_may_guess_can_type(perform):
    table = await perform("mime")
    for device in (table.performer, *table.team(1)):
        assert await device.refused("guess", by=device.seat.id, text="Elefant") == "not_allowed"
    await table.advance(60)
    assert await table.guesser.refused("guess", by=table.guesser.seat.id, text="Elefant") == "not_allowed"


async def test_in_a_steal_the_teams_first_answer_is_its_answer(perform):
    table = await perform("mime", "stealing", teams=3)
    first, second = table.team(1)
    too_slow = second.command("guess", text="Elefant")
    await first.do("guess", text="Nashorn")
    assert (await second.submit(too_slow)).reason == "not_allowed"
    await table.do("missed")
    await table.advance(DRUM_ROLL_SECONDS)
    await table.do("guess", text="Elefant")
    await table.advance(DRUM_ROLL_SECONDS)
    assert (table.game.last.outcome, table.game.last.credited) == ("stolen", 2)


async def test_a_clue_that_holds_a_part_of_the_term_is_held_back_and_nobody_else_hears_of_it(perform):
    table = await perform("explain")
    others = table.devices[1:]
    before = [len(device.received) for device in others]
    refusal = await table.performer.send("clue", text="Macht man in Häusern nach der Schule")
    await table.sync()
    assert (refusal.reason, refusal.detail) == ("gives_term_away", "Häusern")
    assert [len(device.received) for device in others] == before
    await table.do("clue", text="Macht man nach der Schule")
    assert lines(table) == [("clue", "Macht man nach der Schule")]


async def test_nobody_types_in_a_room_without_typed_guesses(table):
    guesser = (await table.reach("performing")).guesser
    assert await guesser.refused("guess", by=guesser.seat.id, text="Elefant") == "not_allowed"


async def test_only_those_who_know_the_term_learn_that_a_guess_is_near(perform):
    table = await perform("mime", open=True)
    await table.do("guess", text="Nashorn")
    await table.do("guess", text="Kirsche")
    await table.sync()
    knowers = {table.game.turn.performer, table.game.round.partner}
    near = {
        seat.id: term.near
        for device in table.devices
        for seat in device.view.you.seats
        for term in seat.terms
    }
    assert near == dict.fromkeys(knowers, (1,))
    assert (table.phase, lines(table)) == ("performing", [("guess", "Nashorn"), ("guess", "Kirsche")])


async def test_a_doubtful_clue_can_be_sent_anyway(perform):
    table = await perform("explain")
    refusal = await table.performer.send("clue", text="Nichts für Hausmeister", overrule=False)
    assert (refusal.reason, refusal.detail) == ("doubtful_clue", "Hausmeister")
    await table.do("clue", text="Nichts für Hausmeister", overrule=True)
    assert lines(table) == [("clue", "Nichts für Hausmeister")]
