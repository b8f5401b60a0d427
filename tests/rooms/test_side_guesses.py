"""Rivals play along: one secret guess each, judged at the reveal."""

import asyncio

import pytest
from msgspec.structs import replace

from codewort.rules.cards import Mode, Term
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.table.messages import encode
from codewort.table.side_guesses.judging import SECONDS_TO_TAP
from codewort.table.side_guesses.views import WRONG_GUESSES_SHOWN


@pytest.fixture
def performing(server, new_table):
    async def reach(**settings):
        server.chance.die = ["mime"]
        return await (await new_table(**{"play_along": True, **settings})).reach("performing")

    return reach


def rivals_at(table):
    return [device for device in table.devices if device.seat.team != table.game.turn.team]


def offered(table):
    return [device for device in table.devices if any(o.type == "lock_in_guess" for _, o in device.offers())]


def term_at(table):
    return table.performer.seat.terms[0].headword


async def reveal(table, **how):
    await table.reach("reveal", **how)
    await table.host.until(lambda: table.room.side_guesses)
    await table.sync()
    return table.room.side_guesses


async def test_it_is_off_unless_a_room_asks_for_it(server, new_table):
    server.chance.die = ["mime"]
    assert not offered(await (await new_table()).reach("performing"))


async def test_nobody_plays_along_when_all_perform_at_once(performing):
    assert not offered(await performing(at_once=True))


async def test_each_rival_with_a_device_of_their_own_has_one_guess(performing):
    table = await performing(size=3)
    first, second, sharing = rivals_at(table)
    await sharing.do("sit", name="Oma")
    await first.do("lock_in_guess", text="Toaster")
    await table.sync()
    assert offered(table) == [second]
    assert (await first.send("lock_in_guess", by=first.seat.id, text="Wecker")).reason == "not_allowed"
    assert (await second.send("lock_in_guess", text=" ")).reason == "empty_text"


async def test_a_guess_is_not_judged_or_told_to_anyone_before_the_reveal(server, performing, monkeypatch):
    table = await performing()
    rival = rivals_at(table)[0]
    before = {device: device.view for device in table.devices}
    monkeypatch.setattr(server.services.dictionary, "ask", None)

    await rival.do("lock_in_guess", text=term_at(table))
    await table.sync()

    assert [device for device in table.devices if device.view is not before[device]] == [rival]
    assert (rival.view.version, rival.game.moment) == (before[rival].version, before[rival].game.moment)
    assert (rival.seat.side_guess.text, rival.seat.side_guess.result) == (term_at(table), None)


async def test_the_reveal_tells_who_had_it_and_a_few_wrong_guesses(performing):
    table = await performing(size=6)
    right, *wrong = rivals_at(table)
    await right.do("lock_in_guess", text=f"vielleicht {term_at(table).upper()}?")
    for number, device in enumerate(wrong):
        await device.do("lock_in_guess", text=f"Quatsch {number}")
    await table.advance(SECONDS_TO_TAP + 1)

    shown = await reveal(table)

    assert shown.right == [right.seat.id]
    assert len(shown.wrong) == WRONG_GUESSES_SHOWN
    assert all(table.device_of(each.seat).seat.side_guess.text == each.text for each in shown.wrong)
    assert [right.seat.side_guess.result, wrong[0].seat.side_guess.result] == ["right", "wrong"]
    assert not table.game.teams[right.seat.team].sheet.answers
    await table.reach("preparing")
    assert table.room.side_guesses is None and right.seat.side_guess is None


async def test_a_classroom_is_sent_no_wrong_guess(performing):
    table = await performing(setup="classroom")
    pupil = next(device for device in rivals_at(table) if device is not table.host)
    await pupil.do("lock_in_guess", text="Quatsch")
    await reveal(table)
    assert [device for device in table.devices if b"Quatsch" in encode(device.view)] == [pupil]


async def test_a_verdict_that_is_taken_back_does_not_open_the_guessing_again(performing):
    table = await performing()
    await table.advance(5)
    await table.reach("drum_roll")
    await table.do("take_back")
    assert table.phase == "performing" and not offered(table)


