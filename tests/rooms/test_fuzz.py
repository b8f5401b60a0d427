"""Whatever a device sends, the outcome is a sound new state or a refusal."""

from contextlib import suppress

import msgspec
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from codewort.rules.computer.levels import PLAYERS_TEAM
from codewort.rules.state import Finished
from codewort.rules.time_limit import seconds_left
from codewort.table.messages import ClientMessage, decode, encode, id_of
from codewort.table.refusal import Refused
from codewort.table.state import RoomState
from tests.rooms.any_action import ACTIONS, any_action
from tests.rooms.bare_room import VARIANTS, BareRoom

# Shrinking a long game would take minutes.
quick = settings(derandomize=True, database=None, deadline=None, phases=[Phase.generate])

DECODER = msgspec.json.Decoder(ClientMessage)
STEPS = ("play", "act", "act", "act", "wait", "come and go", "restart")
VALID = b'{"type":"command","id":"a","seat":1,"moment":2,"action":{"type":"guess","text":"Eis"}}'

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=3), scalars, max_size=2)


def with_fields(type, names):
    return st.fixed_dictionaries({"type": st.just(type)}, optional=dict.fromkeys(names, values))


actions = st.one_of([with_fields(tag, kind.__struct_fields__) for tag, kind in ACTIONS.items()])
messages = st.one_of(
    st.binary(),
    st.builds(
        lambda at, cut, new: VALID[:at] + new + VALID[at + cut :],
        st.integers(0, len(VALID)),
        st.integers(0, 4),
        st.binary(max_size=4),
    ),
    st.builds(lambda depth: VALID[:-2] + b',"x":' + b"[" * depth, st.integers(0, 16_000)),
    st.builds(lambda action: encode({"type": "command", "id": "a", "action": action}), actions),
    with_fields("ink", ("round", "seat", "n", "op", "points")).map(encode),
)


@settings(quick, max_examples=400)
@given(messages)
def test_any_bytes_decode_to_a_message_or_are_refused_as_malformed(data):
    try:
        message = decode(DECODER, data)
    except Refused as refused:
        assert refused.reason == "malformed"
        assert len(encode([id_of(data), refused.detail])) < 2000
    else:
        assert decode(DECODER, encode(message)) == message


def check_game(state, now):
    game = state.game
    is_over = isinstance(game.phase, Finished)
    if limit := game.time_limit:
        assert limit.clock.running == (seconds_left(limit, now) > 0 and not game.paused and not is_over)
    if game.computer:
        assert game.turn.team == PLAYERS_TEAM or is_over
        assert not any(round.term.open for round in game.rounds)
    if game.at_once:
        assert [performance.team for performance in game.performances] == list(range(len(game.teams)))
        assert all(len({seat.team for seat in state.seats_at(device.id)}) <= 1 for device in state.devices)
        assert not any(round.term.open for round in game.rounds)
    assert {word.author for word in state.guest_words} <= {seat.id for seat in state.seats}


def check(room):
    state = room.state
    assert msgspec.json.decode(encode(state), type=RoomState) == state
    assert state.host in room.devices
    assert (
        len({seat.name for seat in state.seats}) == len({seat.id for seat in state.seats}) == len(state.seats)
    )
    assert all(
        seat.team < state.settings.teams_of_players and seat.device in room.devices for seat in state.seats
    )
    assert all(r.seat is None or state.seat(r.seat).team == r.team for r in state.requests)
    if state.game:
        check_game(state, room.context.now)
    for view in room.views():
        assert msgspec.json.decode(encode(view), type=type(view)) == view
        shown = [own for own in view.you.teams if own.code_word]
        assert not shown or len(view.you.teams) == 1


ROOMS = [
    *({"teams": teams} for teams in (2, 3, 4)),
    *({"teams": 2, **variant} for variant in VARIANTS),
    {"teams": 3, "at_once": True, "rules": {"free_letters": True}},
    {"teams": 4, "at_once": True, "time_limit": 5, "children": (1,), "guest_words": True},
]


@settings(quick, max_examples=25)
@given(
    st.sampled_from(ROOMS), st.integers(0, 2**32), st.lists(st.sampled_from(STEPS), min_size=90, max_size=130)
)
def test_any_action_by_any_device_gives_a_sound_state_or_a_refusal(kind, seed, script):
    room = BareRoom(seed=seed, **kind)
    chance = room.chance
    for step in script:
        match step:
            case "act":
                view = chance.choice(room.views())
                with suppress(Refused):
                    room.do(view.you.device, *any_action(room, view, chance))
            case "play":
                with suppress(Refused):
                    for _ in range(4):
                        room.step()
            case "wait":
                room.wait(chance.choice((1, 3, 60)))
            case "restart":
                room.restart()
            case "come and go":
                present = frozenset(device for device in room.devices if chance.random() < 0.6)
                room.context = replace(room.context, present=present)
        check(room)
