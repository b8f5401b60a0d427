"""Gives a game of format 1 or 2 today's shape.

In those, a turn held exactly one performance, so its steps were phases of the game and shared one timer.
"""

from typing import Any

Fields = dict[str, Any]

_STEPS = ("picking", "partnering", "ready", "performing", "stealing", "drumroll")


def upgrade_game(game: Fields) -> Fields:
    game = dict(game)
    phase = game["phase"]
    performance = game.pop("turn")
    if phase["name"] in _STEPS:
        step, hourglass = _step_and_hourglass(phase, game.pop("timer"))
        performance = {**performance, "step": step}
        game["phase"] = {"name": "playing", "mode": _mode(step), "hourglass": hourglass}
    elif phase["name"] == "asking":
        earning = {"team": phase["team"], "questions": phase["due"], "played": len(game["history"]) - 1}
        game["phase"] = {"name": "asking", "earnings": [earning]}
    return {**game, "performances": [performance], "earliest_moments": [game["moment"]] * len(game["teams"])}


def _step_and_hourglass(phase: Fields, timer: Fields | None) -> tuple[Fields, Fields | None]:
    match phase["name"]:
        case "drumroll":
            before, hourglass = _step_and_hourglass(phase["before"], phase["sand"])
            return {**phase, "before": before, "timer": timer}, hourglass
        case "stealing":
            assert timer is not None
            # The hourglass is of no more use during the steals, and was not kept.
            seconds = phase["round"]["seconds"]
            return {**phase, "timer": _as_it_stands(timer, phase)}, {
                "limit": seconds,
                "since": None,
                "used": seconds,
            }
        case "performing":
            assert timer is not None
            return phase, _as_it_stands(timer, phase)
    return phase, None


def _as_it_stands(timer: Fields, phase: Fields) -> Fields:
    """That the time was up used to be a mark of the phase. Now it is read off the timer."""
    # A typed answer in a steal set that mark too, but only stopped the timer.
    ran_out = phase["time_up"] and phase.get("answer") is None
    return {**timer, "since": None, "used": timer["limit"]} if ran_out else timer


def _mode(step: Fields) -> str:
    step = step.get("before", step)
    term = step["terms"][0] if "terms" in step else step["round"]["term"]
    return str(term["mode"])
