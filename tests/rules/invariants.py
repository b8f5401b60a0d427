"""What holds in every state of every game, and across every step."""

import msgspec

from codewort.rules import state as s
from codewort.rules.cards import Mode
from codewort.rules.letters import ALPHABET
from codewort.rules.rack import lay_out
from tests.rules.table import HOST

_DECODER = msgspec.json.Decoder(s.Game)


def saved_and_loaded(game):
    loaded = _DECODER.decode(msgspec.json.encode(game))
    assert loaded == game
    return loaded


def check(table, before):
    _check_progress(before, table.game)
    _check_timer(table)
    _check_roles(table)
    assert 0 <= table.game.pile.left <= len(table.cards)
    if table.game.teams != before.teams:
        _check_sheets(table.game)
    if table.game.history != before.history:
        _check_turn(table.game, table.last)


def _check_progress(before, game):
    assert game.moment >= before.moment + (type(game.phase) is not type(before.phase))
    assert len(game.history) - len(before.history) in (
        0,
        1,
        2 if isinstance(before.phase, s.LastAttempt) else 1,
    )
    assert all(old == new for old, new in zip(before.history[:-1], game.history, strict=False))
    if isinstance(before.phase, s.Finished):
        assert game == before
    if not isinstance(before.phase, s.Choosing):
        for old, new in zip(before.teams, game.teams, strict=True):
            assert new.code_word == old.code_word
            assert new.sheet.answers[: len(old.sheet.answers)] == old.sheet.answers


def _check_timer(table):
    game, phase = table.game, table.game.phase
    assert (game.timer is not None) == isinstance(phase, s.Performing | s.Stealing | s.DrumRoll | s.Reveal)
    if game.timer is not None:
        assert (game.timer.since is None) == bool(game.paused or getattr(phase, "time_up", False))
    if (limit := table.view.time_limit) and limit.running:
        assert not game.paused and not isinstance(phase, s.Finished)
    if timer := table.view.timer:
        assert 0 <= timer.left <= timer.limit


def _check_roles(table):
    game, team_of = table.game, table.context().team_of
    if isinstance(game.phase, s.Finished):
        assert game.phase.winners and not game.paused
        return
    # Whoever else has gone, the host can move the game on without ending it.
    assert table.offers(HOST).keys() - {"pause", "end_game"} or game.timer.deadline is not None
    if isinstance(game.phase, s.Preparing) and (members := table.context().members(game.turn.team)):
        borrows = len(members) == 1 and len(table.players) > 1
        assert (team_of(game.turn.performer) != game.turn.team) == borrows
    if game.round is not None and not isinstance(game.phase, s.Partnering):
        assert game.round.term.open or game.round.partner is None
        assert team_of(game.round.partner) != game.turn.team
    if isinstance(game.phase, s.Stealing):
        assert game.round.term.mode is not Mode.EXPLAIN
        assert not {game.turn.team, game.round.barred, team_of(game.turn.performer)} & set(game.phase.queue)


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
    assert all(askers.count(team) <= game.rules.letters_per_term for team in askers)
