"""What everyone is told about the computer."""

from msgspec import Struct

from codewort.rules.computer.levels import COMPUTER_TEAM, Computer, Level, strength_of
from codewort.rules.computer.playing import terms_until_extra_question
from codewort.rules.computer.remark import Occasion, Remark
from codewort.rules.state import Game


class WinsAndLossesView(Struct, frozen=True):
    won: int
    lost: int


class RemarkView(Struct, frozen=True):
    occasion: Occasion
    number: int
    record: WinsAndLossesView


class ComputerView(Struct, frozen=True):
    """All of it follows from the sheets, the games played and the dictionary, so it gives no word away."""

    team: int
    level: Level
    positions: bool
    beat: int
    beat_in: int
    fitting: int | None
    naming: bool
    remark: RemarkView | None


def computer_view(game: Game, computer: Computer) -> ComputerView:
    strength = strength_of(computer.level, game.rules)
    return ComputerView(
        team=COMPUTER_TEAM,
        level=computer.level,
        positions=strength.positions,
        beat=strength.beat,
        beat_in=terms_until_extra_question(game, computer),
        fitting=computer.fitting,
        naming=computer.naming,
        remark=_remark_view(computer.remark) if computer.remark else None,
    )


def _remark_view(remark: Remark) -> RemarkView:
    record = WinsAndLossesView(remark.record.won, remark.record.lost)
    return RemarkView(remark.occasion, remark.number, record)
