"""How near to its time limit a game ends."""

from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from codewort.rules.house import PRESETS, Preset
from codewort.words.everyday import everyday_words
from pacing.computer import ComputerSimulation
from pacing.model import DECKS, Simulation

# Preset, teams, minutes, and the seconds that a group dawdles before each turn. One team faces the computer.
TIMED_GAMES: tuple[tuple[Preset, int, int, int], ...] = (
    ("quick", 1, 15, 0),
    ("quick", 2, 15, 0),
    ("quick", 2, 30, 0),
    ("quick", 3, 30, 0),
    ("quick", 4, 15, 0),
    ("quick", 4, 30, 0),
    ("quick", 4, 30, 45),
    ("quick", 4, 45, 0),
    ("kids", 4, 30, 0),
    ("classic", 4, 60, 0),
)
TIMED_DEALS = 250


class TimedFigures(NamedTuple):
    timed_out: float
    """The share of games that reached the time limit's last attempts. The minutes are measured on those
    games."""
    minutes: float
    middle_minutes: tuple[float, float]
    longest_minutes: float
    turns_a_team: float
    shared: float
    first_team_wins: float
    """A win that several teams share counts as a fraction."""


def timed_games(preset: Preset, teams: int, minutes: int, deals: int) -> list[Simulation]:
    if teams > 1:
        return [
            Simulation(preset, teams, deal, starter, minutes)
            for deal in range(deals)
            for starter in range(teams)
        ]
    words = Random("words").choices(everyday_words("de"), k=deals)
    return [
        ComputerSimulation(PRESETS[preset], DECKS[preset], "normal", word, deal, minutes)
        for deal, word in enumerate(words)
    ]


def measure_timed(preset: Preset, teams: int, minutes: int, dawdling: int, deals: int) -> TimedFigures:
    games = timed_games(preset, teams, minutes, deals)
    for each in games:
        each.dawdling = dawdling
    results = [each.play() for each in games]
    timed_out = [result for each, result in zip(games, results, strict=True) if each.game.time_limit.over]
    lengths = [result.seconds / 60 for result in timed_out]
    deciles = quantiles(lengths, n=10)
    winners = [(each.first, each.game.phase.winners) for each in games]
    return TimedFigures(
        timed_out=len(timed_out) / len(games),
        minutes=median(lengths),
        middle_minutes=(deciles[0], deciles[-1]),
        longest_minutes=max(result.seconds for result in results) / 60,
        turns_a_team=median(result.turns for result in timed_out) / teams,
        shared=fmean(len(leaders) > 1 for _, leaders in winners),
        first_team_wins=fmean((first in leaders) / len(leaders) for first, leaders in winners),
    )


def report_timed() -> None:
    print(
        "| Preset | Teams | Limit | Reach it | Median minutes | Middle 80% | Longest | Turns a team "
        "| Shared wins | First team wins |"
    )
    print("|---|---|---|---|---|---|---|---|---|---|")
    for preset, teams, minutes, dawdling in TIMED_GAMES:
        found = measure_timed(preset, teams, minutes, dawdling, TIMED_DEALS)
        low, high = found.middle_minutes
        print(
            f"| {preset.title()}{', slow' if dawdling else ''} | {teams} | {minutes} | {found.timed_out:.0%} "
            f"| {found.minutes:.1f} | {low:.1f}–{high:.1f} | {found.longest_minutes:.1f} "
            f"| {found.turns_a_team:g} | {found.shared:.0%} | {found.first_team_wins:.0%} |",
            flush=True,
        )
