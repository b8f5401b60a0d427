"""How many letters each team had found as a game went on."""

from collections import Counter
from collections.abc import Sequence

from codewort.rules.state import PlayedTurn


def standings_by_turn(history: Sequence[PlayedTurn]) -> list[Counter[int]]:
    """The letters that each team had found before the first turn, and after each."""
    standings: list[Counter[int]] = [Counter()]
    for played in history:
        if not played.same_turn:
            standings.append(standings[-1].copy())
        for question in played.questions + played.computer_questions:
            if not question.hint:
                standings[-1][question.team] += question.count
    return standings
