"""Simulated teams that play a game in turns through the real engine. docs/pace.md states the model."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules import state as s
from codewort.rules.cards import Stock
from codewort.rules.computer.levels import Study
from codewort.rules.context import Context, Player
from codewort.rules.house import PRESETS, HouseRules, Preset
from codewort.rules.letters import ALPHABET
from codewort.rules.pile import Pile
from codewort.rules.sheet import BLANK, Sheet
from codewort.rules.timekeeping import next_deadline
from codewort.words.everyday import everyday_words
from codewort.words.study import study

LOBBY_FOLDER = Path(__file__).parents[2] / "src" / "codewort" / "table"
DECKS: dict[Preset, str] = {"classic": "de-standard", "quick": "de-standard", "kids": "de-kinder"}
TEAM_COUNTS = (2, 3, 4)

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


def to_five(minutes: float) -> int:
    return 5 * round(minutes / 5)


def write_lengths(file: Path, lengths: object) -> None:
    file.write_text(json.dumps(lengths, indent=2) + "\n", encoding="utf-8")


def is_solved(sheet: Sheet) -> bool:
    return sheet.complete or sheet.pattern.count(BLANK) <= 1


@cache
def commonest_letters() -> list[str]:
    words = Counter(letter for word in everyday_words("de") for letter in set(word))
    return sorted(ALPHABET, key=lambda letter: -words[letter])


@cache
def stock_of(deck: str) -> Stock:
    return Stock(builtin_deck(deck).cards)


@cache
def study_german(sheet: Sheet, positions: bool) -> Study:
    return study(sheet, positions, "de")


class Simulation:
    """One game of a deal, which gives each side its code word and its run of luck, cards included.

    A deal is played once with each side starting. That cancels most of the luck out of the
    first team's share of wins, while each game on its own is still a fair random one.
    """

    dawdling = 0

    def __init__(
        self,
        preset: Preset,
        teams: int,
        deal: int,
        starter: int,
        minutes: int | None = None,
        players: int = 0,
    ) -> None:
        """Each team has two players, and any further `players` are shared out."""
        self.now = 0.0
        self.playing_seconds = [0.0] * teams
        self.chance = Random(f"{preset} {teams} {deal}")
        self.stock = stock_of(DECKS[preset])
        self.players = [Player(seat, seat // 2) for seat in range(2 * teams)]
        self.players += [Player(seat, seat % teams) for seat in range(2 * teams, players)]
        words = self.chance.sample(everyday_words("de"), teams)
        seeds = [self.chance.getrandbits(64) for _ in range(teams)]
        self.game = self.new_game(PRESETS[preset], teams, minutes)
        self.first = self.game.performances[0].team
        sides = [(team - self.first + starter) % teams for team in range(teams)]
        self.luck = [Random(seeds[side]) for side in sides]
        self.now += CHOOSING_SECONDS
        for team, side in enumerate(sides):
            self.move(2 * team, m.ChooseWord(words[side]))

    def new_game(self, rules: HouseRules, teams: int, minutes: int | None) -> s.Game:
        return engine.new_game(self.context(), teams=teams, pile=Pile(), rules=rules, minutes=minutes)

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
        return self.result()

    def result(self) -> Result:
        turns = sum(turn.term is not None and not turn.same_turn for turn in self.game.history)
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
        seconds, guessed = self.perform(luck)
        self.now += seconds
        for each in guessers:
            self.playing_seconds[each] += seconds
        self.judge(m.Guessed(luck.choice(guessers)) if guessed else m.Missed())
        while isinstance(step := self.game.turn.step, s.Stealing):
            self.playing_seconds[step.queue[0]] += step.timer.limit
            self.run_out_timer()
            self.judge(m.Guessed(step.queue[0]) if luck.random() < STOLEN else m.Missed())
        while isinstance(phase := self.game.phase, s.Asking):
            self.now += PICKING_LETTER_SECONDS
            self.pick_letter(phase.earnings[0].team)
        self.run_out_timer()

    def perform(self, luck: Random) -> tuple[float, bool]:
        """How long a performance takes, and whether its term is guessed."""
        hourglass = self.game.rules.hourglass
        if luck.random() < GUESSED:
            return luck.uniform(FASTEST_GUESS_SECONDS, hourglass), True
        return hourglass, False

    def pick_letter(self, team: int) -> None:
        asked = self.game.teams[team].sheet.asked
        self.move(2 * team, m.PickLetter(next(c for c in commonest_letters() if c not in asked)))

    def judge(self, verdict: m.Judgement) -> None:
        self.move(self.game.turn.performer, verdict)
        self.run_out_timer()

    def move(self, seat: int, move: m.Move) -> None:
        self.game = engine.apply(self.game, self.players[seat], move, self.context())

    def run_out_timer(self) -> None:
        self.now = self.next_timer()
        self.game = engine.tick(self.game, self.context())

    def next_timer(self) -> float | None:
        """The time limit's clock is left out, since nobody waits for it."""
        return next_deadline(replace(self.game, time_limit=None))

    def context(self) -> Context:
        return Context(
            self.now,
            self.chance,
            self.players,
            self.stock,
            lambda _: everyday_words("de"),
            study=study_german,
        )
