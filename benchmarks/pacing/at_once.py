"""Games in which all teams perform at once, beside the same games taken in turns."""

from statistics import fmean, median, quantiles
from typing import NamedTuple

from msgspec.structs import replace

from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules import state as s
from codewort.rules.house import PRESETS, HouseRules, Preset
from codewort.rules.pile import Pile
from codewort.rules.play.turns import teams_that_cracked
from codewort.table.at_once import LETTERS_PER_TERM
from pacing.model import (
    LOBBY_FOLDER,
    PICKING_LETTER_SECONDS,
    PREPARING_SECONDS,
    SOLVING_SECONDS,
    TEAM_COUNTS,
    Result,
    Simulation,
    is_solved,
    to_five,
    write_lengths,
)

AT_ONCE_LOBBY_FILE = LOBBY_FOLDER / "pace_at_once.json"
DEALS = 500
DEALS_IN_TURNS = 150
CLASS_TEAMS = 4
CLASS_PUPILS = 26
CLASS_MINUTES = 30
SLOW_SECONDS = 45


class AtOnceSimulation(Simulation):
    """The teams take each step side by side, and each takes as long over it as it would alone."""

    def new_game(self, rules: HouseRules, teams: int, minutes: int | None) -> s.Game:
        rules = replace(rules.for_all_at_once(), letters_per_term=LETTERS_PER_TERM)
        return engine.new_game(
            self.context(), teams=teams, pile=Pile(), rules=rules, minutes=minutes, at_once=True
        )

    def play(self) -> Result:
        while not isinstance(self.game.phase, s.Finished):
            solved = [team for team, each in enumerate(self.game.teams) if is_solved(each.sheet)]
            if solved or isinstance(self.game.phase, s.LastAttempt):
                self.make_attempts(solved)
            else:
                self.play_turn()
        return self.result()

    def make_attempts(self, solved: list[int]) -> None:
        self.now += SOLVING_SECONDS
        is_last = isinstance(self.game.phase, s.LastAttempt)
        for team in solved:
            self.move(2 * team, m.Attempt(self.game.word_to_crack(team)))
        for each in self.game.performances:
            if not each.waiting:
                self.move(each.performer, m.WaiveAttempt() if is_last else m.Roll())
        if isinstance(self.game.phase, s.Opening):
            self.run_out_timer()

    def play_turn(self) -> None:
        performers = [each.performer for each in self.game.performances]
        self.now += PREPARING_SECONDS + self.dawdling
        for performer in performers:
            self.move(performer, m.Roll())
        for team, performer in enumerate(performers):
            terms = self.game.performances[team].terms
            self.move(performer, m.PickTerm(self.luck[team].randrange(len(terms))))
            self.move(performer, m.TurnHourglass())
        began = self.now
        for seconds, guessed, team in sorted(
            (*self.perform(luck), team) for team, luck in enumerate(self.luck)
        ):
            self.wait_until(began + seconds)
            self.playing_seconds[team] += seconds
            self.move(performers[team], m.Guessed(team) if guessed else m.Missed())
        while isinstance(self.game.phase, s.Playing):
            self.run_out_timer()
        while isinstance(self.game.phase, s.Asking):
            self.wait_until(self.now + PICKING_LETTER_SECONDS)
            for earning in getattr(self.game.phase, "earnings", ()):
                self.pick_letter(earning.team)
        self.run_out_timer()

    def wait_until(self, time: float) -> None:
        while (due := self.next_timer()) is not None and due <= time:
            self.run_out_timer()
        self.now = time


class AtOnceFigures(NamedTuple):
    turns: float
    minutes: float
    middle_minutes: tuple[float, float]
    playing: float
    """The share of the game in which a player performs or guesses."""
    ties: float
    """The share of games in which several teams name their word together."""
    shared: float
    """The share in which the tie-break leaves several winners."""


class ClassFigures(NamedTuple):
    cracked: float
    performers: float
    all_perform: float
    minutes: float


