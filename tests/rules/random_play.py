"""Seeded random play: any move on offer, with time passing, restarts and players coming and going."""

from itertools import count
from random import Random
from typing import get_args

from msgspec.structs import replace

from codewort.decks.builtin import builtin_deck
from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules.context import Player
from codewort.rules.rejection import Rejected
from tests.rules.table import EVERYDAY_WORDS, HOST, WORDS, BareTable, card

MOVES = {move.__struct_config__.tag: move for move in get_args(m.Move)}
CARDS = [
    card("Ei", "Öl-Fuß 2"),
    card("Dachziegel", "Wolkenkratzer"),
    card("Xylofon", "Jagdhund"),
    card("Vampir", "Staubsauger"),
]
# A lap with a twist needs enough terms of one mode.
MANY_CARDS = builtin_deck("de-standard").cards[:20]
# Moves that hold the game up are rare, so that most games get as far as a win.
WEIGHTS = {
    "end_game": 0.002,
    "pause": 0.05,
    "skip": 0.05,
    "set_rack": 0.02,
    "move_tile": 0.02,
    "shuffle_rack": 0.02,
    "name_performer": 0.05,
    "attempt": 0.1,
    "announce_attempt": 0.05,
    "foul": 0.1,
    "take_back": 0.1,
    "guess": 0.5,
    "missed": 1.5,
}


class RandomPlay:
    def __init__(self, teams, seed, computer=None, minutes=None, at_once=False, twists=None):
        self.random = random = Random(f"{teams} {seed}")
        self.table = BareTable(
            teams,
            words=(),
            computer=computer,
            minutes=minutes,
            at_once=at_once,
            twists=twists,
            cards=MANY_CARDS if twists else CARDS,
            typed=seed % 2 == 0,
            letters_per_term=random.choice([1, 2]),
            free_letters=random.random() < 0.3,
            positions=random.random() < 0.4,
            hourglass=random.choice([10, 60, 120 if at_once else None]),
            hints=random.random() < 0.5,
        )
        self.teams = teams
        self.made = set()
        self._new_seats = count(100)

    def step(self):
        table, luck = self.table, self.random.random()
        if luck < 0.03:
            self._change_players()
        elif luck < 0.04:
            table.game = engine.restore(table.game, table.now - 0.5, table.now + 100)
            table.now += 100
        elif luck < (0.7 if table.phase in ("drum_roll", "opening") else 0.1):
            table.wait(self.random.choice([0.3, 3, 10, 60]))
        else:
            self._move()

    def _change_players(self):
        table, random = self.table, self.random
        if random.random() < 0.5 or not table.players:
            newcomer = Player(next(self._new_seats), random.randrange(self.teams))
            table.seat([*table.players, newcomer])
            return
        chosen = random.choice(table.players)
        if random.random() < 0.7:
            table.leave(chosen.seat)
        else:
            table.seat(replace(p, performs=not p.performs) if p == chosen else p for p in table.players)

    def _move(self):
        table, random = self.table, self.random
        seats = [HOST, *(player.seat for player in table.players)]
        offers = [(seat, *offer) for seat in seats for offer in table.offers(seat).items()]
        [(seat, name, choices)] = random.choices(offers, [WEIGHTS.get(name, 1) for _, name, _ in offers])
        move = MOVES[name](random.choice(choices)) if choices else MOVES[name](*self._free_fields(name, seat))
        try:
            table.do(seat, move, correct=random.random() < 0.2, is_part=random.random() < 0.2)
        except Rejected as rejection:
            if rejection.reason == "against_twist":
                return
            raise AssertionError(f"{name} was on offer and rejected as {rejection.reason}") from None
        self.made.add(name)

    def _free_fields(self, name, seat):
        game = self.table.game
        team = self.table.context().team_of(seat)
        match name:
            case "attempt" if len(game.teams[team].sheet.found) == 8:
                return [self.random.choice([game.teams[team - 1].code_word, "BLUBBERZ"])]
            case "attempt":
                return ["BLUBBERZ"]
            case "choose_word" | "guess" | "clue":
                return [self.random.choice(WORDS + EVERYDAY_WORDS)]
            case "announce_attempt":
                return [self.random.random() < 0.5]
            case "move_tile":
                source = self.random.choice(["loose", "pencil", *range(8)])
                return [self.random.choice("EASL"), source, self.random.choice(["loose", "free", *range(8)])]
            case "set_rack":
                return ["".join(self.random.choices("EASL....", k=8))]
        return []
