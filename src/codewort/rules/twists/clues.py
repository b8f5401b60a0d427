"""Holding a typed explanation to the lap's twist."""

import re
import unicodedata

from codewort.rules.rejection import Rejected
from codewort.rules.state import Round
from codewort.rules.twists.state import LapTwist

# "E-Mail" and "isn't" are one word each, but a chain of hyphens cannot pass for one.
_WORD = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)?(?:-[^\W_]+)?")
_QUESTION = re.compile(r"\?\W*$")


def check_clue(twist: LapTwist, round: Round, text: str) -> None:
    """Raises `Rejected`."""
    rule = twist.rules.clues
    words = _count_words(text)
    limits = (rule.words_per_line, words_left(twist, round))
    too_long = any(limit is not None and words > limit for limit in limits)
    if too_long or (rule.only_questions and not _QUESTION.search(text)):
        raise Rejected("against_twist", twist.name)


def words_left(twist: LapTwist, round: Round) -> int | None:
    """None if the twist does not ration them."""
    ration = twist.rules.clues.words_in_all
    if ration is None:
        return None
    return ration - sum(_count_words(line.text) for line in round.lines if line.kind == "clue")


def _count_words(text: str) -> int:
    """A line with no letters, such as an emoji, still counts as a word."""
    return max(1, len(_WORD.findall(unicodedata.normalize("NFC", text))))
