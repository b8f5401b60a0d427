"""A game with a clock that only moves when told to, and short cuts to each phase.

Team n has the seats 10n, 10n + 1 and 10n + 2. Team 0 starts.
"""

from contextlib import contextmanager
from random import Random

import pytest
from msgspec.structs import replace

from codewort.rules import engine
from codewort.rules import moves as m
from codewort.rules.cards import Card, Mode, Stock, Term
from codewort.rules.context import Context, Lookup, Player
from codewort.rules.house import HouseRules
from codewort.rules.letters import ALPHABET
from codewort.rules.offers import offers_to
from codewort.rules.pile import Pile
from codewort.rules.rejection import Rejected
from codewort.rules.sheet import Answer, Sheet
from codewort.rules.state import Performance
from codewort.rules.views.game import game_view
from codewort.rules.views.terms import terms_known_to
from codewort.words.study import study

HOST = None
WORDS = ("ERDBEERE", "FUSSBALL", "MAEDCHEN", "HAUSBOOT")
EVERYDAY_WORDS = ("KOCHTOPF", "REGENTAG", "SCHAUKEL")


def card(plain="Eisbär", starred="Luftschloss"):
    return Card(
        tuple(
            Term(text, mode, is_open, (text,))
            for mode in Mode
            for text, is_open in ((plain, False), (starred, True))
        )
    )


@contextmanager
def rejected(reason="not_allowed"):
    with pytest.raises(Rejected) as caught:
        yield caught
    assert caught.value.reason == reason


def study_german(sheet, positions):
    return study(sheet, positions, "de")


class BareTable:
    def __init__(
        self,
        teams=3,
        *,
        words=WORDS,
        typed=False,
        faces=tuple(Mode),
        cards=None,
        computer=None,
        minutes=None,
        at_once=False,
        twists=None,
        **rules,
    ):
        """With `computer`, one team of players faces it."""
        self.now = 1000.0
        self.away = frozenset()
        self.chance = Random(1)
        self.cards = cards or [card()] * 5
        self.players = [Player(10 * team + n, team) for team in range(teams) for n in range(3)]
        pile = Pile(len(self.cards))
        game = engine.new_game(
            self.context(),
            teams=2 if computer else teams,
            pile=pile,
            rules=HouseRules(**rules),
            faces=faces,
            typed=typed,
            computer=computer,
            minutes=minutes,
            at_once=at_once,
            twists=twists,
        )
        self.game = game if at_once else replace(game, performances=(Performance(0, 0),))
        for team, word in enumerate(words[:teams]):
            self.do(10 * team, m.ChooseWord(word))

    def context(self, **lookup):
        return Context(
            self.now,
            self.chance,
            self.players,
            Stock(self.cards),
            lambda _: EVERYDAY_WORDS,
            Lookup(**lookup),
            away=self.away,
            study=study_german,
        )

    def player(self, seat):
        return HOST if seat is HOST else next(player for player in self.players if player.seat == seat)

    def do(self, seat, move, **lookup):
        self.game = engine.apply(self.game, self.player(seat), move, self.context(**lookup))
        return self

    def wait(self, seconds):
        self.now += seconds
        self.game = engine.tick(self.game, self.context())
        return self

    def seat(self, players):
        self.players = list(players)
        self.game = engine.tick(self.game, self.context())
        return self

    def leave(self, *seats):
        return self.seat(player for player in self.players if player.seat not in seats)

    def opt_out(self, *seats):
        return self.seat(replace(p, performs=False) if p.seat in seats else p for p in self.players)

    def roll(self, mode=Mode.DRAW, term=None):
        """Roll a loaded die. With a term, every card carries it."""
        if term is not None:
            self.cards = [card(term, term)] * len(self.cards)
        faces, self.game = self.game.faces, replace(self.game, faces=(mode,))
        self.do(self.performer, m.Roll())
        self.game = replace(self.game, faces=faces)
        return self

    def perform(self, mode=Mode.DRAW, term=None, partner=None):
        """Play up to the turned hourglass. With a partner, the round is open."""
        self.roll(mode, term).do(self.performer, m.PickTerm(0 if partner is None else 1))
        if partner is not None:
            self.do(self.performer, m.PickPartner(partner))
        return self.do(self.performer, m.TurnHourglass())

    def judge(self, verdict):
        """The performer's verdict and its drum roll."""
        return self.do(self.performer, verdict).wait(3)

    def earn(self, term=None):
        """The team whose turn it is guesses its own term."""
        return self.perform(term=term).judge(m.Guessed(self.game.turn.team))

    def proceed(self):
        return self.do(HOST, m.Proceed())

    def skip_to(self, team):
        while self.game.turn.team != team:
            self.do(HOST, m.Skip())
        return self

    def having_asked(self, team, letters=ALPHABET):
        word = self.game.teams[self.game.target_of(team)].code_word
        sheet = Sheet(tuple(Answer(letter, word.count(letter)) for letter in letters))
        self.game = self.game.with_team(team, replace(self.game.teams[team], sheet=sheet))
        return self

    def offers(self, seat):
        return {o.type: o.choices for o in offers_to(self.game, self.player(seat), self.context())}

    def offered(self, move):
        """The seats to which a move is open."""
        return [player.seat for player in self.players if move in self.offers(player.seat)]

    def terms(self, seat):
        return terms_known_to(self.game, self.player(seat))

    def sheet(self, team):
        return self.game.teams[team].sheet

    def answers(self, team):
        return [(answer.letter, answer.count) for answer in self.sheet(team).answers]

    @property
    def view(self):
        return game_view(self.game, self.now)

    @property
    def phase(self):
        return self.view.phase

    @property
    def performer(self):
        return self.game.turn.performer

    @property
    def last(self):
        return self.game.history[-1]
