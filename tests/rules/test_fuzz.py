"""Arbitrary moves by arbitrary actors, in states that random play has reached."""

from contextlib import suppress
from copy import copy
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from codewort.rules import moves as m
from codewort.rules.letters import ALPHABET
from codewort.rules.rejection import Rejected
from tests.rules.invariants import check, saved_and_loaded
from tests.rules.random_play import MOVES, RandomPlay
from tests.rules.table import HOST, WORDS

numbers = st.integers(-1, 22) | st.integers()
texts = st.sampled_from([*WORDS, *ALPHABET[:5], " "]) | st.text(max_size=m.MAX_TEXT)
FIELDS = {
    "text": texts,
    "letter": texts,
    "overrule": st.booleans(),
    "slots": st.text("AEQS.", min_size=8, max_size=8),
}
one_of_each_move = st.tuples(
    *(
        st.builds(move, *(FIELDS.get(field, numbers) for field in move.__struct_fields__))
        for move in MOVES.values()
    )
)
lookups = st.fixed_dictionaries(
    {
        "code_word": st.sampled_from(["ok", "unknown", "inflected"]),
        "correct": st.booleans(),
        "is_part": st.booleans(),
        "giveaways": st.sampled_from([(), ("Eis",)]),
    }
)


@cache
def situations():
    """One table for each mix of phase, pause and kind of round that a few random games meet."""
    found = {}
    for teams in (2, 3, 4):
        play = RandomPlay(teams, 0)
        while True:
            view = play.table.view
            round = view.round and (view.round.open, view.round.time_up)
            found.setdefault((view.phase, view.paused, round), copy(play.table))
            if view.phase == "finished":
                break
            play.step()
    return list(found.values())


def test_the_fuzz_starts_from_every_phase():
    assert len({table.phase for table in situations()}) == 11


@settings(derandomize=True, deadline=None, database=None, max_examples=8)
@given(one_of_each_move, lookups, st.floats(0, 100))
def test_any_move_by_anyone_gives_a_sound_game_or_a_rejection(moves, lookup, delay):
    for start in situations():
        start.chance.seed(0)
        for seat in (HOST, *(player.seat for player in start.players)):
            for move in moves:
                table = copy(start)
                table.now += delay
                with suppress(Rejected):
                    table.do(seat, move, **lookup)
                    assert move.__struct_config__.tag in start.offers(seat)
                    check(table, start.game)
                    saved_and_loaded(table.game)
