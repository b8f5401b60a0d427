"""How long a game takes: simulated teams play through the real engine. docs/pace.md states the model."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles, stdev
from typing import NamedTuple, get_args

from codewort.decks.builtin import builtin_deck
from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules import state as s
from codewort.rules.cards import Stock
from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM, Level, Study, strength_of
from codewort.rules.context import Context, Player
from codewort.rules.house import PRESETS, HouseRules, Preset
from codewort.rules.letters import ALPHABET
from codewort.rules.pile import Pile
from codewort.rules.sheet import BLANK, Sheet, question_about
from codewort.rules.timers import next_deadline
from codewort.words.everyday import everyday_words
from codewort.words.study import study

LOBBY_FILE = Path(__file__).parent.parent / "src" / "codewort" / "table" / "pace.json"
COMPUTER_LOBBY_FILE = LOBBY_FILE.with_name("pace_computer.json")
DECKS: dict[Preset, str] = {"classic": "de-standard", "quick": "de-standard", "kids": "de-kinder"}
TEAM_COUNTS = (2, 3, 4)
DEALS = 1000
QUICK_DEALS = 600
LEVELS = get_args(Level)
COMPUTER_GAMES = 1000
SLY_GAMES = 300
SLY_SHARE = 0.1
# The two mixtures of house rules that no preset has, and for which the levels are tuned apart.
MIXED_RULES = {"Two counts": HouseRules(letters_per_term=2), "One position": HouseRules(positions=True)}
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

GUESSED = 0.65
STOLEN = 0.25

CHOOSING_SECONDS = 180
PREPARING_SECONDS = 25
PARTNERING_SECONDS = 15
FASTEST_GUESS_SECONDS = 10
PICKING_LETTER_SECONDS = 10
SOLVING_SECONDS = 60
LATER_ATTEMPT_SECONDS = 20


class Result(NamedTuple):
    turns: int
    seconds: float
    first_team_won: bool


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


class ComputerFigures(NamedTuple):
    players_win: float
    median_turns: float
    minutes: float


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


def to_five(minutes: float) -> int:
    return 5 * round(minutes / 5)


def is_solved(sheet: Sheet) -> bool:
    return sheet.complete or sheet.pattern.count(BLANK) <= 1


@cache
def commonest_letters() -> list[str]:
    words = Counter(letter for word in everyday_words("de") for letter in set(word))
    return sorted(ALPHABET, key=lambda letter: -words[letter])


@cache
def stock_of(deck: str) -> Stock:
    return Stock(builtin_deck(deck).cards)


class Simulation:
    """One game of a deal, which gives each side its code word and its run of luck, cards included.

    A deal is played once with each side starting. That cancels most of the luck out of the
    first team's share of wins, while each game on its own is still a fair random one.
    """

    dawdling = 0

    def __init__(
        self, preset: Preset, teams: int, deal: int, starter: int, minutes: int | None = None
    ) -> None:
        self.now = 0.0
        self.chance = Random(f"{preset} {teams} {deal}")
        self.stock = stock_of(DECKS[preset])
        self.players = [Player(seat, seat // 2) for seat in range(2 * teams)]
        words = self.chance.sample(everyday_words("de"), teams)
        seeds = [self.chance.getrandbits(64) for _ in range(teams)]
        self.game = engine.new_game(
            self.context(), teams=teams, pile=Pile(), rules=PRESETS[preset], minutes=minutes
        )
        self.first = self.game.turn.team
        sides = [(team - self.first + starter) % teams for team in range(teams)]
        self.luck = [Random(seeds[side]) for side in sides]
        self.now += CHOOSING_SECONDS
        for team, side in enumerate(sides):
            self.move(2 * team, m.ChooseWord(words[side]))

    def play(self) -> Result:
        """A team makes an attempt, also its last, only if it has solved the word."""
        thinking = SOLVING_SECONDS
        while not isinstance(self.game.phase, s.Finished):
            team = self.game.turn.team
            solved = is_solved(self.game.teams[team].sheet)
            if solved or isinstance(self.game.phase, s.LastAttempt):
                self.now += thinking
                word = self.game.teams[self.game.target_of(team)].code_word
                self.move(2 * team, m.Attempt(word) if solved else m.WaiveAttempt())
                thinking = LATER_ATTEMPT_SECONDS
            else:
                self.play_turn()
                thinking = SOLVING_SECONDS
        turns = sum(turn.term is not None for turn in self.game.history)
        return Result(turns, self.now, self.game.phase.winners == (self.first,))

    def play_turn(self) -> None:
        team = self.game.turn.team
        performer = self.game.turn.performer
        luck = self.chance = self.luck[team]
        rivals = self.game.clockwise_from(team)
        self.now += PREPARING_SECONDS + self.dawdling
        self.move(performer, m.Roll())
        self.move(performer, m.PickTerm(luck.randrange(len(self.game.turn.terms))))
        guessers = [team]
        if isinstance(self.game.turn.step, s.Partnering):
            self.now += PARTNERING_SECONDS
            self.move(performer, m.PickPartner(2 * luck.choice(rivals)))
            guessers += rivals
        self.move(performer, m.TurnHourglass())
        if luck.random() < GUESSED:
            self.now += luck.uniform(FASTEST_GUESS_SECONDS, self.game.rules.hourglass)
            self.judge(m.Guessed(luck.choice(guessers)))
        else:
            self.run_out_timer()
            self.judge(m.Missed())
        while isinstance(step := self.game.turn.step, s.Stealing):
            self.run_out_timer()
            self.judge(m.Guessed(step.queue[0]) if luck.random() < STOLEN else m.Missed())
        while isinstance(phase := self.game.phase, s.Asking):
            self.now += PICKING_LETTER_SECONDS
            asking = phase.earnings[0].team
            asked = self.game.teams[asking].sheet.asked
            self.move(2 * asking, m.PickLetter(next(c for c in commonest_letters() if c not in asked)))
        self.run_out_timer()

    def judge(self, verdict: m.Judgement) -> None:
        self.move(self.game.turn.performer, verdict)
        self.run_out_timer()

    def move(self, seat: int, move: m.Move) -> None:
        self.game = engine.apply(self.game, self.players[seat], move, self.context())

    def run_out_timer(self) -> None:
        self.now = next_deadline(self.game)
        self.game = engine.tick(self.game, self.context())

    def context(self) -> Context:
        return Context(
            self.now,
            self.chance,
            self.players,
            self.stock,
            lambda _: everyday_words("de"),
            study=study_german,
        )


class ComputerSimulation(Simulation):
    """Two players against the computer."""

    def __init__(
        self, rules: HouseRules, deck: str, level: Level, word: str, deal: int, minutes: int | None = None
    ) -> None:
        self.now = 0.0
        self.chance = Random(f"computer {deal}")
        self.stock = stock_of(deck)
        self.players = [Player(seat, PLAYERS_TEAM) for seat in range(2)]
        self.luck = [self.chance]
        self.game = engine.new_game(
            self.context(), teams=2, pile=Pile(), rules=rules, computer=level, minutes=minutes
        )
        self.first = PLAYERS_TEAM
        self.now += CHOOSING_SECONDS
        self.move(0, m.ChooseWord(word))


@cache
def study_german(sheet: Sheet, positions: bool) -> Study:
    return study(sheet, positions, "de")


def questions_needed(word: str, level: Level, rules: HouseRules) -> int:
    """How many letters the computer asks until no further letter would narrow the word down."""
    its = strength_of(level, rules)
    sheet = Sheet()
    while letter := its.letter_to_ask(study_german(sheet, its.positions)):
        sheet = sheet.with_answer(question_about(word, COMPUTER_TEAM, letter, its.positions))
    return len(sheet.answers)


def sly_words(level: Level, rules: HouseRules) -> list[str]:
    words = sorted(everyday_words("de"), key=lambda word: -questions_needed(word, level, rules))
    return words[: round(len(words) * SLY_SHARE)]


def measure_computer(
    rules: HouseRules, deck: str, level: Level, words: Sequence[str], games: int
) -> ComputerFigures:
    chosen = Random("words").choices(words, k=games)
    results = [ComputerSimulation(rules, deck, level, word, deal).play() for deal, word in enumerate(chosen)]
    return ComputerFigures(
        players_win=fmean(result.first_team_won for result in results),
        median_turns=median(result.turns for result in results),
        minutes=median(result.seconds for result in results) / 60,
    )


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


def table_row(preset: Preset, teams: int, figures: Figures) -> str:
    low, high = figures.middle_turns
    return (
        f"| {preset.title()} | {teams} | {figures.median_turns:g} | {low:.0f}–{high:.0f} "
        f"| {figures.first_team_wins:.1%} ± {100 * figures.standard_error:.1f} | {figures.minutes:.0f} |"
    )


def report_computer(write: bool) -> None:
    print("| Rules | Level | Its questions | Players win | With a sly word | Median turns | Median minutes |")
    print("|---|---|---|---|---|---|---|")
    words = everyday_words("de")
    lengths: dict[str, dict[Level, int]] = {preset: {} for preset in PRESETS}
    for name, rules in (PRESETS | MIXED_RULES).items():
        deck = DECKS.get(name, "de-standard")
        for level in LEVELS:
            needed = median(questions_needed(word, level, rules) for word in words)
            found = measure_computer(rules, deck, level, words, COMPUTER_GAMES)
            sly = measure_computer(rules, deck, level, sly_words(level, rules), SLY_GAMES)
            print(
                f"| {name.capitalize()} | {level} | {needed:g} | {found.players_win:.0%} "
                f"| {sly.players_win:.0%} | {found.median_turns:g} | {found.minutes:.0f} |",
                flush=True,
            )
            if name in lengths:
                lengths[name][level] = to_five(found.minutes)
    if write:
        COMPUTER_LOBBY_FILE.write_text(json.dumps(lengths, indent=2) + "\n", encoding="utf-8")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="only Classic and Quick, for two teams")
    extent.add_argument("--write", action="store_true", help="update the lengths that the lobby shows")
    extent.add_argument("--timed", action="store_true", help="games with a time limit instead")
    parser.add_argument("--json", action="store_true", help="end with the two-team figures as a line of JSON")
    parser.add_argument("--computer", action="store_true", help="games against the computer instead")
    options = parser.parse_args(arguments)
    if options.timed:
        if options.computer or options.json:
            parser.error("--timed stands alone")
        report_timed()
        return
    if options.computer:
        if options.quick or options.json:
            parser.error("--quick and --json are for games between teams")
        report_computer(options.write)
        return

    presets = ("classic", "quick") if options.quick else tuple(PRESETS)
    team_counts, deals = ((2,), QUICK_DEALS) if options.quick else (TEAM_COUNTS, DEALS)
    print("| Preset | Teams | Median turns | Middle 80% | First team wins | Median minutes |")
    print("|---|---|---|---|---|---|")
    figures: dict[tuple[Preset, int], Figures] = {}
    for preset in presets:
        for teams in team_counts:
            figures[preset, teams] = measure(preset, teams, deals)
            print(table_row(preset, teams, figures[preset, teams]), flush=True)

    if options.write:
        lengths = {p: {teams: figures[p, teams].lobby_minutes for teams in team_counts} for p in presets}
        LOBBY_FILE.write_text(json.dumps(lengths, indent=2) + "\n", encoding="utf-8")
    if options.json:
        summary = {
            preset: {"median_turns": found.median_turns, "first_team_wins": round(found.first_team_wins, 4)}
            for (preset, teams), found in figures.items()
            if teams == 2
        }
        print(json.dumps(summary))


if __name__ == "__main__":
    main()