async def test_the_guessing_stops_in_a_pause_and_ends_with_the_sand_but_the_steal_stays(performing):
    table = await performing()
    rival = rivals_at(table)[0]
    await rival.do("lock_in_guess", text=term_at(table))
    await table.do("pause")
    assert not offered(table)
    await table.do("resume")
    assert offered(table)
    await table.advance(60)
    assert not offered(table)
    await table.reach("stealing")
    assert table.game.round.guessing == [rival.seat.team] and not offered(table)
    assert (await reveal(table, guessed=False)).right == [rival.seat.id]


async def test_a_guess_between_the_shout_and_the_performers_tap_is_late(performing):
    table = await performing()
    early, late = rivals_at(table)
    await early.do("lock_in_guess", text=term_at(table))
    await table.advance(10)
    await late.do("lock_in_guess", text=term_at(table))
    await table.advance(1)
    assert (await reveal(table)).right == [early.seat.id]
    assert late.seat.side_guess.result == "late"


async def test_a_typo_is_forgiven_in_a_short_term_but_copying_a_typed_one_is_late(server, performing):
    table = await performing(setup="call")
    await deal_term(server, table, "Kaktus")
    early, late = rivals_at(table)
    await early.do("lock_in_guess", text="Kakuts")
    await table.guesser.do("guess", text="Kakuts")
    await late.do("lock_in_guess", text="Kaktus")
    await table.advance(10)
    assert (await reveal(table)).right == [early.seat.id]
    assert late.seat.side_guess.result == "late"


async def test_a_guest_is_offered_a_guess_at_their_own_term_but_it_does_not_count(server, new_table):
    server.chance.die = ["mime"]
    table = await new_table(play_along=True, guest_words=True)
    terms = {device: f"Gast{number}x" for number, device in enumerate(table.devices)}
    for device, text in terms.items():
        await device.do("add_word", text=text)
    await table.reach("performing")
    author, other = rivals_at(table)
    await deal_term(server, table, terms[author])
    assert offered(table) == [author, other]
    await author.do("lock_in_guess", text=terms[author])
    await other.do("lock_in_guess", text=terms[author])
    await table.advance(10)

    shown = await reveal(table)

    assert (shown.right, shown.wrong) == ([other.seat.id], [])
    assert author.seat.side_guess.result == "own"


async def deal_term(server, table, text):
    room = await server.registry.get(table.code)
    game = room.state.game
    round = replace(game.turn.round, term=Term(text, Mode.MIME, False, (text,)))
    await room._commit(replace(room.state, game=game.with_performance(game.turn.with_round(round))))


async def test_the_game_does_not_wait_for_the_judging(server, performing, monkeypatch):
    table = await performing()
    await rivals_at(table)[0].do("lock_in_guess", text="Quatsch")
    answering = asyncio.Event()
    ask = server.services.dictionary.ask

    async def ask_slowly(*arguments):
        await answering.wait()
        return await ask(*arguments)

    monkeypatch.setattr(server.services.dictionary, "ask", ask_slowly)
    await table.reach("drum_roll")
    server.clock.advance(DRUM_ROLL_SECONDS)
    await table.host.until(lambda: table.phase == "reveal")
    await table.do("pause")
    assert table.room.side_guesses is None
    answering.set()
    await table.host.until(lambda: table.room.side_guesses)


async def test_the_award_outlasts_the_game_and_a_rematch_counts_anew(server, performing, monkeypatch):
    table = await performing()
    rival = rivals_at(table)[0]
    await rival.do("lock_in_guess", text=term_at(table))
    await table.advance(10)
    await reveal(table)
    await table.do("end_game")
    await table.do("start")
    room = await server.registry.get(table.code)

    assert (await room.insights.recap(room.state)).best_side_guessers == []
    monkeypatch.setattr("codewort.table.side_guesses.views.LEAST_RIGHT_FOR_AWARD", 1)
    recap = await room.insights.recap(room.state)

    assert [(best.seat, best.right) for best in recap.best_side_guessers] == [(rival.seat.id, 1)]
    assert room.state.side_guesses.scores == ()


async def test_a_locked_guess_outlasts_a_restart(server, performing):
    table = await performing()
    rival = rivals_at(table)[0]
    await rival.do("lock_in_guess", text=term_at(table))
    await table.advance(10)

    await server.restart()
    for device in table.devices:
        await device.connect()
    await table.do("resume")

    assert rival not in offered(table)
    assert (await reveal(table)).right == [rival.seat.id]
