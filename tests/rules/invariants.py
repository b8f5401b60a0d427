"""What holds in every state of every game, and across every step."""

import msgspec

from codewort.rules import state as s
from codewort.rules.cards import Mode
from codewort.rules.letters import ALPHABET
from codewort.rules.rack import lay_out
from codewort.rules.timekeeping import next_deadline, running_timers
from tests.rules.table import HOST

_DECODER = msgspec.json.Decoder(s.Game)


def saved_and_loaded(game):
    loaded = _DECODER.decode(msgspec.json.encode(game))
    assert loaded == game
    return loaded


def check(table, before):
    _check_progress(before, table.game)
    _check_timers(table)
    _check_roles(table)
    assert 0 <= table.game.pile.left <= len(table.cards)
    if table.game.teams != before.teams:
        _check_sheets(table.game)
    if table.game.history != before.history:
        for played in table.game.last_turn:
            _check_turn(table.game, played)


def _check_progress(before, game):
    assert game.moment >= before.moment + (_stages(game) != _stages(before))
    most = 2 if isinstance(before.phase, s.LastAttempt) else 1
    assert 0 <= game.turns_played - before.turns_played <= most
    settled = before.history[: len(before.history) - len(before.last_turn)]
    assert game.history[: len(settled)] == settled
    if isinstance(before.phase, s.Finished):
        assert game == before
    if not isinstance(before.phase, s.Choosing):
        for old, new in zip(before.teams, game.teams, strict=True):
            assert new.code_word == old.code_word
            assert new.sheet.answers[: len(old.sheet.answers)] == old.sheet.answers


def _stages(game):
    return [type(game.phase), *(type(performance.step) for performance in game.performances)]


def _check_timers(table):
    game, view = table.game, table.view
    if game.paused or isinstance(game.phase, s.Finished):
        assert not running_timers(game)
    if timer := view.timer:
        assert 0 <= timer.left <= timer.limit
    if game.at_once:
        # Once one team has done its part, the game goes on whatever the others do.
        if any(each.waiting for each in game.performances) or game.hourglass:
            assert game.paused or next_deadline(game)
        return
    timed = view.phase in ("stealing", "drum_roll", "reveal") or (
        view.phase == "performing" and game.rules.hourglass
    )
    assert (view.timer is not None) == bool(timed)
    if view.timer:
        assert view.timer.running != bool(game.paused or (view.round and view.round.time_up))


def _check_roles(table):
    game = table.game
    if isinstance(game.phase, s.Finished):
        assert game.phase.winners and not game.paused
        return
    # Whoever else has gone, the host can move the game on without ending it.
    assert table.offers(HOST).keys() - {"pause", "end_game"} or next_deadline(game) is not None
    assert [each.team for each in game.performances] == (
        list(range(len(game.teams))) if game.at_once else [game.turn.team]
    )
    assert len({round.id for round in game.rounds}) == len(game.rounds)
    for performance in game.performances:
        assert (performance.step is not None) == isinstance(game.phase, s.Playing)
        _check_performance(table, performance)


def _check_performance(table, performance):
    game, team_of = table.game, table.context().team_of
    team, step, round = performance.team, performance.step, performance.round
    if game.at_once:
        assert not isinstance(step, s.Partnering | s.Stealing)
        assert team_of(performance.performer) in (team, None)
    elif isinstance(game.phase, s.Preparing) and (members := table.context().members(team)):
        borrows = len(members) == 1 and len(table.players) > 1
        assert (team_of(performance.performer) != team) == borrows
    if round is not None and not isinstance(step, s.Partnering):
        assert round.term.open or round.partner is None
        assert team_of(round.partner) != team
    if isinstance(step, s.Stealing):
        assert round.term.mode is not Mode.EXPLAIN
        assert not {team, round.barred, team_of(performance.performer)} & set(step.queue)


def _check_sheets(game):
    for index, team in enumerate(game.teams):
        sheet, word = team.sheet, game.teams[index - 1].code_word
        assert word is None or sheet.admits(word)
        questions = [q for turn in game.history for q in turn.questions + turn.computer_questions]
        asked = [q.letter for q in questions if q.team == index and not q.hint]
        assert [answer.letter for answer in sheet.answers] == asked
        assert len(sheet.asked) == len(asked) and sheet.asked <= set(ALPHABET)
        slots, loose = lay_out(team.rack, sheet)
        tiles = [slot.letter for slot in slots if slot.kind in ("fixed", "tile")]
        assert sorted([*tiles, *loose]) == sorted(sheet.found)


def _check_turn(game, turn):
    assert (turn.credited is not None) == (turn.outcome in (s.Outcome.GUESSED, s.Outcome.STOLEN))
    assert (turn.outcome is s.Outcome.WON) == (turn.attempt == game.teams[turn.team - 1].code_word)
    assert turn.barred is None or turn.barred not in (turn.credited, turn.awarded)
    askers = [question.team for question in turn.questions]
    assert set(askers) <= {turn.credited, turn.awarded}
    assert all(askers.count(team) <= game.rules.letters_per_term + turn.first for team in askers)
