"""The length of a game between teams that take turns."""

from statistics import fmean, median, quantiles, stdev
from typing import NamedTuple

from codewort.rules.house import Preset
from pacing.model import (
    LOBBY_FOLDER,
    Simulation,
    to_five,
)

LOBBY_FILE = LOBBY_FOLDER / "pace.json"


class Figures(NamedTuple):
    median_turns: float
    middle_turns: tuple[float, float]
    """The first and the ninth decile."""
    first_team_wins: float
    standard_error: float
    minutes: float

    @property
    def lobby_minutes(self) -> int:
        return to_five(self.minutes)


def measure(preset: Preset, teams: int, deals: int) -> Figures:
    by_deal = [
        [Simulation(preset, teams, deal, starter).play() for starter in range(teams)] for deal in range(deals)
    ]
    results = [result for games in by_deal for result in games]
    shares = [fmean(result.first_team_won for result in games) for games in by_deal]
    deciles = quantiles((result.turns for result in results), n=10)
    return Figures(
        median_turns=median(result.turns for result in results),
        middle_turns=(deciles[0], deciles[-1]),
        first_team_wins=fmean(shares),
        standard_error=stdev(shares) / deals**0.5,
        minutes=median(result.seconds for result in results) / 60,
    )


def table_row(preset: Preset, teams: int, figures: Figures) -> str:
    low, high = figures.middle_turns
    return (
        f"| {preset.title()} | {teams} | {figures.median_turns:g} | {low:.0f}–{high:.0f} "
        f"| {figures.first_team_wins:.1%} ± {100 * figures.standard_error:.1f} | {figures.minutes:.0f} |"
    )
