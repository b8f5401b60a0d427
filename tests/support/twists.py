"""Loading the dice for twists."""

from codewort.rules.twists import laps
from codewort.rules.twists.catalogue import TWISTS


def force_twist(monkeypatch, name):
    """The next lap has this twist, even if it is the first. A game still has to ask for twists."""
    monkeypatch.setattr(laps, "CHANCES", (1.0,))
    monkeypatch.setattr(laps, "TWISTS", {name: TWISTS[name]})


def no_twists(monkeypatch):
    """For a test whose script has no room for one, in a game that asks for them."""
    monkeypatch.setattr(laps, "CHANCES", (0.0,))
