"""What the computer picks to remark on after a turn."""

import pytest
from msgspec.structs import replace

from codewort.rules.computer.levels import Computer
from codewort.rules.computer.occasions import occasion_of
from codewort.rules.sheet import Question
from codewort.rules.state import Outcome, PlayedTurn, Preparing, Reveal
from tests.rules.table import BareTable


def players(count, seconds=30):
    return PlayedTurn(0, 0, None, Outcome.GUESSED, seconds=seconds, questions=(Question(0, "E", count),))


def computer(count):
    return PlayedTurn(0, 0, None, Outcome.MISSED, computer_questions=(Question(1, "E", count),))


@pytest.mark.parametrize(
    ("history", "fitting", "occasion"),
    [
        ([players(1)], 500, "players_hit"),
        ([players(0)], 500, "players_miss"),
        ([players(2)], 500, "players_hit_several"),
        ([players(0, seconds=6)], 500, "players_are_fast"),
        ([players(0)] * 4, 500, "players_have_streak"),
        ([players(0), computer(0), players(0), players(0), players(0)], 500, "players_miss"),
        ([players(3), players(3)], 500, "players_are_close"),
        ([computer(1)], 500, "computer_hits"),
        ([computer(0)], 500, "computer_misses"),
        ([computer(0)], 5, "computer_is_close"),
        ([players(1), computer(1), computer(1)], 500, "computer_takes_lead"),
        ([players(1), computer(1), players(1)], 500, "players_hit"),
        ([computer(1), players(2)], 500, "players_take_lead"),
        ([PlayedTurn(0, 0, None, Outcome.SKIPPED)], 500, None),
    ],
)
def test_the_comment_on_a_turn(history, fitting, occasion):
    game = replace(BareTable().game, computer=Computer("hard", fitting), history=tuple(history))
    for place, played in enumerate(history):
        for question in played.questions + played.computer_questions:
            game = game.with_answer(replace(question, letter="ABCDEFGH"[place]))
    assert occasion_of(game.enter(Reveal()), game.enter(Preparing())) == occasion