def play_games(
    kind: type[Simulation], preset: Preset, teams: int, deals: int, dawdling: int = 0, **options: int
) -> list[Simulation]:
    games = [kind(preset, teams, deal, 0, **options) for deal in range(deals)]
    for each in games:
        each.dawdling = dawdling
        each.play()
    return games


def share_playing(games: list[Simulation]) -> float:
    return sum(fmean(each.playing_seconds) for each in games) / sum(each.now for each in games)


def measure_at_once(preset: Preset, teams: int, deals: int) -> AtOnceFigures:
    games = play_games(AtOnceSimulation, preset, teams, deals)
    minutes = [each.now / 60 for each in games]
    deciles = quantiles(minutes, n=10)
    return AtOnceFigures(
        turns=median(each.result().turns for each in games),
        minutes=median(minutes),
        middle_minutes=(deciles[0], deciles[-1]),
        playing=share_playing(games),
        ties=fmean(len(teams_that_cracked(each.game)) > 1 for each in games),
        shared=fmean(len(each.game.phase.winners) > 1 for each in games),
    )


def measure_class(kind: type[Simulation], deals: int, dawdling: int = 0) -> ClassFigures:
    games = play_games(
        kind, "quick", CLASS_TEAMS, deals, dawdling, minutes=CLASS_MINUTES, players=CLASS_PUPILS
    )
    performers = [len({turn.performer for turn in each.game.history if turn.term}) for each in games]
    return ClassFigures(
        cracked=fmean(each.game.phase.cracked for each in games),
        performers=median(performers),
        all_perform=fmean(count == CLASS_PUPILS for count in performers),
        minutes=median(each.now for each in games) / 60,
    )


def report_at_once(write: bool) -> None:
    # Classic and Quick are the same game once all play at once.
    figures = {
        (p, teams): measure_at_once(p, teams, DEALS) for p in ("quick", "kids") for teams in TEAM_COUNTS
    }
    _report_lengths(figures)
    _report_playing(figures)
    _report_class()
    if write:
        measured_as = {"classic": "quick", "quick": "quick", "kids": "kids"}
        lengths = {
            preset: {teams: to_five(figures[measured_as[preset], teams].minutes) for teams in TEAM_COUNTS}
            for preset in PRESETS
        }
        write_lengths(AT_ONCE_LOBBY_FILE, lengths)


def _report_lengths(figures: dict[tuple[Preset, int], AtOnceFigures]) -> None:
    print("| Preset | Teams | Median turns | Median minutes | Middle 80% | Ties | Shared wins |")
    print("|---|---|---|---|---|---|---|")
    for (preset, teams), found in figures.items():
        low, high = found.middle_minutes
        print(
            f"| {preset.title()} | {teams} | {found.turns:g} | {found.minutes:.1f} | {low:.0f}–{high:.0f} "
            f"| {found.ties:.0%} | {found.shared:.0%} |"
        )


def _report_playing(figures: dict[tuple[Preset, int], AtOnceFigures]) -> None:
    print("\n| Teams | Classic in turns | Quick in turns | All at once | Times Classic | Times Quick |")
    print("|---|---|---|---|---|---|")
    for teams in TEAM_COUNTS:
        classic = share_playing(play_games(Simulation, "classic", teams, DEALS_IN_TURNS))
        quick = share_playing(play_games(Simulation, "quick", teams, DEALS_IN_TURNS))
        at_once = figures["quick", teams].playing
        print(
            f"| {teams} | {classic:.1%} | {quick:.1%} | {at_once:.1%} "
            f"| {at_once / classic:.2f} | {at_once / quick:.2f} |",
            flush=True,
        )


def _report_class() -> None:
    print("\n| The class plays | A word is cracked | Median performers | All perform | Median minutes |")
    print("|---|---|---|---|---|")
    for name, kind, dawdling in (
        ("In turns", Simulation, 0),
        ("All at once", AtOnceSimulation, 0),
        ("All at once, slow", AtOnceSimulation, SLOW_SECONDS),
    ):
        found = measure_class(kind, DEALS, dawdling)
        print(
            f"| {name} | {found.cracked:.0%} | {found.performers:g} | {found.all_perform:.0%} "
            f"| {found.minutes:.1f} |",
            flush=True,
        )
