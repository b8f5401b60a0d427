"""Holding ink to the lap's twist, as far as ink shows what was done. The client sees to the rest."""

from codewort.rules.twists.state import LapTwist
from codewort.table.messages import Ink
from codewort.table.refusal import Refused


def check_ink(twist: LapTwist, ink: Ink, lines: int) -> None:
    """`lines` is the number of strokes that have been begun and not undone. Raises `Refused`."""
    rule = twist.rules.pen
    if rule is None:
        return
    begins = ink.op == "start"
    too_thin = begins and ink.width < rule.least_width
    # Taking back a clearing would bring the old line back beside the new one.
    second_line = rule.one_line and (ink.op == "clear" or ink.clearing is not None or (begins and lines > 0))
    if ink.fill or too_thin or second_line:
        raise Refused("against_twist", twist.name)
