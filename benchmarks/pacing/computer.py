"""Games against the computer: who wins, and how long they take."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, median
from typing import NamedTuple, get_args

from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules.computer.levels import COMPUTER_TEAM, PLAYERS_TEAM, Level, strength_of
from codewort.rules.context import Player
from codewort.rules.house import PRESETS, HouseRules
from codewort.rules.pile import Pile
from codewort.rules.sheet import Sheet, question_about
from codewort.words.everyday import everyday_words
from pacing.model import (
    CHOOSING_SECONDS,
    DECKS,
    LOBBY_FOLDER,
    Simulation,
    stock_of,
    study_german,
    to_five,
    write_lengths,
)

COMPUTER_LOBBY_FILE = LOBBY_FOLDER / "pace_computer.json"
LEVELS = get_args(Level)
COMPUTER_GAMES = 1000
SLY_GAMES = 300
SLY_SHARE = 0.1
# The two mixtures of house rules that no preset has, and for which the levels are tuned apart.
MIXED_RULES = {"Two counts": HouseRules(letters_per_term=2), "One position": HouseRules(positions=True)}


class ComputerFigures(NamedTuple):
    players_win: float
    median_turns: float
    minutes: float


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
        self.playing_seconds = [0.0]
        self.game = engine.new_game(
            self.context(), teams=2, pile=Pile(), rules=rules, computer=level, minutes=minutes
        )
        self.first = PLAYERS_TEAM
        self.now += CHOOSING_SECONDS
        self.move(0, m.ChooseWord(word))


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
        write_lengths(COMPUTER_LOBBY_FILE, lengths)
