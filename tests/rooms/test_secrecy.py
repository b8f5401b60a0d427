"""Swap what a device may not know, and the bytes it is sent stay the same."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from codewort.decks.deck import Entry
from codewort.decks.importing.collecting import make_deck
from codewort.rules.cards import Mode
from codewort.rules.moves import Move
from codewort.rules.state import Performance
from codewort.rules.twists.state import LapTwist
from codewort.rules.views.game import PhaseName
from codewort.table import transitions
from codewort.table.actions import RoomAction
from codewort.table.messages import Ack, Command, Refusal, encode
from codewort.table.refusal import Refused
from codewort.table.terms.card_set import combine
from codewort.table.views import view as views
from tests.rooms import swaps
from tests.rooms.bare_room import VARIANTS, BareRoom, carry_out

STEPS = 90
LIGHTNING = {"twists": True, "first_twist": LapTwist("lightning", Mode.DRAW)}
WORDS = [Entry(f"das Wort{number}", hint=f"word {number}", free=number % 5 > 0) for number in range(60)]
COURSE = combine([make_deck("Kurs", "de", WORDS)], [])
GAMES = {
    "course": {"teams": 2, "seed": 1, "cards": COURSE, "guest_words": True},
    "two": {"teams": 2, "seed": 3, "preset": "kids"},
    "three": {"teams": 3, "seed": 1, "rules": {"free_letters": True}},
    "four": {"teams": 4, "seed": 1},
    "family": {"teams": 2, "seed": 1, **VARIANTS[-1], "time_limit": 5},
    "along": {"teams": 3, "seed": 1, "play_along": True},
    "at once": {"teams": 3, "seed": 1, "at_once": True, "guest_words": True},
    "twists": {"teams": 2, "seed": 1, **LIGHTNING},
    "twists at once": {"teams": 2, "seed": 2, "at_once": True, **LIGHTNING},
}


class Leak(AssertionError):
    pass


@cache
def moments(name):
    """The state and context at every step of a random game, up to its end."""
    room, seen = BareRoom(**GAMES[name]), []
    for _ in range(STEPS):
        seen.append((room.state, room.context))
        room.step()
    game = room.state.game
    if any(offer.type == "end_game" for offer in room.views()[0].you.offers):
        room.do(0, None, {"type": "end_game"})
    assert game.history
    return [*seen, (room.state, room.context)]


@cache
def sample_action(kind, first=None):
    """An action of this kind, with `first` in its first field."""
    samples = {"text": "Zwieback", "name": "Zoe", "letter": "Z", "slots": "ZWIEBACK"}
    fields = msgspec.structs.fields(kind)
    values = {field.name: samples.get(field.name, 0) for field in fields if field.required}
    if first is not None:
        values[fields[0].name] = first
    return kind(**values)


def tries(state, view):
    """Every kind of action, by the device and by each of its seats, with every choice that is on offer."""
    for seat, offers in [(None, view.you.offers), *((own.id, own.offers) for own in view.you.seats)]:
        choices = {offer.type: offer.choices or () for offer in offers}
        for kind in get_args(Move | RoomAction):
            for first in (None, *choices.get(kind.__struct_config__.tag, ())):
                yield Command("c", sample_action(kind, first), seat, state.game.moment)


def answer(state, device, command, context):
    try:
        carry_out(state, device, command, context)
    except Refused as refused:
        return encode(Refusal(command.id, refused.reason, refused.detail))
    return encode(Ack(command.id))


def check_views(name):
    """How often each swap changed something."""
    chance, changed = Random(0), Counter()
    for state, context in moments(name):
        view_for = views.viewer(state, context)
        for device in (device.id for device in state.devices):
            real = encode(view_for(device))
            for swap in swaps.SWAPS:
                if (twin := swap(state, device, chance)) != state:
                    changed[swap] += 1
                    if encode(views.viewer(twin, context)(device)) != real:
                        raise Leak(f"device {device} can tell the {swap.__name__}")
    return changed


def check_answers(name):
    """The answers that were compared. Each moment costs hundreds of commands, so every other one is tried."""
    chance, answers = Random(0), set()
    for state, context in moments(name)[::2]:
        context, view_for = replace(context, chance=chance), views.viewer(state, context)
        for device in (device.id for device in state.devices):
            twin = state
            for swap in swaps.SWAPS:
                twin = swap(twin, device, chance)
            for command in tries(state, view_for(device)):
                answers.add(real := answer(state, device, command, context))
                if answer(twin, device, command, context) != real:
                    raise Leak(f"device {device} learns a secret from {command.action}")
    return answers


@pytest.mark.parametrize("name", GAMES)
def test_a_view_is_the_same_whatever_the_secrets_are(name):
    never_due = set() if GAMES[name].get("at_once") else {swaps.sealed_attempts}
    if not GAMES[name].get("play_along"):
        never_due.add(swaps.side_guesses)
    if not GAMES[name].get("twists"):
        never_due.add(swaps.earlier_terms)
    assert set(check_views(name)) == set(swaps.SWAPS) - never_due


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_the_answer_to_any_command_is_the_same_whatever_the_secrets_are(name):
    reasons = {msgspec.json.decode(answer).get("reason") for answer in check_answers(name)}
    assert {None, "not_allowed", "bad_choice"} <= reasons


def test_the_games_pass_through_every_phase_and_an_open_round():
    games = [views.viewer(*moment)(0).game for name in GAMES for moment in moments(name)]
    assert {game.phase for game in games} == set(get_args(PhaseName))
    assert any(game.round and game.round.partner and game.round.lines for game in games)
    assert any(views.viewer(*moment)(0).room.side_guesses for moment in moments("along"))
    assert any(game.paused for game in games)
    assert any(game.phase == "last_attempt" for game in games)
    assert any(game.last and game.last.computer_questions for game in games)
    assert any(state.game.pile.guests_used for state, _ in moments("family"))


@pytest.mark.parametrize(
    ("secret", "telltale"),
    [
        ("code_words", lambda state: (state.game.teams[1].code_word or "")[:1]),
        ("card", lambda state: len(getattr(state.game.turn.step, "terms", ()))),
        ("chosen_term", lambda state: [len(round.term.text) for round in state.game.rounds]),
        ("hints", lambda state: [len(round.term.hint or "") for round in state.game.rounds]),
        ("pile", lambda state: str(state.game.pile.last)),
        ("guests_words", lambda state: len(state.game.pile.guests_used)),
        ("racks", lambda state: state.game.teams[1].rack.order[0]),
        ("chat", lambda state: len(state.chat)),
    ],
)
def test_a_trace_of_any_secret_in_a_view_is_caught(monkeypatch, secret, telltale):
    honest = views.viewer

    def leaky(state, context):
        return lambda device: replace(honest(state, context)(device), version=telltale(state))

    moments("two")
    monkeypatch.setattr(views, "viewer", leaky)
    with pytest.raises(Leak, match=secret):
        check_views("two")


def test_a_term_shown_to_the_wrong_seat_is_caught(monkeypatch):
    moments("two")
    monkeypatch.setattr(Performance, "is_known_to", lambda performance, seat: bool(performance.terms))
    with pytest.raises(Leak, match="card"):
        check_views("two")


def test_a_refusal_that_depends_on_a_secret_is_caught(monkeypatch):
    honest = transitions.authorise

    def leaky(state, *rest):
        if "A" in (state.game.teams[1].code_word or ""):
            raise Refused("busy")
        return honest(state, *rest)

    moments("two")
    monkeypatch.setattr(transitions, "authorise", leaky)
    with pytest.raises(Leak):
        check_answers("two")
