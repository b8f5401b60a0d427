"""The presets as the lobby offers them, with the lengths that `benchmarks/pace.py` has found."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from codewort.rules.computer.levels import Level
from codewort.rules.house import PRESETS, HouseRules, Preset


class PresetInfo(Struct):
    name: Preset
    rules: HouseRules
    minutes: dict[str, int]
    """The expected length, by number of teams."""
    computer_minutes: dict[Level, int]
    """And against the computer, by level."""
    at_once_minutes: dict[str, int]
    """And with all teams at once, by their number."""


@cache
def presets() -> list[PresetInfo]:
    by_teams = msgspec.json.decode(_read("pace.json"), type=dict[Preset, dict[str, int]])
    by_level = msgspec.json.decode(_read("pace_computer.json"), type=dict[Preset, dict[Level, int]])
    at_once = msgspec.json.decode(_read("pace_at_once.json"), type=dict[Preset, dict[str, int]])
    return [
        PresetInfo(name, rules, by_teams[name], by_level[name], at_once[name])
        for name, rules in PRESETS.items()
    ]


def _read(name: str) -> bytes:
    return files("codewort.table").joinpath(name).read_bytes()
